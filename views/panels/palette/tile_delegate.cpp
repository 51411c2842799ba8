#include "views/panels/palette/tile_delegate.h"

#include "model/edit/items/roles.h"

#include "model/level/images/image_store.h"
#include <QPainter>

namespace tw {

TileDelegate::TileDelegate(const Document& document, ImageStore& images, QObject* parent)
    : ValueDelegate(images, parent), m_document(document), m_painter(images) {
    connect(&document, &Document::imagesChanged, this, [this] { m_painter.forget(); });
}

QSize TileDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {option.fontMetrics.horizontalAdvance("Peashooter") + 6, 50 + option.fontMetrics.height()};
}

void TileDelegate::paintPicture(QPainter& painter, const QRectF& box, const QModelIndex& index) const {
    const Level& level = m_document.level();
    TileArt& art = m_painter.artFor(level);
    const auto fitted = [&box](QSizeF size) {
        QRectF inner({}, size.isEmpty() ? box.size() : size.scaled(box.size(), Qt::KeepAspectRatio));
        inner.moveCenter(box.center());
        return inner;
    };
    if (const TileRef tile = level.tileOf(Cell{index.data(CellRole).toUInt()}))
        art.paintTile(painter, tile, 0, fitted(art.sizeOf(tile)));
    else if (const QString path = index.data(ArtRole).toString(); !path.isEmpty())
        art.paintArt(painter, path, fitted(m_images.image({.path = path}).size()));
}

void TileDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QString name = index.data().toString();
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    QColor wash = option.palette.color(QPalette::Highlight);
    painter->save();
    if (name.isEmpty()) {
        paintPicture(*painter, option.rect, index);
        if (overlay)
            overlay(*painter, option.rect, index);
        wash.setAlpha(selected ? 70 : option.state.testFlag(QStyle::State_MouseOver) ? 40 : 0);
        painter->fillRect(option.rect, wash);
        painter->setPen(QPen(option.palette.color(QPalette::Link), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        if (selected)
            painter->drawRect(QRectF(option.rect).adjusted(1, 1, -1, -1));
        painter->restore();
        return;
    }
    const QRectF card = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5);
    wash.setAlpha(selected ? 60 : option.state.testFlag(QStyle::State_MouseOver) ? 25 : 0);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(selected ? QPen(option.palette.color(QPalette::Highlight)) : Qt::NoPen);
    painter->setBrush(wash);
    painter->drawRoundedRect(card, 6, 6);
    painter->setRenderHint(QPainter::Antialiasing, false);
    const QRect picture(option.rect.center().x() - 18, option.rect.top() + 7, 36, 36);
    if (const QColor color = index.data(Qt::DecorationRole).value<QColor>(); color.isValid())
        painter->fillRect(picture.adjusted(-2, -2, 2, 2), color);
    paintPicture(*painter, picture, index);
    painter->setPen(option.palette.color(QPalette::Text));
    if (option.fontMetrics.horizontalAdvance(name) > card.width()) {
        QFont smaller = option.font;
        smaller.setPixelSize(QFontInfo(smaller).pixelSize() * 6 / 7);
        painter->setFont(smaller);
    }
    painter->drawText(card.adjusted(0, 0, 0, -2), Qt::AlignHCenter | Qt::AlignBottom,
                      painter->fontMetrics().elidedText(name, Qt::ElideRight, int(card.width())));
    painter->restore();
}

} // namespace tw
