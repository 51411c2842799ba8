#include "model/render/outline_painter.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace tw {
namespace {

/// The first of `count` pixels whose middle is not before `position`.
int pixelFrom(double position, int count) {
    return int(std::ceil(qBound(0.0, position - 0.5, double(count))));
}

/// Fills by the even-odd rule without sorting any edges: each marks where it crosses a row, and each mark turns the
/// colour on or off.
QImage evenOddFill(const QPolygonF& polygon, QSize size, const QColor& color) {
    // Column by column, since an edge goes from row to row.
    const size_t height = size_t(size.height());
    std::vector<uint8_t> marks(size_t(size.width() + 1) * height);
    for (qsizetype at = 0; at < polygon.size(); ++at) {
        const QPointF from = polygon[at];
        const QPointF to = polygon[(at + 1) % polygon.size()];
        const int end = pixelFrom(std::max(from.y(), to.y()), size.height());
        const double slope = (to.x() - from.x()) / (to.y() - from.y());
        for (int y = pixelFrom(std::min(from.y(), to.y()), size.height()); y < end; ++y) {
            const double x = from.x() + (y + 0.5 - from.y()) * slope;
            marks[size_t(qBound(0.0, x + 0.5, double(size.width()))) * height + size_t(y)] ^= 1;
        }
    }
    QImage fill(size, QImage::Format_ARGB32_Premultiplied);
    const QRgb inside = qPremultiply(color.rgba());
    for (int y = 0; y < fill.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(fill.scanLine(y));
        bool isInside = false;
        for (int x = 0; x < fill.width(); ++x) {
            isInside ^= marks[size_t(x) * height + size_t(y)] != 0;
            row[x] = isInside ? inside : 0;
        }
    }
    return fill;
}

} // namespace

bool isTangled(const QPainterPath& outline) {
    constexpr int manyPoints = 200;
    constexpr double manyCrossings = 32;
    if (outline.elementCount() < manyPoints)
        return false;
    double length = 0;
    for (int at = 1; at < outline.elementCount(); ++at)
        length += (QPointF(outline.elementAt(at)) - QPointF(outline.elementAt(at - 1))).manhattanLength();
    const QRectF box = outline.controlPointRect();
    return length > manyCrossings * (box.width() + box.height());
}

void paintOutline(QPainter& painter, const QPainterPath& outline) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster || !isTangled(outline))
        return painter.drawPath(outline);
    const QPolygonF points = outline.toSubpathPolygons(painter.transform()).value(0);
    const QRect area = (points.boundingRect() & QRectF(painter.viewport())).toAlignedRect();
    painter.save();
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (painter.brush().style() != Qt::NoBrush && !area.isEmpty())
        painter.drawImage(area.topLeft(),
                          evenOddFill(points.translated(-area.topLeft()), area.size(), painter.brush().color()));
    painter.setPen(QPen(painter.pen().color(), 0));
    painter.drawPolyline(points);
    painter.restore();
}

} // namespace tw
