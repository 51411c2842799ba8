#include "views/panels/objects/objects_panel.h"

#include "model/edit/objects/object_edits.h"
#include "views/canvas/canvas_view.h"
#include "views/canvas/tools/all_tools.h"

#include <QScopedValueRollback>

namespace tw {

ObjectsPanel::ObjectsPanel(CanvasView& canvas, ImageStore& images)
    : ObjectListView(canvas.document(), images), m_canvas(canvas) {
    connect(&canvas.document(), &Document::selectedObjectsChanged, this, &ObjectsPanel::showSelection);
    connect(&objects(), &ObjectModel::modelReset, this, &ObjectsPanel::showSelection);
    connect(table().selectionModel(), &QItemSelectionModel::selectionChanged, this, &ObjectsPanel::takeSelection);
    showSelection();
}

void ObjectsPanel::showSelection() {
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    const QItemSelection selection = objects().selectionOf(m_canvas.document().selectedObjects());
    // In silence, since Qt compares each old range with each new one to say what changed.
    const QSignalBlocker quiet(table().selectionModel());
    table().selectionModel()->reset();
    table().selectionModel()->select(selection, QItemSelectionModel::Select);
    table().viewport()->update();
    if (!selection.isEmpty())
        table().scrollTo(selection.first().topLeft());
}

void ObjectsPanel::takeSelection() {
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    Document& document = m_canvas.document();
    const QItemSelection selection = table().selectionModel()->selection();
    QSet<ObjectId> ids;
    for (const QItemSelectionRange& range : selection)
        for (int row = range.top(); row <= range.bottom(); ++row)
            ids.insert(objects().idAt(row));
    if (!ids.isEmpty()) {
        document.setCurrentLayer(objects().layerAt(selection.last().top()));
        m_canvas.setTool(selectObjectsTool());
    }
    document.selectObjects(ids);
    if (ids.size() != 1)
        return;
    const QRectF box = m_canvas.objectPainter()
                           .boundsOf(*findObjects(document.level(), ids).front().object)
                           .translated(m_canvas.currentPlacement().offset);
    if (!m_canvas.visibleArea().contains(box.center()))
        m_canvas.lookAt(box.center());
}

} // namespace tw
