#include "model/edit/document.h"

namespace tw {

/// An undo step is the level before and after. The two share all that the step left alone.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& text)
        : QUndoCommand(text), m_document(document), m_before(document.m_committed), m_after(document.m_level),
          m_changesTaken(document.m_changesThroughout.size()) {}

    void undo() override { become(m_before); }
    void redo() override { become(m_after); }

private:
    void become(const Level& level) {
        for (; m_changesTaken < m_document.m_changesThroughout.size(); ++m_changesTaken) {
            m_document.m_changesThroughout[m_changesTaken](m_before);
            m_document.m_changesThroughout[m_changesTaken](m_after);
        }
        m_document.m_draftText.reset();
        m_document.m_committed = level;
        m_document.show(level);
    }

    Document& m_document;
    Level m_before;
    Level m_after;
    size_t m_changesTaken;
};

Document::Document(Level level, QObject* parent)
    : QObject(parent), m_level(std::move(level)), m_committed(m_level), m_saved(m_level) {
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::modifiedChanged);
    connect(&m_history, &QUndoStack::indexChanged, this, &Document::historyChanged);
    noteTilesetFiles();
    if (!useLayerOfKind(LayerKind::Tiles) && !m_level.layers.empty())
        setCurrentLayer(m_level.layers.back().id);
}

Document::~Document() {
    m_history.disconnect(this); // It reports becoming clean as it goes.
}

void Document::edit(const QString& text, const Edit& edit) {
    commit();
    draft(text, edit);
    commit();
}

void Document::draft(const QString& text, const Edit& edit) {
    Level next = m_level;
    edit(next);
    m_draftText = text;
    show(std::move(next));
}

void Document::redraft(const QString& text, const Edit& edit) {
    draft(text, [&](Level& level) {
        level = m_committed;
        edit(level);
    });
}

void Document::commit() {
    if (!m_draftText)
        return;
    if (Change::between(m_committed, m_level).isEmpty())
        rollBack();
    else
        m_history.push(new Step(*this, *m_draftText));
}

void Document::rollBack() {
    m_draftText.reset();
    show(m_committed);
}

void Document::undo() {
    commit();
    m_history.undo();
}

void Document::redo() {
    commit();
    m_history.redo();
}

void Document::markSaved() {
    commit();
    m_saved = m_level;
    for (const TilesetRef& used : m_level.tilesets)
        m_tilesetFiles.insert(used.tileset->source, used.tileset);
    m_history.setClean();
}

void Document::noteTilesetFiles() {
    for (const TilesetRef& used : m_level.tilesets)
        if (!m_tilesetFiles.contains(used.tileset->source))
            m_tilesetFiles.insert(used.tileset->source, used.tileset);
}

bool Document::wasEdited(const Tileset& tileset) const {
    const auto file = m_tilesetFiles.value(tileset.source);
    return file && file.get() != &tileset && *file != tileset;
}

std::shared_ptr<const Tileset> Document::exchangeTilesetFile(const std::shared_ptr<const Tileset>& tileset) {
    return std::exchange(m_tilesetFiles[tileset->source], tileset);
}

void Document::changeThroughout(const Edit& edit) {
    commit();
    m_changesThroughout.push_back(edit);
    edit(m_committed);
    edit(m_saved);
    // Cells that were given other ids no longer match the level's own file.
    if (m_committed.layers != m_level.layers)
        m_history.resetClean();
    show(m_committed);
}

void Document::show(Level level) {
    const Change change = Change::between(m_level, level);
    if (change.isEmpty()) {
        m_level = std::move(level);
        return;
    }
    emit aboutToChange(change);
    // The notice points into both versions, so both stay alive even if a listener edits again.
    const Level before = std::exchange(m_level, level);
    noteTilesetFiles();
    emit changed(change);
    dropVanishedSelections(change);
}

void Document::dropVanishedSelections(const Change& change) {
    using enum Change::Aspect;
    if (change.touches(LayerTree)) {
        QSet<LayerId> layers = m_selectedLayers;
        layers.removeIf([this](LayerId id) { return !m_level.findLayer(id); });
        const LayerId top = m_level.layers.empty() ? LayerId() : m_level.layers.back().id;
        if (currentLayer() || !useLayerOfKind(LayerKind::Tiles))
            setCurrentLayer(currentLayer() ? m_currentLayer : top, layers);
    }
    if (change.touches(Geometry))
        selectCells({});
    if (m_selectedObjects.isEmpty())
        return;
    QSet<ObjectId> kept;
    if (change.touches(LayerTree)) {
        forEachLayer(m_level.layers, [&](const Layer& layer) {
            for (const Object& object : layer.objects)
                if (m_selectedObjects.contains(object.id))
                    kept.insert(object.id);
        });
    } else {
        kept = m_selectedObjects;
        for (const Change::Content& content : change.contents)
            for (const Object* object : content.objectsBefore)
                kept.remove(object->id);
        for (const Change::Content& content : change.contents)
            for (const Object* object : content.objectsAfter)
                if (m_selectedObjects.contains(object->id))
                    kept.insert(object->id);
    }
    selectObjects(kept);
}

void Document::setCurrentLayer(LayerId id, const QSet<LayerId>& others) {
    const QSet<LayerId> selected = id ? others + QSet{id} : QSet<LayerId>();
    if (id == m_currentLayer && selected == m_selectedLayers)
        return;
    m_currentLayer = id;
    m_selectedLayers = selected;
    if (const Layer* layer = currentLayer()) {
        m_lastUsed[layer->kind] = id;
        if (layer->kind != LayerKind::Objects)
            selectObjects({});
    }
    emit currentLayerChanged();
}

bool Document::useLayerOfKind(LayerKind kind) {
    if (currentLayer() && currentLayer()->kind == kind)
        return true;
    const Layer* last = m_level.findLayer(m_lastUsed[kind]); // After an undo, its id may have gone to another layer.
    LayerId found = last && last->kind == kind ? last->id : LayerId();
    if (!found)
        forEachLayer(m_level.layers, [&](const Layer& layer) {
            if (layer.kind == kind && (!found || (layer.visible && !layer.locked)))
                found = layer.id;
        });
    if (found)
        setCurrentLayer(found);
    return bool(found);
}

const TilesetRef* Document::currentTileset() const {
    return m_level.tilesets.empty()
               ? nullptr
               : &m_level.tilesets[std::min<size_t>(m_currentTileset, m_level.tilesets.size() - 1)];
}

void Document::setCurrentTileset(int index) {
    if (std::exchange(m_currentTileset, index) != index)
        emit currentTilesetChanged();
}

void Document::selectCells(const TileGrid& mask) {
    const QList<QRect> where = mask.differences(m_selectedCells);
    if (where.isEmpty())
        return;
    m_selectedCells = mask;
    m_hasSelectedCells = !mask.isEmpty();
    emit selectedCellsChanged(where);
}

void Document::selectObjects(const QSet<ObjectId>& ids) {
    if (ids == m_selectedObjects)
        return;
    m_selectedObjects = ids;
    emit selectedObjectsChanged();
}

} // namespace tw
