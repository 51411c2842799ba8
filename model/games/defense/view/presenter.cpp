#include "model/games/defense/rules.h"
#include "model/games/defense/view/scene.h"
#include "model/present/presentation.h"

namespace tw::sim::defense {
namespace {

class DefensePresenter final : public PresenterOf<Game> {
public:
    using PresenterOf::PresenterOf;

    Framing framing() const override {
        const Area bounds = mapArea().grown({0.3, 0.5}, {0.3, 0.3});
        return {bounds, bounds.size.atMost({64, 44}), mapArea().centre()};
    }

    void paint(Easel& easel) override { paintScene(easel, game(), m_hand, offer()); }

    std::vector<Readout> readouts() const override {
        return {{Picture::shared("heart"), say("Life"), figure(state().base.life)},
                {Picture::shared("coin"), say("Money"), figure(state().money)},
                {Picture::shared("star"), say("Score"), figure(state().score)},
                stageReadout(say("Wave")),
                timeReadout()};
    }

    std::vector<Card> cards() const override {
        return toolCards([this](int tool, Card& card) {
            card.price = figure(plan().towers[tool].cost);
            card.affordable = plan().towers[tool].cost <= state().money;
        });
    }

    std::optional<Inspection> inspection() const override {
        if (const Enemy* enemy = state().findEnemy(m_hand.picked.unit))
            return inspectionOf(*enemy);
        const auto tower = m_hand.picked.cell ? state().towers.find(*m_hand.picked.cell) : state().towers.end();
        if (tower == state().towers.end())
            return std::nullopt;
        return inspectionOf(tower->first, tower->second);
    }

    std::string hint() const override {
        return say("Pick a tower, and click open ground to build it. Click a tower to upgrade or sell it. Right-click "
                   "puts the card down.");
    }

    std::string verdict() const override {
        return game().outcome() == Outcome::Won ? say("The base held, with %1 life left.", figure(state().base.life))
                                                : say("The base fell in wave %1.", game().stage());
    }

    bool press(Spot place) override {
        if (state().towers.contains(cellUnder(place)))
            m_hand.tool.clear();
        return Presenter::press(place);
    }

    bool keyDown(const KeyPress& pressed) override {
        if (!m_hand.picked.cell || (pressed.key != Key{'U'} && pressed.key != Key{'S'}))
            return Presenter::keyDown(pressed);
        m_shell.give({.action = pressed.key == Key{'U'} ? Upgrade : Sell, .cell = *m_hand.picked.cell});
        return true;
    }

private:
    Hand::Pick pickAt(Spot place) const override {
        for (const Enemy& enemy : state().enemies)
            if ((cellsOf(enemy.motion.at) - place).length() < 0.5)
                return {.unit = enemy.id};
        return {.cell = cellUnder(place)};
    }

    EffectStyle effectStyle() const override { return {.noticeTicks = double(plan().noticeTime)}; }

    Inspection inspectionOf(const Enemy& enemy) const {
        const EnemyType& type = plan().enemies[enemy.type];
        return {art(type.kind),
                labelOf(type.name),
                {{say("Life"), words().share(enemy.health.life, type.life)},
                 {say("Speed"), words().speed(type.speed * (100 - enemy.slow) / 100)},
                 {say("Cells to go"), figure(std::ceil(cellsOf(enemy.toGo)))},
                 {say("Damage"), figure(type.damage)},
                 {say("Bounty"), figure(type.bounty)}}};
    }

    Inspection inspectionOf(Point cell, const Tower& tower) const {
        const std::string upgrade = tower.upgrades < plan().upgrades
                                        ? say("Upgrade for %1 (U)", figure(game().upgradePriceOf(tower)))
                                        : say(FullyUpgraded.reason);
        return {art(toolAt(tower.tool).kind),
                labelOf(toolAt(tower.tool).name),
                {{say("Upgrades"), words().share(tower.upgrades, plan().upgrades)},
                 {say("Damage"), figure(game().damageOf(tower))},
                 {say("Range"), figure(cellsOf(plan().towers[tower.tool].range))},
                 {say("Reload"), words().seconds(plan().towers[tower.tool].reload)}},
                {{upgrade, {.action = Upgrade, .cell = cell}},
                 {say("Sell for %1 (S)", figure(game().refundOf(tower))), {.action = Sell, .cell = cell}}}};
    }
};

} // namespace

const Presentation presentation{makePresenter<DefensePresenter>};

} // namespace tw::sim::defense
