#include "views/preview/stage/easel.h"

#include "model/level/game_definition.h"

#include <QApplication>
#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace tw {

Easel::Easel(QPainter& painter, const Scene& scene)
    : m_painter(painter), m_scene(scene), m_nearView(cellsInView(4)),
      m_artFolder(QString(":/games/%1/art/").arg(scene.level.game->id)) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
}

double Easel::wave(double period, double phase) const {
    return std::sin(2 * std::numbers::pi * (time() / period + phase));
}

QPointF Easel::placeOf(const sim::Motion& motion) const {
    return cellsOf(motion.was) + cellsOf(motion.at - motion.was) * fraction();
}

QColor Easel::flashOf(const sim::Health& health, QColor otherwise) const {
    const double flash = fading(health.hurtAt, 9);
    return flash > 0 ? faded(ink::White, 0.6 * flash) : otherwise;
}

QRect Easel::cellsInView(int margin) const {
    const QRectF area(camera().toCells({}), camera().toCells({camera().view().width(), camera().view().height()}));
    return area.toAlignedRect().adjusted(-margin, -margin, margin, margin);
}

QImage Easel::imageOf(const QString& name, QSizeF size, int oversampling) {
    const QSizeF cell = camera().cell() * camera().pixelRatio() * oversampling;
    return m_scene.sprites.images().art(name.startsWith(':') ? name : m_artFolder + name + ".svg",
                                        QSizeF(size.width() * cell.width(), size.height() * cell.height()).toSize());
}

QImage Easel::art(const QString& name, QSizeF size) {
    return imageOf(name, size, 1);
}

void Easel::ground(const QRectF& area) {
    const GameDefinition::Ground& ground = m_scene.level.game->ground;
    const QRect cells = area.toAlignedRect() & cellsInView();
    // The pattern starts near the view, since far from its origin a texture loses precision.
    const QPointF start = pixels(
        QPointF(cells.left() - cells.left() % ground.cells.width(), cells.top() - cells.top() % ground.cells.height()));
    QBrush pattern(art(ground.art, ground.cells));
    pattern.setTransform({1 / camera().pixelRatio(), 0, 0, 1 / camera().pixelRatio(), start.x(), start.y()});
    m_painter.fillRect(pixels(QRectF(cells)), pattern);
    decor(Decor::Depth::UnderTerrain);
}

void Easel::tile(const QImage& image, sim::Point cell) {
    m_painter.drawImage(QRectF(pixels(QPointF(cell.x, cell.y)), QSizeF(image.size()) / camera().pixelRatio()), image);
}

void Easel::sprite(const QString& name, QPointF centre, QSizeF size, const Pose& pose) {
    if (!shows(centre))
        return;
    // Drawn from twice the pixels, small art stays crisp while it turns and glides.
    const int oversampling = size.width() * unit() * camera().pixelRatio() < 100 ? 2 : 1;
    auto [image, part] = m_scene.sprites.trimmed(imageOf(name, size, oversampling));
    if (pose.wash.alpha() > 0 && !image.isNull()) {
        QPainter washer(&image);
        washer.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        washer.fillRect(image.rect(), pose.wash);
    }
    const QSizeF box(size.width() * unit(), size.height() * camera().cell().height());
    const QPointF pivot(pose.pivot.x() * box.width(), pose.pivot.y() * box.height());
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setOpacity(m_painter.opacity() * pose.opacity);
    m_painter.translate(pixels(centre) - QRectF({}, box).center() + pivot);
    m_painter.rotate(pose.degrees);
    m_painter.scale(pose.scale.x(), pose.scale.y());
    m_painter.drawImage(QTransform::fromScale(box.width(), box.height()).mapRect(part).translated(-pivot), image);
    m_painter.restore();
}

void Easel::disc(QPointF centre, double radius, const QColor& fill, const QColor& rim, double width) {
    m_painter.setPen(rim.alpha() > 0 ? QPen(rim, std::max(1.0, width * unit())) : QPen(Qt::NoPen));
    m_painter.setBrush(fill.alpha() > 0 ? QBrush(fill) : QBrush());
    m_painter.drawEllipse(pixels(centre), radius * unit(), radius * unit());
}

void Easel::glow(QPointF centre, double radius, const QColor& color) {
    QRadialGradient light(pixels(centre), radius * unit());
    light.setStops({{0, color}, {1, faded(color, 0)}});
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(light);
    m_painter.drawEllipse(pixels(centre), radius * unit(), radius * unit());
}

void Easel::shadow(QPointF centre, double radius) {
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(faded(ink::Dark, 0.22));
    m_painter.drawEllipse(pixels(centre), radius * unit(), radius * unit() * 0.32);
}

void Easel::mark(const QRectF& area, const QColor& color) {
    m_painter.setPen(QPen(faded(color, 0.9), 1.5));
    m_painter.setBrush(faded(color, 0.16));
    const double radius = std::min(8.0, unit() / 6);
    m_painter.drawRoundedRect(pixels(area).adjusted(1, 1, -1, -1), radius, radius);
}

void Easel::range(QPointF centre, double radius, const QColor& color) {
    disc(centre, radius, faded(color, 0.13), faded(color, 0.8), 1.5 / unit());
}

void Easel::line(const QPolygonF& places, const QColor& color, double width) {
    QPolygonF points;
    for (const QPointF place : places)
        points.append(pixels(place));
    m_painter.setPen(QPen(color, width * unit(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.drawPolyline(points);
}

void Easel::route(std::span<const sim::Point> cells, const QColor& color, QPointF offset) {
    const double march = std::fmod(time() / 80 + 1, 0.5);
    for (size_t index = 1; index < cells.size(); ++index) {
        const QPointF from(cells[index - 1].x, cells[index - 1].y);
        const QPointF way = QPointF(cells[index].x, cells[index].y) - from;
        if (shows(from))
            for (const double share : {march, march + 0.5})
                disc(from + way * share + offset, std::max(0.07, 1.6 / unit()), color);
    }
}

void Easel::lifeBar(QPointF centre, double width, double share) {
    if (share >= 1 || !shows(centre))
        return;
    const double height = std::clamp(unit() * width / 7, 5.0, 8.0);
    QRectF bar(pixels(centre) - QPointF(width * unit(), height) / 2, QSizeF(width * unit(), height));
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(faded(ink::Dark, 0.85));
    m_painter.drawRoundedRect(bar, height / 2, height / 2);
    bar.adjust(1, 1, -1, -1);
    bar.setWidth(bar.width() * share);
    m_painter.setBrush(share > 0.5 ? ink::Green : share > 0.25 ? ink::Gold : ink::Red);
    m_painter.drawRoundedRect(bar, height / 2 - 1, height / 2 - 1);
}

QFont Easel::fontOf(double height, QFont::Weight weight) const {
    QFont font = QApplication::font();
    font.setPixelSize(std::max(1, qRound(height)));
    font.setWeight(weight);
    return font;
}

void Easel::shout(QPointF pixel, const QString& text, double height, const QColor& color, double opacity) {
    QPainterPath path;
    path.addText(0, 0, fontOf(height, QFont::ExtraBold), text);
    path.translate(pixel - path.boundingRect().center());
    m_painter.setOpacity(std::clamp(opacity, 0.0, 1.0));
    m_painter.strokePath(path, QPen(ink::Dark, 2 + height / 9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.fillPath(path, color);
    m_painter.setOpacity(1);
}

void Easel::pill(QPointF pixel, const QString& text, double height, const QColor& plate, const QColor& color) {
    m_painter.setFont(fontOf(height, QFont::Bold));
    const QSizeF view = camera().view();
    QRectF box(0, 0, m_painter.fontMetrics().horizontalAdvance(text) + height, height * 1.55);
    box.moveCenter(pixel);
    if (QRectF({}, view).contains(pixel))
        box.moveLeft(std::max(2.0, std::min(box.left(), view.width() - box.width() - 2)));
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(plate);
    m_painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    m_painter.setPen(color);
    m_painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace tw
