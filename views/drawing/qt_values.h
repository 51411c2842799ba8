#pragma once

#include "model/present/panel.h"

#include <QApplication>
#include <QPalette>
#include <QWidget>

// Between the plain values of presenters and Qt's.

namespace tw {

inline QPointF toQt(sim::Spot spot) {
    return {spot.x, spot.y};
}
inline QRectF toQt(const sim::Area& area) {
    return {area.corner.x, area.corner.y, area.size.x, area.size.y};
}
inline QColor toQt(sim::Color color) {
    QColor result(color.rgb);
    result.setAlphaF(float(color.opacity));
    return result;
}
inline QFont toQt(const sim::draw::Font& font) {
    QFont result = QApplication::font();
    result.setPixelSize(std::max(1, qRound(font.height)));
    result.setWeight(QFont::Weight(font.weight));
    return result;
}

inline sim::Spot toSpot(QPointF point) {
    return {point.x(), point.y()};
}
inline sim::Area toArea(const QRectF& rect) {
    return {rect.x(), rect.y(), rect.width(), rect.height()};
}

inline sim::Theme themeOf(const QWidget& widget) {
    const auto color = [&widget](QPalette::ColorRole role) {
        const QColor own = widget.palette().color(role);
        return sim::Color{own.rgb() & RGB_MASK, own.alphaF()};
    };
    return {.field = color(QPalette::Base),
            .button = color(QPalette::Button),
            .border = color(QPalette::Mid),
            .text = color(QPalette::Text),
            .muted = color(QPalette::PlaceholderText),
            .accent = color(QPalette::Highlight),
            .textHeight = double(widget.fontInfo().pixelSize())};
}

/// The widget's font, scaled and weighted.
inline QFont scaledFont(const QWidget& widget, double scale, QFont::Weight weight) {
    return toQt(sim::draw::Font{widget.fontInfo().pixelSize() * scale, sim::draw::Font::Weight(weight)});
}

} // namespace tw
