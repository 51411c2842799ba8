#include "model/games/factory/recipe.h"

#include <bit>

namespace tw::sim::factory {
namespace {

struct Means {
    std::set<std::string_view> tiles;
    std::set<Kind> kinds;
};

/// What a shape cannot be made without. Only cutting leaves a gap, only turning parts the two quarters of a half,
/// and only stacking brings unlike quarters, opposite quarters or layers together.
Means needsOf(const Shape& shape) {
    Means needs{.kinds = {Kind::Miner}};
    const auto need = [&needs](Kind kind, bool isNeeded) {
        if (isNeeded)
            needs.kinds.insert(kind);
    };
    for (int height = 0; height < shape.height(); ++height) {
        const Shape::Layer& layer = shape.layers[height];
        std::set<Quarter> looks;
        for (const Quarter quarter : layer) {
            if (quarter.isEmpty())
                continue;
            looks.insert(quarter);
            needs.tiles.insert(FormTiles[size_t(quarter.form)]);
            for (size_t bit = 0; bit < DyeTiles.size(); ++bit)
                if (int(quarter.colour) >> bit & 1)
                    needs.tiles.insert(DyeTiles[bit]);
            need(Kind::Painter, quarter.colour != Colour::Uncoloured);
            need(Kind::Mixer, std::popcount(unsigned(quarter.colour)) > 1);
        }
        const auto gaps = std::ranges::count(layer, Quarter());
        need(Kind::Cutter, gaps > 0 || looks.size() > 1);
        need(Kind::Rotator, layer[0] != layer[1] || layer[2] != layer[3]);
        need(Kind::Stacker,
             height > 0 || looks.size() > 1 || gaps == 1 || (gaps == 2 && layer[0].isEmpty() == layer[2].isEmpty()));
    }
    return needs;
}

/// Finds the recipe with the fewest machines among those that build a shape layer by layer.
class Cookbook {
public:
    explicit Cookbook(const std::set<Kind>& kinds) : m_kinds(kinds) {}

    const std::optional<Recipe>& of(const Shape& shape) {
        if (!m_known.contains(shape))
            m_known.emplace(shape, derive(shape));
        return m_known.at(shape);
    }

private:
    static Recipe dye(Colour colour) {
        const auto bits = unsigned(colour);
        if (std::has_single_bit(bits))
            return {.dye = colour, .tile = DyeTiles[std::countr_zero(bits)]};
        const unsigned first = std::bit_floor(bits);
        return {.kind = Kind::Mixer, .dye = colour, .parts = {dye(Colour(bits - first)), dye(Colour(first))}};
    }

    /// By cutting and turning one mined shape, breadth first.
    std::optional<Recipe> carved(const Shape& shape, Form form) const {
        std::vector<Recipe> found{{.shape = Shape::whole(form), .tile = FormTiles[size_t(form)]}};
        for (size_t next = 0; next < found.size(); ++next) {
            Recipe from = found[next];
            if (from.shape == shape)
                return from;
            const auto add = [&](Kind kind, const Shape& made, int side) {
                if (m_kinds.contains(kind) && !made.isEmpty() && std::ranges::count(found, made, &Recipe::shape) == 0)
                    found.push_back({.kind = kind, .shape = made, .side = side, .parts = {from}});
            };
            add(Kind::Cutter, from.shape.westHalf(), 0);
            add(Kind::Cutter, from.shape.eastHalf(), 1);
            add(Kind::Rotator, from.shape.turned(1), 0);
        }
        return std::nullopt;
    }

    std::optional<Recipe> derive(const Shape& shape) {
        std::optional<Recipe> best;
        const auto consider = [&](Recipe recipe) {
            if (m_kinds.contains(recipe.kind) && (!best || recipe.machines() < best->machines()))
                best = std::move(recipe);
        };
        const int top = shape.height() - 1;
        if (top < 0)
            return best;
        const Quarter any = std::ranges::max(shape.layers[0]);
        if (any.colour != Colour::Uncoloured && shape.painted(any.colour) == shape) {
            if (const auto& plain = of(shape.painted(Colour::Uncoloured)))
                consider({.kind = Kind::Painter, .shape = shape, .parts = {*plain, dye(any.colour)}});
        } else if (auto recipe = top == 0 ? carved(shape, any.form) : std::nullopt) {
            return recipe;
        }
        // Some quarters of the top layer go onto all the rest.
        for (int mask = 1; mask < 16; ++mask) {
            Shape rest = shape, piece;
            for (int place = 0; place < 4; ++place)
                if (mask >> place & 1)
                    std::swap(rest.layers[top][place], piece.layers[0][place]);
            if (!rest.isEmpty() && !piece.isEmpty() && rest.under(piece) == shape && of(rest) && of(piece))
                consider({.kind = Kind::Stacker, .shape = shape, .parts = {*of(rest), *of(piece)}});
        }
        return best;
    }

    const std::set<Kind>& m_kinds;
    std::map<Shape, std::optional<Recipe>> m_known;
};

std::optional<Obstacle> lackOf(const Means& needs, const Means& means, bool hasAllTiles, int stage) {
    for (const std::string_view tile : needs.tiles)
        if (!hasAllTiles && !means.tiles.contains(tile))
            return Obstacle{
                phrase("Goal %1 needs the resource “%2”, and the map has none", stage, Name{std::string(tile)}), stage};
    for (const Kind kind : needs.kinds)
        if (!means.kinds.contains(kind))
            return Obstacle{phrase("Goal %1 needs the tool “%2”, which is not unlocked by then", stage,
                                   Name{std::string(KindNames[size_t(kind)])}),
                            stage};
    return std::nullopt;
}

} // namespace

int Recipe::machines() const {
    int count = 1;
    for (const Recipe& part : parts)
        count += part.machines();
    return count;
}

std::vector<GoalRecipe> recipesOf(const Description& level) {
    const Plan plan(level);
    const Unlocks tools(level);
    Means means;
    std::array<bool, 256> isPainted{};
    for (const auto& [chunk, cells] : plan.terrain.painted.chunks())
        for (const TileNumber tile : cells)
            isPainted[tile] = true;
    for (size_t tile = 0; tile < isPainted.size(); ++tile)
        if (isPainted[tile])
            means.tiles.insert(plan.terrain.nameOf(tile));
    for (const Thing& thing : level.things)
        if (const std::optional<Building> building = buildingOf(thing, plan, tools))
            means.kinds.insert(building->kind);

    std::vector<GoalRecipe> recipes;
    for (const Goal& goal : plan.goals) {
        const int stage = int(recipes.size()) + 1;
        for (int tool = 0; tool < int(plan.tools.size()); ++tool)
            if (tools.allows(tool, stage))
                means.kinds.insert(plan.tools[tool].kind);
        GoalRecipe& entry = recipes.emplace_back(GoalRecipe{.goal = goal});
        entry.obstacle = lackOf(needsOf(goal.shape), means, plan.terrain.beyond != nullptr, stage);
        if (!entry.obstacle)
            entry.recipe = Cookbook(means.kinds).of(goal.shape);
    }
    return recipes;
}

} // namespace tw::sim::factory
