#include "model/games/factory/rules.h"

#include "model/games/factory/game.h"

namespace tw::sim::factory {
namespace {

using TileSet = std::set<std::string_view>;

TileSet tilesFor(const Shape& shape) {
    TileSet tiles;
    for (const Shape::Layer& layer : shape.layers) {
        for (const Quarter quarter : layer) {
            if (!quarter.isEmpty())
                tiles.insert(FormTiles[size_t(quarter.form)]);
            for (size_t bit = 0; bit < DyeTiles.size(); ++bit)
                if (int(quarter.colour) >> bit & 1)
                    tiles.insert(DyeTiles[bit]);
        }
    }
    return tiles;
}

/// All that is painted, and all that is generated within a fair walk of the hub.
TileSet tilesAtHand(const Plan& plan) {
    constexpr int fairWalk = 8; // In chunks.
    std::array<bool, 256> seen{};
    const auto look = [&seen](const Chunk<TileNumber>& cells) {
        for (const TileNumber tile : cells)
            seen[tile] = true;
    };
    for (const auto& [chunk, cells] : plan.terrain.painted.chunks())
        look(cells);
    for (int y = -fairWalk; plan.terrain.beyond && y <= fairWalk; ++y)
        for (int x = -fairWalk; x <= fairWalk; ++x)
            look(plan.terrain.chunkAt(chunkOf(plan.hub.value_or(Point())) + Point{x, y}));
    TileSet tiles;
    for (size_t tile = 0; tile < seen.size(); ++tile)
        if (seen[tile])
            tiles.insert(plan.terrain.nameOf(tile));
    return tiles;
}

void checkGoals(const Plan& plan, Findings& findings) {
    TileSet known = tilesAtHand(plan);
    const bool goesOn = plan.terrain.beyond != nullptr;
    const std::string_view reason =
        goesOn ? translatable("This goal needs the resource “%1”, which is nowhere near the hub")
               : translatable("This goal needs the resource “%1”, which is not on the map");
    for (int row = 0; row < int(plan.goals.size()); ++row)
        for (const std::string_view tile : tilesFor(plan.goals[row].shape))
            if (known.insert(tile).second)
                findings.push_back({.gravity = goesOn ? Gravity::Warning : Gravity::Error,
                                    .reason = phrase(reason, Name{std::string(tile)}),
                                    .table = "goals",
                                    .row = row,
                                    .column = "shape"});
}

Findings check(const Description& level) {
    const Plan plan(level);
    const Unlocks tools(level);
    Findings findings;
    if (!plan.goals.empty() && !plan.hub)
        findings.push_back(thingMissing("hub"));
    checkGoals(plan, findings);

    const State state(level, plan, {});
    std::set<const Building*> accountedFor;
    for (const Thing& thing : level.things) {
        const std::optional<Building> wanted = buildingOf(thing, plan, tools);
        if (!wanted)
            continue;
        const Building* built = state.site.buildingAt(thing.cell);
        if (!built || built->cell != thing.cell || built->kind != wanted->kind || !accountedFor.insert(built).second)
            findings.push_back(thingOverlaps(thing));
        else if (built->kind == Kind::Miner && state.site.machines[built->part].resource == Item::None)
            findings.push_back({Gravity::Warning, phrase("%1 has nothing under it to mine", Name{thing.type}), &thing});
        else if (built->isEntrance() && state.site.exitOf(*built, plan.tunnelReach) == NoIndex)
            findings.push_back({Gravity::Warning, phrase("This tunnel entrance has no exit within reach"), &thing});
    }
    return findings;
}

} // namespace

const Rules rules{.game = "factory",
                  .inputs = {{Action::Place, {Input::Part::Tool, Input::Part::Cell}, {"end", TunnelEndNames}},
                             {Action::Remove, {Input::Part::Cell}}},
                  .check = check,
                  .start = startGame<Game>,
                  .bot = makeBot,
                  .referee = &referee,
                  .presentation = &presentation};

} // namespace tw::sim::factory
