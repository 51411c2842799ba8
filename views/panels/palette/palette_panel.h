#pragma once

#include "model/edit/items/palette_model.h"
#include "views/panels/palette/tileset_view.h"

#include <QComboBox>
#include <QListView>
#include <QStackedWidget>

namespace tw {

/// What there is to paint with: the game's tiles and things, each tileset, and each of their terrains.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    /// The first of `buttons` adds a tileset.
    PalettePanel(Document& document, Brush& brush, ImageStore& images, const QList<QAction*>& buttons);

private:
    struct Page {
        int tileset = 0;
        int wangSet = -1;
        bool operator==(const Page&) const = default;
    };

    void listPages();
    void showPage();
    void showBrush();
    void pickTiles();

    Document& m_document;
    Brush& m_brush;
    std::vector<Page> m_pages;
    PaletteModel m_named;
    QComboBox* m_chooser;
    QStackedWidget* m_views = new QStackedWidget;
    QListView* m_list = new QListView;
    TilesetView* m_sheet;
    QWidget* m_empty = new QWidget;
    bool m_syncing = false;
};

} // namespace tw
