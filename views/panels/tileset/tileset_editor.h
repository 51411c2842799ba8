#pragma once

#include "model/edit/brush.h"

#include <QWidget>

class QLabel;
class QTabWidget;
class QToolBar;

namespace tw {

class ImageStore;
class TilesetPage;
class TilesetView;

/// The endings of all images that can be read, for a file dialog.
QString imageNameFilter();

/// Edits the document's current tileset: its properties, its tiles', their animations and its terrains. Each change
/// is an undo step of the document.
class TilesetEditor : public QWidget {
    Q_OBJECT

public:
    /// `imageFolder` is where the search for a collection's images begins.
    TilesetEditor(Document& document, ImageStore& images, QString imageFolder);

    QToolBar* bar() const { return m_bar; }
    /// Puts a button beside the hint.
    void addBesideHint(QWidget* button);
    /// The terrain that is being marked up, if one is.
    std::optional<TerrainChoice> chosenTerrain() const;

signals:
    /// The level no longer has the tileset where it was, and the editor has stopped following it.
    void lost();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fillBar();
    void follow();
    TilesetPage* page() const;
    void refresh();
    bool clickByKey(int key);
    void addImages();
    void removeSelectedImages();

    Document& m_document;
    uint32_t m_firstGid;
    QString m_imageFolder;
    TerrainChoice m_terrain;
    TilesetView* m_sheet;
    QTabWidget* m_pages;
    QLabel* m_hint;
    QToolBar* m_bar;
    TilesetPage* m_terrains = nullptr;
    QAction* m_addImages = nullptr;
    QAction* m_removeImages = nullptr;
    QPointF m_pointer;
};

} // namespace tw
