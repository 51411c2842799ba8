#pragma once

#include "views/canvas/tool.h"

// Each tool describes itself, in the file of its class.
namespace tw {

ToolInfo brushTool();
ToolInfo eraserTool();
ToolInfo bucketTool();
ToolInfo rectangleTool();
ToolInfo ellipseTool();
ToolInfo lineTool();
ToolInfo terrainTool();
ToolInfo pickerTool();
ToolInfo selectAreaTool();
ToolInfo wandTool();
ToolInfo selectSameTool();
ToolInfo selectObjectsTool();
ToolInfo placeTool();
ToolInfo editPointsTool();
ToolInfo insertRectangleTool();
ToolInfo insertEllipseTool();
ToolInfo insertCapsuleTool();
ToolInfo insertPointTool();
ToolInfo insertPolygonTool();
ToolInfo insertTextTool();

/// As the menu and the strip list them.
inline std::vector<ToolInfo> allTools() {
    return {brushTool(),         eraserTool(),        bucketTool(),      rectangleTool(),     ellipseTool(),
            lineTool(),          terrainTool(),       pickerTool(),      selectAreaTool(),    wandTool(),
            selectSameTool(),    selectObjectsTool(), placeTool(),       editPointsTool(),    insertRectangleTool(),
            insertEllipseTool(), insertCapsuleTool(), insertPointTool(), insertPolygonTool(), insertTextTool()};
}

} // namespace tw
