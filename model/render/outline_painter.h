#pragma once

class QPainter;
class QPainterPath;

namespace tw {

/// Whether an outline runs back and forth so often that smoothing or widening it would take seconds.
bool isTangled(const QPainterPath& outline);

/// As QPainter::drawPath, for an outline of one piece and a plain brush. A tangled one gets thin, unsmoothed lines.
void paintOutline(QPainter& painter, const QPainterPath& outline);

} // namespace tw
