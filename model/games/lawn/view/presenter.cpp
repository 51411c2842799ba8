#include "model/games/lawn/rules.h"
#include "model/games/lawn/view/scene.h"
#include "model/present/presentation.h"

namespace tw::sim::lawn {
namespace {

/// The shovel is no row of the tools, and no row can have this name.
const std::string Shovel(1, '\0');

std::string_view nameOf(Activity activity) {
    switch (activity) {
    case Activity::Walking: return translatable("Walking");
    case Activity::Attacking: return translatable("Attacking");
    case Activity::Dying: return translatable("Dying");
    case Activity::Idle: break;
    }
    return translatable("Idle");
}

class LawnPresenter final : public PresenterOf<Game> {
public:
    using PresenterOf::PresenterOf;

    Framing framing() const override {
        const Area bounds = mapArea().grown({1, 0.4}, {0.8, 0.2});
        return {bounds, bounds.size.atMost({32, 16}), mapArea().centre()};
    }

    void paint(Easel& easel) override { paintScene(easel, game(), m_hand, offer()); }

    std::vector<Readout> readouts() const override {
        return {{Picture::shared("sun"), say("Sun"), figure(state().sun)},
                {Picture::shared("skull"), say("Zombies left"), figure(state().waves.left())},
                stageReadout(say("Wave")),
                timeReadout()};
    }

    std::vector<Card> cards() const override {
        std::vector<Card> cards = toolCards([this](int tool, Card& card) {
            const PlantType& type = plan().plants[tool];
            const Tick wait = state().cardReadyAt[tool] - game().tick();
            card.price = figure(type.cost);
            card.affordable = type.cost <= state().sun;
            card.wait = wait > 0 ? double(wait) / double(type.cooldown) : 0;
        });
        cards.push_back({.tool = Shovel, .art = art("shovel"), .label = say("Shovel"), .help = say("Digs up a plant")});
        return cards;
    }

    std::optional<Inspection> inspection() const override {
        for (const Lane& lane : state().lanes)
            for (const Zombie& zombie : lane.zombies)
                if (zombie.id == m_hand.picked.unit)
                    return inspectionOf(zombie);
        const std::optional<Point> cell = m_hand.picked.cell;
        const Plant* plant = cell ? state().findPlant(*cell) : nullptr;
        if (!cell || !plant)
            return std::nullopt;
        return Inspection{art(toolAt(plant->tool).kind),
                          labelOf(toolAt(plant->tool).name),
                          {{say("Life"), words().share(plant->health.life, plan().plants[plant->tool].life)},
                           {say("Ready in"), words().seconds(std::max<Tick>(0, plant->readyAt - game().tick()))}},
                          {{say("Dig Up"), {.action = Action::Remove, .cell = *cell}}}};
    }

    std::string hint() const override {
        return say("Pick a card, and click the lawn to plant it. Sunflowers pay for the rest. Each mower saves its "
                   "lane once.");
    }

    std::string verdict() const override {
        return game().outcome() == Outcome::Won ? say("The house is safe.")
                                                : say("A zombie reached the house in wave %1.", game().stage());
    }

    bool press(Spot place) override {
        const int64_t refusedBefore = game().refused();
        const bool planted = Presenter::press(place);
        // The card now cools down, so it would be of no use in the hand.
        if (planted && game().refused() == refusedBefore)
            cancel();
        return planted;
    }

private:
    Input inputAt(Point cell) const override {
        return m_hand.tool == Shovel ? Input{.action = Action::Remove, .cell = cell} : Presenter::inputAt(cell);
    }

    Hand::Pick pickAt(Spot place) const override {
        const Point cell = cellUnder(place);
        if (cell.y >= 0 && cell.y < int(state().lanes.size()))
            for (const Zombie& zombie : state().lanes[cell.y].zombies)
                if (std::abs(cellsOf(zombie.front.at.x) + 0.25 - place.x) < 0.3)
                    return {.unit = zombie.id};
        return {.cell = cell};
    }

    Inspection inspectionOf(const Zombie& zombie) const {
        const ZombieType& type = plan().zombies[zombie.type];
        return {art(type.kind),
                labelOf(type.name),
                {{say("State"), say(nameOf(zombie.activity))},
                 {say("Life"), words().share(zombie.health.life, type.life)},
                 {say("Speed"), words().speed(type.speed)},
                 {say("Cells to go"), figure(cellsOf(zombie.front.at.x))}}};
    }

    EffectStyle effectStyle() const override { return {.size = 0.8, .debris = ink::Green, .sparks = opaque(0xb4f06a)}; }

    void paintEvent(Easel& easel, const Event& event) const override {
        Event shown = event;
        if (event.kind == Event::Kind::Killed && event.at) {
            if (const double left = easel.fading(event.tick, 55); left > 0)
                paintFall(easel, cellsOf(*event.at), left);
            return;
        }
        if (event.kind == Event::Kind::Hit && event.at)
            shown.at = *event.at - Vec{0, CellLength / 6};
        if (event.kind == Event::Kind::Earned) {
            shown.at = event.at.value_or(Vec{plan().rightEdge() / 2, CellLength / 2});
            const double left = easel.fading(event.tick, 70);
            const double flown = std::pow(1 - left, 4);
            const Spot from = cellsOf(*shown.at) - Spot(0, 0.35 * (1 - left));
            const Spot purse = easel.camera().toCells({easel.camera().view().size.x / 8, -30});
            if (left > 0)
                easel.sprite(Picture::shared("sun"), from + (purse - from) * flown, {0.6, 0.48},
                             {.degrees = 200 * left});
        }
        Presenter::paintEvent(easel, shown);
    }
};

} // namespace

const Presentation presentation{makePresenter<LawnPresenter>};

} // namespace tw::sim::lawn
