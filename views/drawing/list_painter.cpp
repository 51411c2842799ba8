#include "views/drawing/list_painter.h"

#include "views/drawing/pictures.h"

#include <QPainter>
#include <QPainterPath>

namespace tw {
namespace {

namespace draw = sim::draw;

QBrush brushOf(const draw::Fill& fill) {
    if (const auto* color = std::get_if<sim::Color>(&fill))
        return color->opacity > 0 ? QBrush(toQt(*color)) : QBrush();
    const auto& [from, to, stops, isRadial] = std::get<draw::Gradient>(fill);
    QGradient gradient =
        isRadial ? QGradient(QRadialGradient(toQt(from), (to - from).length())) : QLinearGradient(toQt(from), toQt(to));
    for (const auto& [place, color] : stops)
        gradient.setColorAt(place, toQt(color));
    return gradient;
}

QPen penOf(const draw::Stroke& stroke) {
    return stroke.color.opacity > 0 ? QPen(toQt(stroke.color), stroke.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)
                                    : QPen(Qt::NoPen);
}

struct FigurePainter {
    QPainter& painter;
    SpriteCache& sprites;
    const ListPainter::PaintDecor& paintDecor;
    const double ratio = painter.device()->devicePixelRatioF();

    QSize pixelsOf(sim::Spot size) const { return {qRound(size.x * ratio), qRound(size.y * ratio)}; }

    void operator()(const draw::Box& box) const {
        if (box.radius == 0 && box.rim.color.opacity == 0)
            return painter.fillRect(toQt(box.area), brushOf(box.fill));
        painter.setPen(penOf(box.rim));
        painter.setBrush(brushOf(box.fill));
        painter.drawRoundedRect(toQt(box.area), box.radius, box.radius);
    }

    void operator()(const draw::Oval& oval) const {
        painter.setPen(penOf(oval.rim));
        painter.setBrush(brushOf(oval.fill));
        painter.drawEllipse(toQt(oval.area));
    }

    void operator()(const draw::Path& path) const {
        QPolygonF points;
        for (const sim::Spot point : path.points)
            points.append(toQt(point));
        painter.setPen(penOf(path.line));
        if (!path.fill)
            return painter.drawPolyline(points);
        painter.setBrush(brushOf(*path.fill));
        painter.drawPolygon(points);
    }

    void operator()(const draw::Text& text) const {
        const QRectF box = toQt(text.area);
        const QString letters = QString::fromStdString(text.text);
        if (text.outline.width > 0) {
            QPainterPath path;
            path.addText(0, 0, toQt(text.font), letters);
            path.translate(box.center() - path.boundingRect().center());
            painter.strokePath(path, penOf(text.outline));
            return painter.fillPath(path, toQt(text.color));
        }
        painter.setFont(toQt(text.font));
        painter.setPen(toQt(text.color));
        const auto cut = [&](Qt::TextElideMode end) {
            return painter.fontMetrics().elidedText(letters, end, int(box.width()));
        };
        using enum draw::Text::Layout;
        switch (text.layout) {
        case OneLine: return painter.drawText(box, Qt::AlignCenter, letters);
        case Wrapped: return painter.drawText(box, Qt::AlignCenter | Qt::TextWordWrap, letters);
        case CutAtEnd: return painter.drawText(box, Qt::AlignCenter, cut(Qt::ElideRight));
        case LeftCutAtStart: return painter.drawText(box, Qt::AlignVCenter, cut(Qt::ElideLeft));
        }
    }

    void operator()(const draw::Sprite& sprite) const {
        // Drawn from twice the pixels, small art stays crisp while it turns and glides.
        const int oversampling = sprite.size.x * ratio < 100 ? 2 : 1;
        auto [image, part] = sprites.trimmed(sprite.picture, pixelsOf(sprite.size * oversampling));
        if (sprite.wash.opacity > 0 && !image.isNull()) {
            QPainter washer(&image);
            washer.setCompositionMode(QPainter::CompositionMode_SourceAtop);
            washer.fillRect(image.rect(), toQt(sprite.wash));
        }
        const auto& [across, down, origin] = sprite.placing;
        const QTransform outer = painter.transform();
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setTransform({across.x, across.y, down.x, down.y, origin.x, origin.y}, true);
        painter.drawImage(QTransform::fromScale(sprite.size.x, sprite.size.y).mapRect(part), image);
        painter.setTransform(outer);
        painter.setRenderHint(QPainter::Antialiasing);
    }

    void operator()(const draw::Icon& icon) const { paintPicture(painter, icon.picture, toQt(icon.area)); }

    void operator()(const draw::Tiles& tiles) const {
        const QImage& image = sprites.whole(tiles.picture, pixelsOf(tiles.size));
        for (const sim::Spot corner : tiles.corners)
            painter.drawImage(QRectF(toQt(corner), QSizeF(image.size()) / ratio), image);
    }

    void operator()(const draw::Pattern& pattern) const {
        QBrush brush(sprites.whole(pattern.picture, pixelsOf(pattern.first.size)));
        brush.setTransform({1 / ratio, 0, 0, 1 / ratio, pattern.first.corner.x, pattern.first.corner.y});
        painter.fillRect(toQt(pattern.area), brush);
    }

    void operator()(const draw::Pixels& pixels) const {
        const QImage image(reinterpret_cast<const uchar*>(pixels.values->data()), pixels.side, pixels.side,
                           QImage::Format_RGB32);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
        // On whole pixels, or Qt's rounding can leave a line between two neighbours.
        const QRectF snapped(QPointF((toQt(pixels.area.corner) * ratio).toPoint()) / ratio,
                             QPointF((toQt(pixels.area.end()) * ratio).toPoint()) / ratio);
        painter.drawImage(snapped, image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    }

    void operator()(draw::Decor depth) const {
        if (paintDecor)
            paintDecor(depth);
    }
};

} // namespace

void ListPainter::paint(QPainter& painter, const sim::DrawList& list, const PaintDecor& paintDecor) {
    const FigurePainter figures{painter, m_sprites, paintDecor};
    const double opacity = painter.opacity();
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (const sim::DrawList::Entry& entry : list.entries()) {
        painter.setOpacity(opacity * entry.opacity);
        std::visit(figures, entry.figure);
    }
    painter.restore();
}

} // namespace tw
