#include "model/games/defense/rules.h"

#include "model/games/defense/game.h"
#include "model/sim/referee.h"

namespace tw::sim::defense {
namespace {

/// Buys whatever adds most fire for its price to the roads that have least.
class BuilderBot final : public Bot {
public:
    BuilderBot(const Description& level, const BotSetup& setup) : m_skill(setup.skill), m_random(setup.seed, "bot") {
        const std::vector<int> lanes = spawnLanes(level);
        m_effort.add(level.things.size(), 5);
        m_effort.add(level.table("waves").size(), 60);
        for (const Row& row : level.table("waves")) {
            const auto place = std::ranges::find(lanes, row.values.whole("lane"));
            m_uses.emplace(place == lanes.end() ? AnyLane : int(place - lanes.begin()), row.values.whole("wave"));
        }
        m_splashWorth = 100 + m_random.below(bySkill(m_skill, 100, 250, 350));
        m_slowWorth = m_random.below(bySkill(m_skill, 100, 150, 150));
    }

    std::vector<Input> decide(const Simulation& simulation) override {
        const auto& game = static_cast<const Game&>(simulation);
        if (game.tick() < m_nextLook)
            return {};
        m_nextLook = game.tick() + bySkill(m_skill, 120, 40, 5) + m_random.below(bySkill(m_skill, 240, 60, 5));
        if (!m_hasSurveyed)
            survey(game.plan());
        m_hasSurveyed = true;
        const std::pair now(game.stage(), game.state().money);
        const bool hasNews = now != m_seen;
        m_seen = now;
        if (hasNews && (!m_wish || m_wishedAt != game.stage())) {
            m_wish = bestBuy(game);
            m_wishedAt = game.stage();
        }
        const Refusal refusal = m_wish ? game.refusalOf(*m_wish) : Refusal::TooDear;
        if (refusal == Refusal::TooDear)
            return {};
        const Input wish = *m_wish;
        m_wish.reset();
        m_seen = {};
        return refusal == Refusal::None ? std::vector{wish} : std::vector<Input>();
    }

private:
    static constexpr int AnyLane = -1;
    static constexpr size_t MostRoads = 16, MostSpots = 600;

    /// By tool and road: the cells in range.
    using Cover = std::vector<std::array<int, MostRoads>>;
    struct Plot {
        Point cell;
        int liking = 100; ///< In percent. The less skill, the more it strays from the plot's worth.
    };

    void survey(const Plan& plan) {
        std::set<Point> near;
        for (size_t place = 0; place < std::min(plan.spawns.size(), MostRoads); ++place) {
            m_roads.push_back(plan.toBase.routeFrom(plan.spawns[place]));
            constexpr int reach = 3;
            const size_t stride = 1 + m_roads.back().size() / MostSpots;
            m_effort.add(m_roads.back().size(), 15);
            m_effort.add(m_roads.back().size() / stride, 1200);
            for (size_t step = 0; step < m_roads.back().size(); step += stride)
                for (int y = -reach; y <= reach; ++y)
                    for (int x = -reach; x <= reach; ++x)
                        if (const Point cell = m_roads.back()[step] + Point{x, y};
                            plan.ground.valueOr(cell, Tile::Rock) == Tile::Open)
                            near.insert(cell);
        }
        for (const Point cell : near)
            if (m_random.below(int(near.size())) < int(MostSpots))
                m_plots.push_back({cell, 100 + m_random.below(bySkill(m_skill, 2000, 150, 12))});
        if (m_skill == Skill::Novice)
            std::erase_if(m_plots, [&](const Plot&) { return m_plots.size() > 40 && !m_random.oneIn(3); });
    }

    const Cover& coverOf(const Plan& plan, Point cell) {
        const auto [entry, isNew] = m_covers.try_emplace(cell, plan.towers.size());
        m_effort.add(4 + m_roads.size(), 8);
        for (size_t tool = 0; isNew && tool < plan.towers.size(); ++tool) {
            for (size_t road = 0; road < m_roads.size(); ++road) {
                m_effort.add(m_roads[road].size());
                for (const Point step : m_roads[road])
                    entry->second[tool][road] += isWithin(centreOf(cell), centreOf(step), plan.towers[tool].range);
            }
        }
        return entry->second;
    }

    /// Hundredths of damage a second, kept small enough for the sums below.
    Amount rateOf(const Game& game, const Tower& tower) const {
        const TowerType& type = game.plan().towers[tower.tool];
        const Amount worth = type.splash > 0 ? m_splashWorth : 100;
        return std::min<Amount>(game.damageOf(tower) * worth * TicksPerSecond / std::max<Tick>(1, type.reload),
                                1 << 28);
    }

    std::optional<Input> bestBuy(const Game& game) {
        const Plan& plan = game.plan();
        const State& state = game.state();
        std::array<Amount, MostRoads> fire{}, slowed{}, weight{};
        for (const auto& [cell, tower] : state.towers) {
            const auto& cover = coverOf(plan, cell)[tower.tool];
            for (size_t road = 0; road < m_roads.size(); ++road) {
                fire[road] += rateOf(game, tower) * cover[road];
                slowed[road] += plan.towers[tower.tool].slow > 0;
            }
        }
        for (size_t road = 0; road < m_roads.size(); ++road) {
            for (const int lane : {AnyLane, int(road)})
                if (const auto use = m_uses.lower_bound({lane, game.stage()});
                    use != m_uses.end() && use->first == lane)
                    weight[road] = std::max<Amount>(weight[road], use->second == game.stage() ? 4 : 1);
        }

        std::optional<Input> best;
        Amount bestWorth = 0;
        const auto consider = [&](const Action& action, int tool, Point cell, Amount rate, Amount price, int liking) {
            const auto& cover = coverOf(plan, cell)[tool];
            const Amount slow = action == Action::Place ? plan.towers[tool].slow * m_slowWorth : 0;
            Amount gain = 0;
            for (size_t road = 0; road < m_roads.size(); ++road) {
                const Amount held = fire[road] / Amount(m_roads[road].size() + 1) * slow / 10'000 / (1 + slowed[road]);
                gain += weight[road] * std::min<Amount>((rate + held) * cover[road], 1LL << 32) * 10'000 /
                        (fire[road] + 2000);
            }
            // Saving up is worth a little, but not with the first enemies on their way and nothing built.
            const Amount patience = price <= state.money                                ? 4
                                    : price <= state.money * 2 || !state.towers.empty() ? 3
                                                                                        : 1;
            const Amount worth =
                gain * liking * (state.towers.empty() && price > state.money ? 0 : patience) / (price + 1);
            if (worth > bestWorth) {
                bestWorth = worth;
                best = Input{.action = action,
                             .tool = action == Action::Place ? game.unlocks().tools()[tool].name : "",
                             .cell = cell};
            }
        };
        for (int tool = 0; tool < int(plan.towers.size()); ++tool) {
            const Amount rate = rateOf(game, {.tool = tool});
            m_effort.add(m_plots.size(), 12);
            for (const Plot& plot : m_plots)
                if (game.unlocks().allows(tool, game.stage()) && !state.towers.contains(plot.cell))
                    consider(Action::Place, tool, plot.cell, rate, plan.towers[tool].cost, plot.liking);
        }
        for (const auto& [cell, tower] : state.towers)
            if (tower.upgrades < plan.upgrades)
                consider(Upgrade, tower.tool, cell,
                         rateOf(game, {.tool = tower.tool, .upgrades = tower.upgrades + 1}) - rateOf(game, tower),
                         game.upgradePriceOf(tower), 100);
        return best;
    }

    Skill m_skill;
    Random m_random;
    std::set<std::pair<int, int>> m_uses; ///< Each lane's place, with a wave that comes along it.
    int m_splashWorth = 100;              ///< In percent, as the next.
    int m_slowWorth = 0;
    bool m_hasSurveyed = false;
    std::vector<std::vector<Point>> m_roads;
    std::vector<Plot> m_plots;
    std::map<Point, Cover> m_covers;
    Tick m_nextLook = 0;
    std::pair<int, Amount> m_seen; ///< The stage and the money at the last look.
    std::optional<Input> m_wish;
    int m_wishedAt = 0;
};

} // namespace

std::unique_ptr<Bot> makeBot(const Description& level, const BotSetup& setup) {
    return std::make_unique<BuilderBot>(level, setup);
}

} // namespace tw::sim::defense
