#include "model/generate/random_at.h"
#include "model/generate/steps.h"

#include <array>
#include <utility>

namespace tw::generate {
namespace {

constexpr int PatchSide = 16;
constexpr Area PatchArea{0, 0, PatchSide, PatchSide};
constexpr Spot PatchStart{7, 7};

class Patch {
public:
    Patch(Dice& dice, int strength) : m_dice(dice) {
        claimed(PatchStart) = true;
        spreadFrom(PatchStart, strength);
    }

    void paint(Spot corner, TileCode tile, const Step& step, Sheet& sheet) {
        for (int y = 0; y < PatchSide; ++y)
            for (int x = 0; x < PatchSide; ++x)
                if (const Spot spot{corner.x + x, corner.y + y}; claimed({x, y}) && sheet.area.contains(spot))
                    step.put(sheet.at(spot), tile);
    }

private:
    bool& claimed(Spot spot) { return m_claimed[spot.y * PatchSide + spot.x]; }

    void spreadFrom(Spot from, int strength) {
        if (strength <= 1)
            return;
        std::array<std::pair<Spot, int>, 4> taken{};
        size_t count = 0;
        for (const Spot next :
             {Spot{from.x - 1, from.y}, Spot{from.x + 1, from.y}, Spot{from.x, from.y - 1}, Spot{from.x, from.y + 1}}) {
            if (!PatchArea.contains(next) || claimed(next))
                continue;
            claimed(next) = true;
            taken[count++] = {next, m_dice.below(strength) / 2 + strength / 2};
        }
        for (const auto& [next, its] : std::span(taken).first(count))
            spreadFrom(next, its);
    }

    Dice& m_dice;
    std::array<bool, PatchSide * PatchSide> m_claimed{};
};

} // namespace

void apply(const Spread& spread, const Step& step, const Setting& setting, Sheet& sheet) {
    if (spread.tiles.empty())
        return;
    forEachBand(floorDivide(sheet.area.top, PatchSide), floorDivide(sheet.area.bottom - 1, PatchSide) + 1, setting,
                [&](int top, int bottom) {
                    for (int y = top; y < bottom; ++y) {
                        for (int x = floorDivide(sheet.area.left, PatchSide); x * PatchSide < sheet.area.right; ++x) {
                            Dice dice(randomAt(step.seed, x, y));
                            if (dice.below(spread.oneIn) != 0)
                                continue;
                            const TileCode tile = spread.tiles[dice.below(std::ssize(spread.tiles))];
                            Patch(dice, spread.strength).paint({x * PatchSide, y * PatchSide}, tile, step, sheet);
                        }
                    }
                });
}

void apply(const Deposits& deposits, const Step& step, const Setting& /*setting*/, Sheet& sheet) {
    constexpr int ringPlaces = 8;
    constexpr std::array<Spot, ringPlaces> ring{
        {{10, 0}, {9, 9}, {0, 10}, {-9, 9}, {-10, 0}, {-9, -9}, {0, -10}, {9, -9}}};
    const int rings = (int(deposits.tiles.size()) + ringPlaces - 1) / ringPlaces;
    const Area reach = Area{deposits.centre.x, deposits.centre.y, deposits.centre.x, deposits.centre.y}.grown(
        rings * deposits.distance + PatchSide);
    if (const Area touched = reach.within(sheet.area); touched.width() == 0 || touched.height() == 0)
        return;
    Dice dice(step.seed);
    std::array<Spot, ringPlaces> places = ring;
    for (int at = ringPlaces - 1; at > 0; --at)
        std::swap(places[at], places[dice.below(at + 1)]);
    std::vector<Spot> starts;
    for (int at = 0; at < std::ssize(deposits.tiles); ++at) {
        const int distance = deposits.distance * (1 + at / ringPlaces);
        const Spot way = places[at % ringPlaces];
        const int x = deposits.centre.x + way.x * distance / 10 + dice.below(3) - 1;
        const int y = deposits.centre.y + way.y * distance / 10 + dice.below(3) - 1;
        Patch(dice, deposits.strength).paint({x - PatchStart.x, y - PatchStart.y}, deposits.tiles[at], step, sheet);
        starts.push_back({x, y});
    }
    // Patches may overlap, but each keeps its middle.
    for (size_t at = 0; at < starts.size(); ++at)
        if (sheet.area.contains(starts[at]))
            step.put(sheet.at(starts[at]), deposits.tiles[at]);
}

} // namespace tw::generate
