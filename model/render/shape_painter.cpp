#include "model/render/shape_painter.h"

#include <QPainter>
#include <QPainterPath>

namespace tw {
namespace {

const QColor ShapeInk(0x2b3350);

/// The top right quarter, in a square from -1 to 1.
QPainterPath quarterPath(sim::factory::Form form) {
    QPainterPath path({0, 0});
    switch (form) {
    case sim::factory::Form::Circle: path.arcTo(-0.84, -0.84, 1.68, 1.68, 0, 90); break;
    case sim::factory::Form::Square: path.addRect(0, -0.68, 0.68, 0.68); break;
    case sim::factory::Form::Star: path.addPolygon(QPolygonF({{0, 0}, {0, -0.42}, {0.74, -0.74}, {0.42, 0}})); break;
    case sim::factory::Form::Windmill: path.addPolygon(QPolygonF({{0, 0}, {0, -0.4}, {0.7, -0.7}, {0.7, 0}})); break;
    case sim::factory::Form::None: break;
    }
    path.closeSubpath();
    return path;
}

void enterUnitSquare(QPainter& painter, const QRectF& box) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    const double radius = std::min(box.width(), box.height()) / 2;
    painter.scale(radius, radius);
}

QBrush shaded(const QColor& color) {
    QLinearGradient light(0, -1, 0, 1);
    light.setStops({{0, color.lighter(120)}, {1, color.darker(112)}});
    return light;
}

} // namespace

QColor colorOf(sim::factory::Colour colour) {
    constexpr std::array<QRgb, 8> colors{0xb4bccb, 0xf0564f, 0x62c554, 0xffd23c,
                                         0x4a9df5, 0xc06df0, 0x4fe0dc, 0xffffff};
    return colors[size_t(colour)];
}

void paintShape(QPainter& painter, const sim::factory::Shape& shape, const QRectF& box) {
    enterUnitSquare(painter, box);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(120, 132, 165, 70));
    painter.drawEllipse(QPointF(), 1, 1);
    painter.setPen(QPen(ShapeInk, 0.07, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (int layer = 0; layer < shape.height(); ++layer) {
        const double scale = 1 - 0.23 * layer;
        for (int place = 0; place < 4; ++place) {
            if (const sim::factory::Quarter quarter = shape.layers[layer][place]; !quarter.isEmpty()) {
                painter.setBrush(shaded(colorOf(quarter.colour)));
                painter.drawPath(QTransform().rotate(90 * place).scale(scale, scale).map(quarterPath(quarter.form)));
            }
        }
    }
    painter.restore();
}

void paintDye(QPainter& painter, sim::factory::Colour colour, const QRectF& box) {
    enterUnitSquare(painter, box);
    QPainterPath drop({0, -0.88});
    drop.cubicTo(0.25, -0.45, 0.62, -0.15, 0.62, 0.22);
    drop.arcTo(-0.62, -0.4, 1.24, 1.24, 0, -180);
    drop.cubicTo(-0.62, -0.15, -0.25, -0.45, 0, -0.88);
    painter.setPen(QPen(ShapeInk, 0.08, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(shaded(colorOf(colour)));
    painter.drawPath(drop);
    painter.setPen(QPen(QColor(255, 255, 255, 180), 0.12, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(-0.34, 0.2), QPointF(-0.24, -0.08));
    painter.restore();
}

QImage shapeImage(const QString& key, int side) {
    const std::optional<sim::factory::Shape> shape = sim::factory::Shape::fromKey(key.toStdString());
    if (!shape)
        return {};
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintShape(painter, *shape, image.rect());
    return image;
}

} // namespace tw
