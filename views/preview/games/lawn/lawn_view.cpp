#include "model/games/lawn/game.h"
#include "model/play/description_of.h"
#include "views/preview/games/all_views.h"

namespace tw {
namespace {

namespace lawn = sim::lawn;

/// The shovel is no row of the tools, and no row can have this name.
const std::string Shovel(1, '\0');

/// A zombie is a puppet of parts, which swing about these joints.
struct Puppet {
    std::string kind;
    double gait = 0;  ///< From -1 to 1.
    double lunge = 0; ///< From 0 to 1.
    double lean = 0;  ///< Of the whole body, in degrees.
    bool wearsHat = false;
    bool hasBothArms = true;
    double opacity = 1;
    QColor wash = Qt::transparent;
};

void paintPuppet(Easel& easel, QPointF front, const Puppet& puppet) {
    constexpr QPointF hip(0.55, 0.68), shoulder(0.52, 0.52), neck(0.5, 0.46);
    const QPointF centre = front + QPointF(0.22 - 0.08 * puppet.lunge, -0.08);
    const QPointF feet = easel.pixels(centre + QPointF(0.05, 0.43));
    const auto part = [&](const QString& name, double degrees, QPointF joint, double lift = 0) {
        easel.sprite(
            name, centre + QPointF(0, -lift - 0.012 * std::abs(puppet.gait)), {1, 1},
            {.degrees = degrees, .pivot = joint + QPointF(0, lift), .opacity = puppet.opacity, .wash = puppet.wash});
    };
    easel.painter().save();
    easel.painter().translate(feet);
    easel.painter().rotate(puppet.lean - 7 * puppet.lunge);
    easel.painter().translate(-feet);
    part("zombie-leg", 20 * puppet.gait - 4, hip);
    part("zombie-leg", -20 * puppet.gait + 4, hip);
    if (puppet.hasBothArms)
        part("zombie-arm", 12 - 6 * puppet.gait + 25 * puppet.lunge, shoulder);
    part("zombie-body", 0, hip);
    const double nod = 4 * puppet.gait - 12 * puppet.lunge - (puppet.hasBothArms ? 0 : 18);
    part(puppet.lunge > 0.4 ? "zombie-biting" : "zombie-head", nod, neck);
    if (puppet.wearsHat && puppet.kind != "zombie")
        part(toQString(puppet.kind) + "-hat", nod, neck, 0.2);
    part("zombie-arm", puppet.hasBothArms ? -10 + 6 * puppet.gait + 30 * puppet.lunge : -62, shoulder);
    easel.painter().restore();
}

class LawnView : public GameView {
    Q_DECLARE_TR_FUNCTIONS(LawnView)

public:
    using GameView::GameView;

    Framing framing() const override {
        const QRectF bounds = mapArea().adjusted(-1, -0.4, 0.8, 0.2);
        return {bounds, bounds.size().boundedTo({32, 16}), mapArea().center()};
    }

    void paint(Easel& easel) override {
        paintGarden(easel);
        paintGhost(easel);
        const QRect rows = easel.cellsInView(1) & mapArea().toRect();
        for (int row = rows.top(); row <= rows.bottom(); ++row)
            paintLane(easel, row, state().lanes[row]);
    }

    QList<Readout> readouts() const override {
        return {{iconPath("sun"), tr("Sun"), figure(qint64(state().sun))},
                {iconPath("skull"), tr("Zombies left"), figure(qint64(state().waves.left()))},
                stageReadout(tr("Wave")),
                timeReadout()};
    }

    QList<Card> cards() const override {
        QList<Card> cards = toolCards([this](int tool, Card& card) {
            const lawn::PlantType& type = plan().plants[tool];
            const sim::Tick wait = state().cardReadyAt[tool] - game().tick();
            card.price = figure(qint64(type.cost));
            card.affordable = type.cost <= state().sun;
            card.wait = wait > 0 ? double(wait) / double(type.cooldown) : 0;
        });
        cards.append({.tool = Shovel, .art = artPath("shovel"), .label = tr("Shovel"), .help = tr("Digs up a plant")});
        return cards;
    }

    std::optional<Inspection> inspection() const override {
        for (const lawn::Lane& lane : state().lanes) {
            for (const lawn::Zombie& zombie : lane.zombies) {
                if (zombie.id != m_picked.unit)
                    continue;
                const lawn::ZombieType& type = plan().zombies[zombie.type];
                const QStringList activities{tr("Idle"), tr("Walking"), tr("Attacking"), tr("Dying")};
                return Inspection{artPath(type.kind),
                                  labelOf(type.name),
                                  {{tr("State"), activities[int(zombie.activity)]},
                                   {tr("Life"), shareText(zombie.health.life, type.life)},
                                   {tr("Speed"), speedText(type.speed)},
                                   {tr("Cells to go"), figure(cellsOf(zombie.front.at.x))}}};
            }
        }
        const lawn::Plant* plant = m_picked.cell ? state().findPlant(*m_picked.cell) : nullptr;
        if (!plant)
            return std::nullopt;
        const sim::Unlocks::Tool& tool = game().unlocks().tools()[plant->tool];
        return Inspection{artPath(tool.kind),
                          labelOf(tool.name),
                          {{tr("Life"), shareText(plant->health.life, plan().plants[plant->tool].life)},
                           {tr("Ready in"), secondsText(std::max<sim::Tick>(0, plant->readyAt - game().tick()))}},
                          {{tr("Dig Up"), {.action = sim::Action::Remove, .cell = *m_picked.cell}}}};
    }

    QString hint() const override {
        return tr("Pick a card, and click the lawn to plant it. Sunflowers pay for the rest. Each mower saves its lane "
                  "once.");
    }

    QString verdict() const override {
        return game().outcome() == sim::Outcome::Won ? tr("The house is safe.")
                                                     : tr("A zombie reached the house in wave %1.").arg(game().stage());
    }

    bool press(QPointF place) override {
        const int64_t refusedBefore = game().refused();
        const bool planted = GameView::press(place);
        // The card now cools down, so it would be of no use in the hand.
        if (planted && game().refused() == refusedBefore)
            cancel();
        return planted;
    }

private:
    const lawn::Game& game() const { return gameAs<lawn::Game>(); }
    const lawn::State& state() const { return game().state(); }
    const lawn::Plan& plan() const { return game().plan(); }

    sim::Input inputAt(sim::Point cell) const override {
        return m_tool == Shovel ? sim::Input{.action = sim::Action::Remove, .cell = cell} : GameView::inputAt(cell);
    }

    Pick pickAt(QPointF place) const override {
        const sim::Point cell = cellUnder(place);
        if (cell.y >= 0 && cell.y < int(state().lanes.size()))
            for (const lawn::Zombie& zombie : state().lanes[cell.y].zombies)
                if (std::abs(cellsOf(zombie.front.at.x) + 0.25 - place.x()) < 0.3)
                    return {.unit = zombie.id};
        return {.cell = cell};
    }

    EffectStyle effectStyle() const override {
        return {.size = 0.8, .debris = ink::Green, .sparks = QColor(0xb4, 0xf0, 0x6a)};
    }

    void paintEvent(Easel& easel, const sim::Event& event, const EffectStyle& style) const override {
        sim::Event shown = event;
        if (event.kind == sim::Event::Kind::Killed && event.at) {
            if (const double left = easel.fading(event.tick, 55); left > 0)
                paintPuppet(easel, cellsOf(*event.at),
                            {.lean = 85 * std::min(1.0, 6 * (1 - left) * (1 - left)),
                             .hasBothArms = false,
                             .opacity = std::min(1.0, 2.5 * left)});
            return;
        }
        if (event.kind == sim::Event::Kind::Hit && event.at)
            shown.at = *event.at - sim::Vec{0, sim::CellLength / 6};
        if (event.kind == sim::Event::Kind::Earned) {
            shown.at = event.at.value_or(sim::Vec{plan().rightEdge() / 2, sim::CellLength / 2});
            const double left = easel.fading(event.tick, 70);
            const double flown = std::pow(1 - left, 4);
            const QPointF from = cellsOf(*shown.at) - QPointF(0, 0.35 * (1 - left));
            const QPointF purse = easel.camera().toCells({easel.camera().view().width() / 8, -30});
            if (left > 0)
                easel.sprite(iconPath("sun"), from + (purse - from) * flown, {0.6, 0.48}, {.degrees = 200 * left});
        }
        GameView::paintEvent(easel, shown, style);
    }

    void paintGarden(Easel& easel) const {
        const QRect map = mapArea().toRect();
        const QRect view = easel.cellsInView();
        const QImage hedge = easel.art("hedge");
        const QImage porch = easel.art("porch");
        const QImage path = easel.art("path");
        for (int y = view.top(); y <= view.bottom(); ++y)
            for (int x = view.left(); x <= view.right(); ++x)
                if (!map.contains(x, y))
                    easel.tile(y < 0 || y > map.bottom() ? hedge : x < 0 ? porch : path, {x, y});
        easel.ground(mapArea());
        easel.tiles(plan().ground, lawn::Tile::Dirt, "dirt");
        easel.painter().fillRect(easel.pixels(QRectF(view.left(), 0, view.width(), 0.08)), faded(ink::Dark, 0.2));
        easel.decor(Decor::Depth::UnderThings);
    }

    void paintGhost(Easel& easel) const {
        if (!m_pointer || !mapArea().contains(*m_pointer))
            return;
        const sim::Point cell = cellUnder(*m_pointer);
        easel.mark(QRectF(cell.x, cell.y, 1, 1), m_tool.empty() ? ink::White : verdictColor(inputAt(cell)));
        if (const std::optional<int> tool = toolInHand()) {
            paintReach(easel, cell, plan().plants[*tool]);
            easel.sprite(toQString(game().unlocks().tools()[*tool].kind), midpointOf(cell), {1, 1}, {.opacity = 0.6});
        }
    }

    void paintReach(Easel& easel, sim::Point cell, const lawn::PlantType& type) const {
        const int reach = type.reach;
        if (type.role == lawn::Role::Shooter)
            easel.mark(QRectF(cell.x + 0.8, cell.y + 0.24, mapArea().width() - cell.x - 0.8, 0.2), ink::White);
        else if (type.role == lawn::Role::Chomper)
            easel.mark(QRectF(cell.x, cell.y, 1 + reach, 1) & mapArea(), ink::Violet);
        else if (type.role == lawn::Role::Bomb)
            easel.mark(QRectF(cell.x - reach, cell.y - reach, 1 + 2 * reach, 1 + 2 * reach) & mapArea(), ink::Orange);
    }

    void paintLane(Easel& easel, int row, const lawn::Lane& lane) const {
        if (easel.overlays().routes && !lane.zombies.empty()) {
            std::vector<sim::Point> way;
            for (int x = sim::cellAt(lane.zombies.back().front.at.x); x >= 0; --x)
                way.push_back({x, row});
            easel.route(way, faded(ink::Red, 0.8), {0, 0.85});
        }
        for (const auto& [column, plant] : lane.plants)
            paintPlant(easel, {column, row}, plant);
        for (const lawn::Zombie& zombie : lane.zombies)
            paintZombie(easel, zombie);
        for (const lawn::Pea& pea : lane.peas) {
            const QPointF at = easel.placeOf(pea.shot.motion) - QPointF(0, 0.15);
            // It shows once it has left the muzzle.
            if (at.x() < cellsOf(pea.from) + 0.85)
                continue;
            easel.shadow(at + QPointF(0, 0.5), 0.09);
            easel.disc(at, 0.1, QColor(0x9b, 0xe8, 0x55), QColor(0x35, 0x6b, 0x35), 0.025);
            easel.disc(at - QPointF(0.03, 0.03), 0.03, faded(ink::White, 0.8));
        }
        if (lane.mower != lawn::Mower::Gone) {
            const double rattle = lane.mower == lawn::Mower::Rolling ? easel.wave(4) : 0;
            const QPointF at = easel.placeOf(lane.blade) - QPointF(0.48, 0.05);
            easel.shadow(at + QPointF(0.03, 0.36), 0.36);
            easel.sprite("mower", at, {0.9, 0.9}, {.degrees = 4 * rattle});
        }
    }

    void paintPlant(Easel& easel, sim::Point cell, const lawn::Plant& plant) const {
        const lawn::PlantType& type = plan().plants[plant.tool];
        const double health = double(plant.health.life) / double(type.life);
        const bool isWaiting = game().tick() < plant.readyAt;
        const double sway = easel.wave(110, cell.x * 0.23 + cell.y * 0.37);
        const double effort = easel.fading(plant.actedAt, 14);
        QString art = toQString(game().unlocks().tools()[plant.tool].kind);
        Pose pose{.degrees = 2.5 * sway - 7 * effort,
                  .scale = {1 + 0.08 * effort, 1 + 0.02 * sway - 0.06 * effort},
                  .pivot = {0.5, 0.88}};
        if (type.role == lawn::Role::Wall) {
            art += health <= 0.5 ? "-cracked" : "";
            pose.degrees /= 3;
        } else if (type.role == lawn::Role::Chomper && isWaiting) {
            art += "-full";
            pose.scale += QPointF(0.04, -0.04) * easel.wave(28);
        } else if (type.role == lawn::Role::Bomb) {
            const double burnt = 1 + easel.since(plant.readyAt) / double(type.period);
            pose.scale *= 0.85 + 0.4 * burnt * burnt;
            pose.wash = faded(ink::White, burnt * (0.3 + 0.3 * easel.wave(10)));
        } else if (type.role == lawn::Role::Sunflower) {
            pose.wash = faded(ink::Gold, 0.5 + easel.since(plant.readyAt) / 120);
        }
        pose.wash = easel.flashOf(plant.health, pose.wash);
        if (easel.overlays().ranges || cell == m_picked.cell)
            paintReach(easel, cell, type);
        easel.shadow(midpointOf(cell) + QPointF(0, 0.34), 0.34);
        easel.sprite(art, midpointOf(cell) - QPointF(0, 0.05), {1, 1}, pose);
        easel.lifeBar(midpointOf(cell) + QPointF(0, 0.44), 0.6, health);
    }

    void paintZombie(Easel& easel, const lawn::Zombie& zombie) const {
        const lawn::ZombieType& type = plan().zombies[zombie.type];
        const QPointF front = easel.placeOf(zombie.front);
        const double health = double(zombie.health.life) / double(type.life);
        const bool bites = zombie.activity == lawn::Activity::Attacking;
        const bool isDying = zombie.activity == lawn::Activity::Dying;
        easel.shadow(front + QPointF(0.27, 0.36), 0.3);
        paintPuppet(easel, front,
                    {.kind = type.kind,
                     .gait = bites ? 0.3 : std::sin(front.x() * 34 + zombie.id),
                     .lunge = bites ? 0.5 + 0.5 * easel.wave(42, zombie.id * 0.3) : 0,
                     .lean = isDying ? -9.0 : 0.0,
                     .wearsHat = health > 0.3,
                     .hasBothArms = !isDying,
                     .wash = easel.flashOf(zombie.health, faded(ink::Dark, isDying ? 0.25 : 0))});
        easel.lifeBar(front + QPointF(0.27, 0.44), 0.6, health);
        if (zombie.id == m_picked.unit)
            easel.mark(QRectF(front - QPointF(0.15, 0.5), QSizeF(0.8, 1)), ink::White);
    }
};

} // namespace

std::unique_ptr<GameView> makeLawnView(Playback& playback) {
    return std::make_unique<LawnView>(playback);
}

} // namespace tw
