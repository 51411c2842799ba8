#pragma once

#include "model/edit/change.h"
#include "model/edit/documents/file_document.h"
#include "model/edit/documents/links.h"
#include "model/formats/format.h"

namespace tw {

enum class DocumentKind { Level, Tileset, Template };

/// An open level, with its history and what is selected in it. Every change goes through here, and comes out as one
/// `changed` notice. What an edit does to a tileset with a file of its own is done to that file's document, in the
/// same undo step, and the level follows whatever else is done there.
class Document : public FileDocument {
    Q_OBJECT

public:
    using Edit = std::function<void(Level&)>;
    /// Thrown by `reload` where the file is now of another game, which needs another document.
    struct OtherGame {};

    /// Without `documents` it stands alone, and its tilesets and templates are its own.
    explicit Document(Level level, Documents* documents = nullptr, KnownFile file = {}, Format format = LevelFormat);

    virtual DocumentKind kind() const { return DocumentKind::Level; }
    Format format() const { return m_format; }
    /// For a level of the same file: whether it is this one, and not another of the same project.
    bool isVersionOf(const Level& level) const;
    const Level& level() const { return m_level; }

    /// One undo step. An edit that changes nothing leaves no step.
    void edit(const QString& text, const Edit& edit);
    /// A draft shows at once, and becomes one undo step with the drafts before it when it is committed.
    void draft(const QString& text, const Edit& edit);
    /// Replaces the draft, for a drag whose result follows from its two ends.
    void redraft(const QString& text, const Edit& edit);
    void commit();
    void rollBack();
    bool hasDraft() const override { return m_draftText.has_value(); }
    /// One undo step, to a level that was read elsewhere. Its tilesets and templates give way to the open ones.
    void replace(const QString& text, const Level& level);
    /// For the same game in another language. No undo takes that back.
    void retranslate(const std::shared_ptr<const GameDefinition>& game);

    void undo();
    void redo();
    /// The level as it was when it was last opened or saved.
    const Level& savedLevel() const { return m_saved; }
    /// Where the history stood then.
    qint64 savedMark() const { return m_savedMark; }
    void markSaved();

    FileCopy copy() override { return copyAs(path(), m_format); }
    virtual FileCopy copyAs(const QString& path, Format format);
    Rescue rescue() const override;
    QSet<QString> pictures() const override;
    QStringList reload() override;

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
    /// None while no cell is selected.
    std::optional<TileGrid> cellSelection() const;
    void selectCells(const TileGrid& mask);
    const QSet<ObjectId>& selectedObjects() const { return m_selectedObjects; }
    void selectObjects(const QSet<ObjectId>& ids);

signals:
    /// Comes before the level is replaced, for item models that must announce their own changes.
    void aboutToChange(const tw::Change& change);
    void changed(const tw::Change& change);
    /// What its file holds now is about to replace the level.
    void aboutToReload(const tw::Level& loaded);
    /// A step was made, undone or redone.
    void historyChanged();
    void currentLayerChanged();
    void currentTilesetChanged();
    void selectedCellsChanged(const QList<QRect>& where);
    void selectedObjectsChanged();

protected:
    struct Loaded {
        Level level;
        Format format = LevelFormat;
        Original original;
        QStringList warnings;
    };

    bool differsFromSaved() const override { return m_differs || hasDraft(); }
    /// What its file holds now. Throws a FileError.
    virtual Loaded load() const;
    /// An edit to a level that is not allowed is dropped.
    virtual bool allows(const Level& /*level*/) const { return true; }
    /// Whether the two would make different files.
    virtual bool differs(const Level& level, const Level& saved) const;
    /// Makes the level as it is now the saved one, whenever it is called.
    std::function<void()> savedMarker();

private:
    Level upToDate(const Level& level, Links::Cells cells = Links::Cells::KeepTiles);
    History::Part takeStep(const Level& state);
    void restore(const Level& state);
    void followLinks();
    void keepNumbersAcross(const Document& linked, const Level& loaded);
    void settle();
    void show(Level level);
    void dropVanishedSelections(const Change& change);

    Documents* m_documents;
    Links m_links;
    Format m_format;
    std::shared_ptr<const GameDefinition> m_game;
    Level m_state;     ///< As the last step left it, with the tilesets and templates of that time.
    Level m_committed; ///< The same with today's, so that undoing their edits loses nothing here.
    Level m_level;     ///< With the draft.
    Level m_saved;
    qint64 m_savedMark = 0;
    bool m_differs = false;
    bool m_isEditingLinks = false;
    std::optional<QString> m_draftText;
    QSet<Document*> m_draftedLinks;
    LayerId m_currentLayer;
    QSet<LayerId> m_selectedLayers;
    std::map<LayerKind, LayerId> m_lastUsed;
    int m_currentTileset = 0;
    TileGrid m_selectedCells;
    bool m_hasSelectedCells = false;
    QSet<ObjectId> m_selectedObjects;
};

} // namespace tw
