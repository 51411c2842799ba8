#include "model/games/tanks/enemy_driver.h"
#include "model/games/tanks/rules.h"
#include "model/games/tanks/view/key_legend.h"
#include "model/games/tanks/view/scene.h"
#include "model/games/tanks/view/tank_keys.h"
#include "model/present/presentation.h"

namespace tw::sim::tanks {
namespace {

std::string_view nameOf(Mood mood) {
    switch (mood) {
    case Mood::Wandering: return translatable("Wandering");
    case Mood::Hunting: return translatable("Hunting");
    case Mood::Raiding: return translatable("Raiding the base");
    case Mood::Arriving: break;
    }
    return translatable("Arriving");
}

class TanksPresenter final : public PresenterOf<Game> {
public:
    using PresenterOf::PresenterOf;

    Framing framing() const override {
        const Area bounds = mapArea().grown(0.6);
        Spot sum;
        for (const Player& player : state().players)
            sum = sum + cellsOf(middleOf(player.tank.motion.at));
        return {bounds, bounds.size.atMost({72, 54}), sum / double(state().players.size())};
    }

    void paint(Easel& easel) override { paintScene(easel, game(), m_hand.picked.unit); }

    std::vector<Readout> readouts() const override {
        std::vector<Readout> readouts;
        for (const Player& player : state().players) {
            std::string lives = std::to_string(player.lives);
            for (int star = 0; star < player.stars; ++star)
                lives += star == 0 ? " ★" : "★";
            readouts.push_back({art(artOf(player)), say("Lives"), lives});
        }
        if (!state().waves.isSandbox())
            readouts.push_back({art("basic"), say("Enemies"), figure(state().waves.left())});
        readouts.push_back({Picture::shared("star"), say("Score"), figure(state().score)});
        readouts.push_back(stageReadout(say("Wave")));
        return readouts;
    }

    std::optional<Inspection> inspection() const override {
        for (const Player& player : state().players)
            if (player.tank.id == m_hand.picked.unit)
                return inspectionOf(player);
        for (const Enemy& enemy : state().enemies)
            if (enemy.tank.id == m_hand.picked.unit)
                return inspectionOf(enemy);
        return std::nullopt;
    }

    std::string hint() const override { return say("Guard the base. Glowing tanks drop a power-up. Space pauses."); }

    std::string verdict() const override {
        if (game().outcome() == Outcome::Won)
            return say("The base stands. Score: %1", figure(state().score));
        return state().baseStands ? say("No tank is left.") : say("The base was hit.");
    }

    Panel* panel() override { return &m_legend; }
    bool keyDown(const KeyPress& pressed) override { return m_keys.press(pressed.key); }
    void keyUp(Key key) override { m_keys.release(key); }
    void focusLost() override { m_keys.releaseAll(); }
    void beforeStep(const Simulation& ahead) override { m_keys.giveInputs(static_cast<const Game&>(ahead)); }
    void jumped() override { m_keys.standBack(); }

private:
    Hand::Pick pickAt(Spot place) const override {
        Hand::Pick pick;
        state().forEachTank([&](const Tank& tank) {
            if (Area(cellsOf(tank.motion.at), TankSize).contains(place))
                pick.unit = tank.id;
        });
        return pick;
    }

    EffectStyle effectStyle() const override { return {.size = 2, .debris = opaque(0xd9683f), .fiery = true}; }

    Inspection::Fact placeFact(const Tank& tank) const {
        return {say("Place"), say("%1, %2", figure(cellsOf(tank.motion.at.x)), figure(cellsOf(tank.motion.at.y)))};
    }

    Inspection inspectionOf(const Player& player) const {
        return {art(artOf(player)),
                say("Player %1", player.number),
                {{say("Lives"), figure(player.lives)},
                 {say("Stars"), figure(player.stars)},
                 {say("Shield"), words().seconds(std::max<Tick>(0, player.shieldedUntil - game().tick()))},
                 placeFact(player.tank)}};
    }

    Inspection inspectionOf(const Enemy& enemy) const {
        const EnemyType& type = plan().enemies[enemy.type];
        return {art(type.kind),
                labelOf(type.name),
                {{say("State"), say(nameOf(moodOf(plan(), enemy, game().tick())))},
                 {say("Life"), words().share(enemy.tank.health.life, type.life)},
                 {say("Speed"), words().speed(type.speed)},
                 {say("Power-up"), enemy.carrier ? say("Yes") : say("No")},
                 placeFact(enemy.tank)}};
    }

    TankKeys m_keys{m_shell};
    KeyLegend m_legend{m_shell};
};

} // namespace

const Presentation presentation{makePresenter<TanksPresenter>};

} // namespace tw::sim::tanks
