#pragma once

#include "views/canvas/tool.h"

// Each tool is defined in a file of its own, and describes itself.
namespace tw {

ToolInfo brushTool();
ToolInfo eraserTool();
ToolInfo bucketTool();
/// Rectangle, Ellipse or Line.
ToolInfo figureTool(ToolId id);
ToolInfo terrainTool();
ToolInfo pickerTool();
/// SelectArea, Wand or SelectSame.
ToolInfo selectCellsTool(ToolId id);
ToolInfo selectObjectsTool();
ToolInfo placeTool();
ToolInfo editPointsTool();
/// InsertRectangle, InsertEllipse, InsertCapsule, InsertPoint or InsertText.
ToolInfo insertShapeTool(ToolId id);
ToolInfo insertPolygonTool();

/// In the order of ToolId.
inline std::vector<ToolInfo> allTools() {
    using enum ToolId;
    return {brushTool(),
            eraserTool(),
            bucketTool(),
            figureTool(Rectangle),
            figureTool(Ellipse),
            figureTool(Line),
            terrainTool(),
            pickerTool(),
            selectCellsTool(SelectArea),
            selectCellsTool(Wand),
            selectCellsTool(SelectSame),
            selectObjectsTool(),
            placeTool(),
            editPointsTool(),
            insertShapeTool(InsertRectangle),
            insertShapeTool(InsertEllipse),
            insertShapeTool(InsertCapsule),
            insertShapeTool(InsertPoint),
            insertPolygonTool(),
            insertShapeTool(InsertText)};
}

} // namespace tw
