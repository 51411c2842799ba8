#include "views/canvas/tool.h"

#include "model/play/wording.h"
#include "views/canvas/canvas_view.h"

namespace tw {

Tool::Tool(CanvasView& view) : m_view(view), m_document(view.document()), m_brush(view.brush()) {}

bool Tool::mayEdit() const {
    const PlacedLayer placed = m_view.currentPlacement();
    if (!placed.layer)
        return false;
    if (placed.visible && !placed.locked)
        return true;
    const QString reason =
        placed.locked ? CanvasView::tr("The layer “%1” is locked.") : CanvasView::tr("The layer “%1” is hidden.");
    emit m_view.notice(reason.arg(Wording::labelOf(*placed.layer, m_document.level())));
    return false;
}

} // namespace tw
