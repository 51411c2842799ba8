#include "model/edit/document.h"

// What is selected in a document.
namespace tw {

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
    if (index == m_currentTileset)
        return;
    m_currentTileset = index;
    emit currentTilesetChanged();
}

std::optional<TileGrid> Document::cellSelection() const {
    return m_hasSelectedCells ? std::optional(m_selectedCells) : std::nullopt;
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
