#pragma once

#include "views/panels/objects/object_list_view.h"

namespace tw {

class CanvasView;

/// The list of objects, whose selection is the canvas's.
class ObjectsPanel : public ObjectListView {
    Q_OBJECT

public:
    ObjectsPanel(CanvasView& canvas, ImageStore& images);

private:
    void showSelection();
    void takeSelection();

    CanvasView& m_canvas;
    bool m_syncing = false;
};

} // namespace tw
