#include "model/present/effects.h"

namespace tw::sim {
namespace {

struct Burst {
    double ticks;
    int count;
    double reach;
    double radius;
    Color color;
};

double easedOut(double share) {
    return 1 - (1 - share) * (1 - share) * (1 - share);
}

void paintBurst(Easel& easel, const Event& event, Spot at, const Burst& burst) {
    const double left = easel.fading(event.tick, burst.ticks);
    if (left <= 0 || left >= 1)
        return;
    const double flatten = easel.unit() / easel.camera().cell().y;
    for (int piece = 0; piece < burst.count; ++piece) {
        // The same event always scatters the same way.
        const double chance =
            double(Digest().add(event.tick).add(event.at).add(piece).add(burst.count).hash() % 1024) / 1024;
        const double angle = 2 * std::numbers::pi * (piece + chance) / burst.count;
        const double distance = burst.reach * (0.55 + 0.45 * chance) * easedOut(1 - left);
        easel.disc(at + Spot(std::cos(angle), std::sin(angle) * flatten) * distance,
                   burst.radius * (1.3 - 0.6 * chance) * std::sqrt(left), faded(burst.color, 2 * left));
    }
}

void paintRing(Easel& easel, const Event& event, Spot at, double radius, Color color) {
    if (const double left = easel.fading(event.tick, 18); left > 0 && left < 1)
        easel.disc(at, radius * easedOut(1 - left), ink::Clear, faded(color, left), 0.12 * left * radius);
}

void paintExplosion(Easel& easel, const Event& event, Spot at, double radius) {
    paintBurst(easel, event, at, {42, 7, radius * 0.8, radius * 0.34, opaque(0x565d73)});
    paintBurst(easel, event, at, {28, 8, radius * 0.7, radius * 0.36, ink::Orange});
    paintBurst(easel, event, at, {18, 6, radius * 0.45, radius * 0.32, ink::Gold});
    paintBurst(easel, event, at, {26, 11, radius * 1.4, radius * 0.05, ink::Gold});
    paintRing(easel, event, at, radius, ink::White);
    if (const double flash = easel.fading(event.tick, 10); flash > 0)
        easel.glow(at, radius, faded(ink::White, flash));
}

/// Empty for an event that has no notice.
std::pair<std::string, Color> noticeOf(const Event& event, const Unlocks& tools, const Words& words) {
    using enum Event::Kind;
    if (event.kind == Earned && event.amount > 0)
        return {'+' + words.figure(event.amount), ink::Gold};
    if (event.kind == BaseHurt)
        return {words.figure(-event.amount), ink::Red};
    if (event.kind == Boosted)
        return {words.say("×%1", event.amount), ink::Pink};
    if (event.kind == Found)
        return {words.say("+%1 %2", words.figure(event.amount), Name{tools.tools()[event.subject].name}), ink::White};
    return {};
}

} // namespace

void paintEffect(Easel& easel, const Event& event, const EffectStyle& style) {
    if (!event.at || !easel.shows(cellsOf(*event.at)))
        return;
    const Spot at = cellsOf(*event.at);
    const double size = style.size;
    using enum Event::Kind;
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

void paintNotice(Easel& easel, const Event& event, const Unlocks& tools, const EffectStyle& style) {
    const double left = easel.fading(event.tick, style.noticeTicks);
    if (left <= 0 || !event.at || !easel.shows(cellsOf(*event.at)))
        return;
    const auto [text, color] = noticeOf(event, tools, easel.words());
    const double height = std::clamp(easel.unit() * style.size * 0.4, 13.0, 20.0);
    const Spot risen(0, height * (0.7 + 2 * easedOut(1 - left)));
    if (!text.empty())
        easel.shout(easel.pixels(cellsOf(*event.at)) - risen, text, height, color, 3 * left);
}

void paintRefusal(Easel& easel, const Event& event) {
    const double left = easel.fading(event.tick, 2 * TicksPerSecond);
    if (left <= 0)
        return;
    Spot pixel = event.at ? easel.pixels(cellsOf(*event.at)) : easel.camera().view().size * Spot(0.5, 1);
    pixel.y = std::max(14.0, pixel.y - 24 - 12 * (1 - left));
    easel.pill(pixel, easel.words().say(event.refusal.reason), 13, faded(lit(ink::Red, 0.8), 4 * left),
               faded(ink::White, 4 * left));
}

void paintBanner(Easel& easel, const Event& event, const std::string& stage, const std::vector<std::string>& unlocked) {
    const double left = easel.fading(event.tick, 3 * TicksPerSecond);
    if (left <= 0)
        return;
    const double opacity = std::min(5 * left, 12 * (1 - left));
    const Spot pixel(easel.camera().view().centre().x, 22 + 20 * std::min(1.0, 12 * (1 - left)));
    easel.shout(pixel, stage, 30, ink::White, opacity);
    if (!unlocked.empty())
        easel.pill(pixel + Spot(0, 34), easel.words().say("Unlocked: %1", easel.words().list(unlocked)), 14,
                   faded(ink::Gold, opacity), faded(ink::Dark, opacity));
}

} // namespace tw::sim
