#include "model/games/lawn/rules.h"

#include "model/games/lawn/game.h"

namespace tw::sim::lawn {
namespace {

/// Thousandths of damage a second.
Amount rateOf(const PlantType& type) {
    return type.role == Role::Shooter ? type.damage * type.peas * 1000 * TicksPerSecond / type.period : 0;
}

/// A zombie that its lane's shooters will not stop in time.
struct Threat {
    int row = 0;
    int column = 0;    ///< Of the cell that it is in.
    Tick timeLeft = 0; ///< Until it is at the house.
    Amount life = 0;   ///< Of it and of those before it.
    Length speed = 0;
};

/// Answers the most pressing threat; when there is none, it grows its income, and then its weakest lane.
class GardenerBot final : public Bot {
public:
    explicit GardenerBot(const BotSetup& setup) : m_skill(setup.skill), m_random(setup.seed, "bot") {
        m_flowersInTenLanes = bySkill(m_skill, 2, 8, 16) + m_random.below(bySkill(m_skill, 12, 14, 14));
        m_alarm = (bySkill(m_skill, 25, 30, 35) + m_random.below(25)) * TicksPerSecond;
    }

    std::vector<Input> decide(const Simulation& simulation) override {
        const auto& game = static_cast<const Game&>(simulation);
        if (game.tick() < m_nextLook)
            return {};
        m_nextLook = game.tick() + bySkill(m_skill, 120, 45, 15) + m_random.below(bySkill(m_skill, 240, 90, 15));
        if (const std::optional<Input> input = choice(game))
            return {*input};
        return {};
    }

private:
    static Amount fireIn(const Game& game, int row, int upToColumn) {
        Amount fire = 0;
        for (const auto& [column, plant] : game.state().lanes[row].plants)
            fire += column <= upToColumn ? rateOf(game.plan().plants[plant.tool]) : 0;
        return fire;
    }

    std::vector<Threat> threatsIn(const Game& game) const {
        std::vector<Threat> threats;
        for (int row = 0; row < int(game.state().lanes.size()); ++row) {
            const Lane& lane = game.state().lanes[row];
            Amount life = 0;
            for (const Zombie& zombie : lane.zombies) {
                const ZombieType& type = game.plan().zombies[zombie.type];
                const int column = cellAt(zombie.front.at.x - 1);
                m_effort.add(1 + lane.plants.size(), 12);
                // Shooters fire until it has walked up to them, and eaten the walls on its way.
                Amount dealt = 0;
                Tick eating = 0;
                for (auto entry = lane.plants.rbegin(); entry != lane.plants.rend(); ++entry) {
                    const auto& [x, plant] = *entry;
                    const PlantType& kind = game.plan().plants[plant.tool];
                    if (x > column)
                        continue;
                    if (kind.role != Role::Sunflower)
                        eating +=
                            std::min(plant.health.life * type.biteTime / std::max<Amount>(1, type.bite), Tick(1) << 16);
                    const Tick walking = std::max<Length>(0, zombie.front.at.x - (x + 2) * CellLength) / type.speed;
                    dealt += rateOf(kind) * std::min<Tick>(walking + eating, 1 << 16) / TicksPerSecond / 1000;
                }
                life += zombie.health.life;
                if (dealt < life) {
                    threats.push_back({row, column, zombie.front.at.x / type.speed, life, type.speed});
                    break;
                }
            }
        }
        std::ranges::stable_sort(threats, {}, &Threat::timeLeft);
        return threats;
    }

    bool isFree(const Game& game, Point cell) const {
        m_effort.add(1, 6);
        return game.plan().ground.valueOr(cell, Tile::Dirt) == Tile::Grass && !game.state().findPlant(cell);
    }

    /// The best plant of a role that can be planted now.
    std::optional<int> bestTool(const Game& game, Role role) const {
        m_effort.add(4 + game.plan().plants.size(), 2);
        std::optional<int> best;
        const auto worth = [&](int tool) {
            const PlantType& type = game.plan().plants[tool];
            // Plenty of sun makes room dearer than plants.
            const Amount price = type.cost + 1 + std::min<Amount>(game.state().sun / 4, 1 << 20);
            return (role == Role::Shooter     ? rateOf(type)
                    : role == Role::Sunflower ? type.sun
                                              : type.life) *
                   1000 / price;
        };
        for (int tool = 0; tool < int(game.plan().plants.size()); ++tool) {
            const PlantType& type = game.plan().plants[tool];
            if (type.role == role && type.cost <= game.state().sun && game.tick() >= game.state().cardReadyAt[tool] &&
                game.unlocks().allows(tool, game.stage()) && (role != Role::Shooter || type.damage > 0) &&
                (!best || worth(tool) > worth(*best)))
                best = tool;
        }
        return best;
    }

    /// That plant, in the first free cell from one column to another.
    std::optional<Input> plant(const Game& game, Role role, int row, int from, int to) const {
        const std::optional<int> best = bestTool(game, role);
        const int step = from <= to ? 1 : -1;
        for (Point cell{from, row}; best && cell.x != to + step; cell.x += step)
            if (isFree(game, cell))
                return Input{.tool = game.unlocks().tools()[*best].name, .cell = cell};
        return std::nullopt;
    }

    static bool grows(const Game& game, Role role, int row, int upToColumn) {
        return std::ranges::any_of(game.state().lanes[row].plants, [&](const auto& entry) {
            return entry.first <= upToColumn && game.plan().plants[entry.second.tool].role == role &&
                   (role != Role::Chomper || entry.second.readyAt <= game.tick());
        });
    }

    std::optional<Input> answer(const Game& game, const Threat& threat) const {
        const bool isClose = threat.timeLeft < m_alarm;
        bool hasRoom = false;
        for (Point cell{0, threat.row}; cell.x <= threat.column && !hasRoom; ++cell.x)
            hasRoom |= isFree(game, cell);
        const bool isHeavy = !hasRoom || threat.life * 1000 > (fireIn(game, threat.row, threat.column) + 1000) *
                                                                  threat.timeLeft / TicksPerSecond;
        std::optional<Input> input;
        if (isHeavy && m_skill != Skill::Novice && !grows(game, Role::Bomb, threat.row, threat.column + 1)) {
            for (const int aside : {0, -1, 1})
                if (!input && isClose)
                    input = plant(game, Role::Bomb, threat.row + aside, threat.column, threat.column - 1);
            if (!input && !grows(game, Role::Chomper, threat.row, threat.column))
                input = plant(game, Role::Chomper, threat.row, threat.column, threat.column - 2);
        }
        if (!input)
            input = plant(game, Role::Shooter, threat.row, 0, threat.column);
        if (!input && isClose && !grows(game, Role::Wall, threat.row, threat.column))
            input = plant(game, Role::Wall, threat.row, threat.column, threat.column - 2);
        return input;
    }

    std::optional<Input> choice(const Game& game) {
        const int rows = int(game.state().lanes.size());
        const int columns = game.plan().ground.size().x;
        const std::vector<Threat> threats = threatsIn(game);
        const bool isPressed = !threats.empty() && threats.front().timeLeft < m_alarm;
        const auto answerAny = [&]() -> std::optional<Input> {
            for (const Threat& threat : threats)
                if (auto input = answer(game, threat); input || (isPressed && game.state().sun < m_dearest))
                    return input;
            return std::nullopt;
        };
        for (const PlantType& type : game.plan().plants)
            m_dearest = std::max(m_dearest, type.role == Role::Shooter ? type.cost : 0);
        if (isPressed)
            if (auto input = answerAny(); input || game.state().sun < m_dearest)
                return input;

        int flowers = 0;
        std::vector<std::pair<Amount, int>> byFire;
        for (int row = 0; row < rows; ++row) {
            m_effort.add(4 + game.state().lanes[row].plants.size(), 12);
            for (const auto& [column, growing] : game.state().lanes[row].plants)
                flowers += game.plan().plants[growing.tool].role == Role::Sunflower;
            byFire.emplace_back(fireIn(game, row, columns) + m_random.below(bySkill(m_skill, 3000, 800, 100)), row);
        }
        const bool wantsFlowers = flowers * 10 < m_flowersInTenLanes * rows;
        const int firstRow = m_random.below(rows);
        std::vector<bool> isThreatened(rows);
        for (const Threat& threat : threats)
            isThreatened[threat.row] = true;
        const bool plantsFlower = wantsFlowers && bestTool(game, Role::Sunflower);
        for (int column = 0; plantsFlower && column <= columns / 2; ++column)
            for (int turn = 0; turn < rows; ++turn)
                if (const int row = (firstRow + turn) % rows; !isThreatened[row])
                    if (auto input = plant(game, Role::Sunflower, row, column, column))
                        return input;
        if (auto input = answerAny())
            return input;
        if (game.state().sun < m_dearest + (wantsFlowers ? m_dearest / 2 : 0))
            return std::nullopt;
        std::ranges::sort(byFire);
        for (const auto& [fire, row] : byFire)
            if (auto input = plant(game, Role::Shooter, row, 0, std::max(0, columns - 3)))
                return input;
        for (const auto& [fire, row] : byFire)
            if (game.state().sun > 2 * m_dearest && !grows(game, Role::Wall, row, columns))
                if (auto input = plant(game, Role::Wall, row, columns - 1, columns - 3))
                    return input;
        return std::nullopt;
    }

    Skill m_skill;
    Random m_random;
    int m_flowersInTenLanes = 0;
    Tick m_alarm = 0;     ///< A threat that is nearer the house than this comes before all else.
    Amount m_dearest = 0; ///< The price of the dearest shooter, which it likes to have at hand.
    Tick m_nextLook = 0;
};

} // namespace

std::unique_ptr<Bot> makeBot(const Description&, const BotSetup& setup) {
    return std::make_unique<GardenerBot>(setup);
}

} // namespace tw::sim::lawn
