#include "views/panels/palette/tileset_view.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>

namespace tw {

TilesetView::TilesetView(const Document& document, ImageStore& images) : m_delegate(document, images, nullptr) {
    setAccessibleName(tr("Tiles"));
    setModel(&m_model);
    setItemDelegate(&m_delegate);
    setMouseTracking(true);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1);
    }
    connect(&document, &Document::imagesChanged, viewport(), qOverload<>(&QWidget::update));
}

void TilesetView::showTileset(const TilesetRef& tileset) {
    m_tileset = tileset;
    layOut();
}

void TilesetView::layOut() {
    if (!m_tileset.tileset)
        return;
    const Tileset& set = *m_tileset.tileset;
    const int room = viewport()->width();
    const QSizeF tile = set.isCollection() ? QSize(1, 1) : set.tileSize.expandedTo({1, 1});
    const double fitting = set.isCollection() ? 56 : qBound(14.0, double(room) / std::max(1, set.columns) - 1, 64.0);
    const int width = std::max(4, int(fitting * m_zoom));
    const bool isSameSet = m_model.tileset().firstGid == m_tileset.firstGid;
    const QList<int> selected = isSameSet && set.isCollection() ? selectedTiles() : QList<int>();
    const int current = isSameSet ? m_model.tileAt(currentIndex()) : -1;
    m_model.show(m_tileset, room / (width + 1));
    if (!currentIndex().isValid())
        selectionModel()->setCurrentIndex(m_model.indexOf(current), QItemSelectionModel::NoUpdate);
    // A collection's tiles change places with its width, and stay selected.
    if (!selected.isEmpty() && !selectionModel()->hasSelection()) {
        QItemSelection kept;
        for (const int id : selected)
            kept.select(m_model.indexOf(id), m_model.indexOf(id));
        const QSignalBlocker quiet(selectionModel());
        selectionModel()->select(kept, QItemSelectionModel::Select);
    }
    horizontalHeader()->setDefaultSectionSize(width + 1);
    verticalHeader()->setDefaultSectionSize(qRound(width * tile.height() / tile.width()) + 1);
}

void TilesetView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        return QTableView::wheelEvent(event);
    zoomBy(event->angleDelta().y() / 120.0);
}

void TilesetView::zoomBy(double steps) {
    m_zoom = qBound(0.25, m_zoom * std::pow(1.25, steps), 8.0);
    layOut();
}

QList<int> TilesetView::selectedTiles() const {
    QList<int> ids;
    for (const QModelIndex& index : selectedIndexes())
        ids.append(m_model.tileAt(index));
    std::ranges::sort(ids);
    return ids;
}

void TilesetView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    layOut();
}

} // namespace tw
