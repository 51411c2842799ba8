#pragma once

#include "model/games/factory/shape.h"

#include <QColor>
#include <QImage>

class QPainter;

// Factory's shapes and dyes, drawn from their keys.
namespace tw {

QColor colorOf(sim::factory::Colour colour);
void paintShape(QPainter& painter, const sim::factory::Shape& shape, const QRectF& box);
void paintDye(QPainter& painter, sim::factory::Colour colour, const QRectF& box);
/// A square picture, `side` pixels wide. It is null for a key that is not valid.
QImage shapeImage(const QString& key, int side);

} // namespace tw
