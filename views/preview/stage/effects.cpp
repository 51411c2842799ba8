#include "views/preview/stage/effects.h"

#include <numbers>

namespace tw {
namespace {

struct Burst {
    double ticks;
    int count;
    double reach;
    double radius;
    QColor color;
};

double easedOut(double share) {
    return 1 - (1 - share) * (1 - share) * (1 - share);
}

void paintBurst(Easel& easel, const sim::Event& event, QPointF at, const Burst& burst) {
    const double left = easel.fading(event.tick, burst.ticks);
    if (left <= 0 || left >= 1)
        return;
    const double flatten = easel.unit() / easel.camera().cell().height();
    for (int piece = 0; piece < burst.count; ++piece) {
        // The same event always scatters the same way.
        const double chance = double(qHashMulti(0, event.tick, at.x(), at.y(), piece, burst.count) % 1024) / 1024;
        const double angle = 2 * std::numbers::pi * (piece + chance) / burst.count;
        const double distance = burst.reach * (0.55 + 0.45 * chance) * easedOut(1 - left);
        easel.disc(at + QPointF(std::cos(angle), std::sin(angle) * flatten) * distance,
                   burst.radius * (1.3 - 0.6 * chance) * std::sqrt(left), faded(burst.color, 2 * left));
    }
}

void paintRing(Easel& easel, const sim::Event& event, QPointF at, double radius, const QColor& color) {
    if (const double left = easel.fading(event.tick, 18); left > 0 && left < 1)
        easel.disc(at, radius * easedOut(1 - left), Qt::transparent, faded(color, left), 0.12 * left * radius);
}

void paintExplosion(Easel& easel, const sim::Event& event, QPointF at, double radius) {
    paintBurst(easel, event, at, {42, 7, radius * 0.8, radius * 0.34, QColor(0x56, 0x5d, 0x73)});
    paintBurst(easel, event, at, {28, 8, radius * 0.7, radius * 0.36, ink::Orange});
    paintBurst(easel, event, at, {18, 6, radius * 0.45, radius * 0.32, ink::Gold});
    paintBurst(easel, event, at, {26, 11, radius * 1.4, radius * 0.05, ink::Gold});
    paintRing(easel, event, at, radius, ink::White);
    if (const double flash = easel.fading(event.tick, 10); flash > 0)
        easel.glow(at, radius, faded(ink::White, flash));
}

} // namespace

void paintEffect(Easel& easel, const sim::Event& event, const EffectStyle& style) {
    if (!event.at || !easel.shows(cellsOf(*event.at)))
        return;
    const QPointF at = cellsOf(*event.at);
    const double size = style.size;
    using enum sim::Event::Kind;
    switch (event.kind) {
    case Hit: return paintBurst(easel, event, at, {13, 6, 0.32 * size, 0.05 * size, style.sparks});
    case Broke: return paintBurst(easel, event, at, {24, 6, 0.5 * size, 0.08 * size, style.debris});
    case Blast: return paintExplosion(easel, event, at, cellsOf(event.amount));
    case Built: return paintRing(easel, event, at, 0.75 * size, ink::White);
    case Removed: return paintBurst(easel, event, at, {22, 7, 0.5 * size, 0.12 * size, style.debris});
    case Killed:
    case Fell:
        if (style.fiery)
            return paintExplosion(easel, event, at, (event.kind == Fell ? 1.1 : 0.85) * size);
        return paintBurst(easel, event, at, {26, 8, 0.5 * size, 0.15 * size, ink::White});
    case Found:
    case Boosted:
        paintRing(easel, event, at, (event.kind == Boosted ? 4 : 0.9) * size, ink::Gold);
        return paintBurst(easel, event, at, {30, 10, 0.9 * size, 0.05 * size, ink::White});
    case Earned: return paintBurst(easel, event, at, {28, 7, 0.6 * size, 0.045 * size, ink::Gold});
    case BaseHurt: return paintRing(easel, event, at, 1.6 * size, ink::Red);
    case Refused:
    case StageBegan: break;
    }
}

void paintNotice(Easel& easel, const sim::Event& event, const QString& text, const QColor& color,
                 const EffectStyle& style) {
    const double left = easel.fading(event.tick, style.noticeTicks);
    if (left <= 0 || !event.at || !easel.shows(cellsOf(*event.at)))
        return;
    const double height = std::clamp(easel.unit() * style.size * 0.4, 13.0, 20.0);
    easel.shout(easel.pixels(cellsOf(*event.at)) - QPointF(0, height * (0.7 + 2 * easedOut(1 - left))), text, height,
                color, 3 * left);
}

} // namespace tw
