#pragma once

#include "model/edit/change.h"

#include <QUndoStack>

namespace tw {

/// An open level, with its history and what is selected in it. Every change goes through here, and comes out as one
/// `changed` notice.
class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Level&)>;

    explicit Document(Level level, QObject* parent = nullptr);
    ~Document() override;

    const Level& level() const { return m_level; }

    /// One undo step. An edit that changes nothing leaves no step.
    void edit(const QString& text, const Edit& edit);
    /// A draft shows at once, and becomes one undo step with the drafts before it when it is committed.
    void draft(const QString& text, const Edit& edit);
    /// Replaces the draft, for a drag whose result follows from its two ends.
    void redraft(const QString& text, const Edit& edit);
    void commit();
    void rollBack();
    bool hasDraft() const { return m_draftText.has_value(); }

    void undo();
    void redo();
    QUndoStack& history() { return m_history; }
    bool isModified() const { return !m_history.isClean() || hasDraft(); }
    /// The level as it was when it was last opened or saved.
    const Level& savedLevel() const { return m_saved; }
    void markSaved();
    /// Whether an external tileset differs from its file.
    bool wasEdited(const Tileset& tileset) const;
    /// Notes what a tileset's file holds now, and gives what it was known to hold.
    std::shared_ptr<const Tileset> exchangeTilesetFile(const std::shared_ptr<const Tileset>& tileset);
    /// Changes the level and every version in its history, so that no undo takes the change back.
    void changeThroughout(const Edit& edit);

    /// Null only in a level without layers.
    const Layer* currentLayer() const { return m_level.findLayer(m_currentLayer); }
    LayerId currentLayerId() const { return m_currentLayer; }
    /// The current layer and any picked with it.
    const QSet<LayerId>& selectedLayers() const { return m_selectedLayers; }
    void setCurrentLayer(LayerId id, const QSet<LayerId>& others = {});
    /// Goes back to the layer of this kind that was used last, or to the top one. False when there is none.
    bool useLayerOfKind(LayerKind kind);

    /// The tileset that the palette shows. Null in a level with none.
    const TilesetRef* currentTileset() const;
    void setCurrentTileset(int index);

    /// Painting stays inside the selected cells, when there are any.
    const TileGrid& selectedCells() const { return m_selectedCells; }
    bool hasSelectedCells() const { return m_hasSelectedCells; }
    void selectCells(const TileGrid& mask);
    const QSet<ObjectId>& selectedObjects() const { return m_selectedObjects; }
    void selectObjects(const QSet<ObjectId>& ids);

signals:
    /// Comes before the level is replaced, for item models that must announce their own changes.
    void aboutToChange(const tw::Change& change);
    void changed(const tw::Change& change);
    void modifiedChanged();
    /// A step was made, undone or redone.
    void historyChanged();
    void currentLayerChanged();
    void currentTilesetChanged();
    /// The files of its pictures have changed, so whatever was drawn from them is out of date.
    void imagesChanged();
    void selectedCellsChanged(const QList<QRect>& where);
    void selectedObjectsChanged();

private:
    class Step;

    void show(Level level);
    void noteTilesetFiles();
    void dropVanishedSelections(const Change& change);

    Level m_level;
    Level m_committed;
    Level m_saved;
    QHash<QString, std::shared_ptr<const Tileset>> m_tilesetFiles; ///< By path, as they were read or saved.
    std::optional<QString> m_draftText;
    QUndoStack m_history;
    std::vector<Edit> m_changesThroughout; ///< A step catches up on these when it is next undone or redone.
    LayerId m_currentLayer;
    QSet<LayerId> m_selectedLayers;
    std::map<LayerKind, LayerId> m_lastUsed;
    int m_currentTileset = 0;
    TileGrid m_selectedCells;
    bool m_hasSelectedCells = false;
    QSet<ObjectId> m_selectedObjects;
};

} // namespace tw
