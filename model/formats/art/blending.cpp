#include "model/formats/art/blending.h"

#include <QVector3D>

#include <cmath>

namespace tw::formats {
namespace {

/// Red, green and blue, from 0 to 1.
using Channels = QVector3D;

Channels channelsOf(QRgb color) {
    return Channels(float(qRed(color)), float(qGreen(color)), float(qBlue(color))) / 255;
}

float lowestOf(Channels color) {
    return std::min({color[0], color[1], color[2]});
}

float highestOf(Channels color) {
    return std::max({color[0], color[1], color[2]});
}

float luminosityOf(Channels color) {
    return Channels::dotProduct(color, {0.3F, 0.59F, 0.11F});
}

Channels withLuminosityOf(Channels color, Channels model) {
    const float wanted = luminosityOf(model);
    const Channels grey(wanted, wanted, wanted);
    const Channels tint = color - Channels(1, 1, 1) * luminosityOf(color);
    // The tint is weakened until every channel is in range.
    float strength = 1;
    if (wanted + lowestOf(tint) < 0)
        strength = wanted / -lowestOf(tint);
    if (highestOf(tint) > 0 && wanted + highestOf(tint) > 1)
        strength = std::min(strength, (1 - wanted) / highestOf(tint));
    return grey + tint * strength;
}

Channels withSaturationOf(Channels color, Channels model) {
    const float range = highestOf(color) - lowestOf(color);
    if (range <= 0)
        return {};
    return (color - Channels(1, 1, 1) * lowestOf(color)) * (highestOf(model) - lowestOf(model)) / range;
}

float hardLight(float base, float light) {
    return light <= 0.5F ? 2 * base * light : 1 - 2 * (1 - base) * (1 - light);
}

float softLight(float base, float light) {
    if (light <= 0.5F)
        return base - (1 - 2 * light) * base * (1 - base);
    const float lifted = base <= 0.25F ? ((16 * base - 12) * base + 4) * base : std::sqrt(base);
    return base + (2 * light - 1) * (lifted - base);
}

/// At most 1, and 0 for nothing divided by nothing.
float shareOf(float part, float whole) {
    if (part <= 0)
        return 0;
    return part >= whole ? 1 : part / whole;
}

float blendedChannel(float under, float over, Blend mode) {
    switch (mode) {
    case Blend::Multiply: return under * over;
    case Blend::Screen: return under + over - under * over;
    case Blend::Overlay: return hardLight(over, under);
    case Blend::Darken: return std::min(under, over);
    case Blend::Lighten: return std::max(under, over);
    case Blend::ColorDodge: return shareOf(under, 1 - over);
    case Blend::ColorBurn: return 1 - shareOf(1 - under, over);
    case Blend::HardLight: return hardLight(under, over);
    case Blend::SoftLight: return softLight(under, over);
    case Blend::Difference: return std::abs(under - over);
    case Blend::Exclusion: return under + over - 2 * under * over;
    case Blend::Addition: return std::min(1.0F, under + over);
    case Blend::Subtract: return std::max(0.0F, under - over);
    case Blend::Divide: return shareOf(under, over);
    default: return over;
    }
}

Channels blendedColor(Channels under, Channels over, Blend mode) {
    switch (mode) {
    case Blend::Hue: return withLuminosityOf(withSaturationOf(over, under), under);
    case Blend::Saturation: return withLuminosityOf(withSaturationOf(under, over), under);
    case Blend::Color: return withLuminosityOf(over, under);
    case Blend::Luminosity: return withLuminosityOf(under, over);
    default:
        return {blendedChannel(under[0], over[0], mode), blendedChannel(under[1], over[1], mode),
                blendedChannel(under[2], over[2], mode)};
    }
}

QRgb composed(QRgb backdrop, QRgb source, Blend mode, float opacity) {
    const float overAlpha = float(qAlpha(source)) / 255 * opacity;
    if (overAlpha <= 0)
        return backdrop;
    const float underAlpha = float(qAlpha(backdrop)) / 255;
    const float alpha = overAlpha + underAlpha * (1 - overAlpha);
    const Channels under = channelsOf(backdrop);
    const Channels over = channelsOf(source);
    const Channels mixed = over * (1 - underAlpha) + blendedColor(under, over, mode) * underAlpha;
    const Channels color = (mixed * overAlpha + under * underAlpha * (1 - overAlpha)) / alpha;
    const auto byte = [](float share) { return qRound(qBound(0.0F, share, 1.0F) * 255); };
    return qRgba(byte(color[0]), byte(color[1]), byte(color[2]), byte(alpha));
}

} // namespace

void blendOnto(QImage& canvas, const QImage& source, QPoint corner, Blend mode, double opacity) {
    const QRect area = source.rect().translated(corner) & canvas.rect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        auto* under = reinterpret_cast<QRgb*>(canvas.scanLine(y));
        const auto* over = reinterpret_cast<const QRgb*>(source.constScanLine(y - corner.y()));
        for (int x = area.left(); x <= area.right(); ++x)
            under[x] = composed(under[x], over[x - corner.x()], mode, float(opacity));
    }
}

} // namespace tw::formats
