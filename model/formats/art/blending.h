#pragma once

#include <QImage>

namespace tw::formats {

/// Aseprite's modes, with the numbers of its files. QPainter lacks the last seven.
enum class Blend {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide
};

/// Lays `source` over `canvas`, as the W3C's Compositing and Blending says. Both are plain ARGB32.
void blendOnto(QImage& canvas, const QImage& source, QPoint corner, Blend mode, double opacity);

} // namespace tw::formats
