#pragma once

#include "model/edit/brush.h"

#include <QDialog>

class QLabel;
class QTabWidget;
class QToolBar;

namespace tw {

class ImageStore;
class TilesetPage;
class TilesetView;

/// Edits the document's current tileset: its properties, its tiles', their animations and its terrains. Each change
/// is an undo step of the document.
class TilesetEditor : public QDialog {
    Q_OBJECT

public:
    /// `askForImages` lets the user choose files to add to a collection.
    TilesetEditor(Document& document, Brush& brush, ImageStore& images,
                  const std::function<QStringList()>& askForImages, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QToolBar* makeBar(const std::function<QStringList()>& askForImages);
    TilesetPage* page() const;
    void refresh();
    bool clickByKey(int key);
    void addImages(const QStringList& paths);
    void removeSelectedImages();

    Document& m_document;
    uint32_t m_firstGid;
    int m_firstStep; ///< Undo stops here, where the tileset is sure to be.
    TerrainChoice m_terrain;
    TilesetView* m_sheet;
    QTabWidget* m_pages;
    QLabel* m_hint;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    QAction* m_removeImages = nullptr;
    QPointF m_pointer;
    bool m_hasEdited = false;
};

} // namespace tw
