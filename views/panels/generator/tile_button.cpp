#include "views/panels/generator/tile_button.h"

#include "model/design/step_types.h"
#include "views/panels/common/panel_parts.h"
#include "views/panels/palette/tileset_view.h"
#include "views/style/icons.h"
#include "views/style/theme.h"

#include <QMenu>
#include <QPainter>
#include <QTableView>
#include <QTimer>
#include <QWidgetAction>

namespace tw {

TileButton::TileButton(const Document& document, ImageStore& images, QList<std::pair<QString, QString>> others)
    : m_document(document), m_images(images), m_others(std::move(others)) {
    setIconSize({20, 20});
    setProperty("framed", true);
    setPopupMode(InstantPopup);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &TileButton::offerTiles);
}

QIcon TileButton::iconOf(Cell cell) const {
    QImage picture(48, 48, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    TileArt(m_images).paintTile(painter, m_document.level().tileOf(cell), 0, picture.rect());
    painter.end();
    return QPixmap::fromImage(picture);
}

void TileButton::showTile(const QString& name) {
    const Level& level = m_document.level();
    const Cell cell = tileNamed(level, name);
    const auto other = std::ranges::find(m_others, name, &std::pair<QString, QString>::second);
    const TileType* own = level.game ? level.game->tileOf(cell) : nullptr;
    QString label = own ? own->label : name;
    if (other != m_others.end())
        label = other->first;
    if (!cell.isEmpty())
        setIcon(iconOf(cell));
    else if (other != m_others.end())
        setIcon(themedIcon("select", palette().color(QPalette::PlaceholderText)));
    else
        setIcon(themedIcon("error", colorOf(Tone::Bad, palette())));
    setText(literalLabel(label));
    describe(this, label);
}

void TileButton::offerTiles() {
    const Level& level = m_document.level();
    qDeleteAll(menu()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu()->clear();
    // Queued, since a choice may rebuild the form that this button is on.
    const auto choose = [this](const QString& name) {
        QTimer::singleShot(0, this, [this, name] { emit chosen(name); });
    };
    for (const auto& [label, name] : std::as_const(m_others))
        menu()->addAction(label, this, [choose, name = name] { choose(name); });
    for (const TilesetRef& used : level.tilesets) {
        if (used.tileset->origin == Tileset::Origin::Game) {
            for (const TileType& tile : level.game->tiles)
                menu()->addAction(iconOf(level.game->cellOf(tile.id)), literalLabel(tile.label), this,
                                  [choose, id = tile.id] { choose(id); });
            continue;
        }
        auto* sheet = new TilesetView(m_document, m_images);
        sheet->setFixedSize(320, 260);
        sheet->showTileset(used);
        const auto take = [this, sheet, used, choose](const QModelIndex& index) {
            if (const int id = sheet->tiles().tileAt(index); id >= 0) {
                choose(tileName(m_document.level(), used.cellOf(id)));
                menu()->close();
            }
        };
        connect(sheet, &QTableView::clicked, this, take);
        connect(sheet, &QTableView::activated, this, take);
        QMenu* holder = level.tilesets.size() == 1 ? menu() : menu()->addMenu(literalLabel(used.tileset->name));
        auto* action = new QWidgetAction(holder);
        action->setDefaultWidget(sheet);
        holder->addAction(action);
    }
}

} // namespace tw
