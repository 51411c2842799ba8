#include "tests/sixth_game/beacon/rules.h"

#include "model/sim/bot.h"
#include "model/sim/referee.h"

namespace tw::sim::beacon {
namespace {

Findings check(const Description& level) {
    Findings findings = checkBounds(level);
    for (const char* needed : {"frog", "beacon"})
        if (!level.firstThing(needed))
            findings.push_back(thingMissing(needed));
    return findings;
}

class FrogBot final : public Bot {
public:
    std::vector<Input> decide(const Simulation& simulation) override {
        const auto& game = static_cast<const Game&>(simulation);
        const std::optional<Direction> way = game.plan().toBeacon.downhill(game.state().frog, Direction::Right);
        return {{.action = Hop, .facing = way.value_or(Direction::Right)}};
    }
};

std::unique_ptr<Bot> makeBot(const Description& /*level*/, const BotSetup& /*setup*/) {
    return std::make_unique<FrogBot>();
}

Judgement judge(const Description& level, Budget& /*budget*/) {
    const Game game(level, {});
    if (game.plan().toBeacon.distance(game.state().frog) <= game.state().hopsLeft)
        return {};
    return {Obstacle{phrase("The %1 is more than %2 hops away", Name{"beacon", true}, game.state().hopsLeft)}};
}

Standing standing(const Simulation& simulation) {
    const auto& game = static_cast<const Game&>(simulation);
    return {.life = game.state().hopsLeft, .left = game.plan().toBeacon.distance(game.state().frog)};
}

const Referee referee{.judge = judge, .standing = standing, .life = "Hops"};

} // namespace

Plan::Plan(const Description& level)
    : ground(level.terrain.grid<Tile>(std::array<std::string_view, 2>{"", "stone"})),
      beacon(level.firstCellOf("beacon").value_or(Point())), toBeacon(ground.size(), beacon, [this](Point cell) {
          return ground[cell] == Tile::Open ? 1 : DistanceField::Impassable;
      }) {}

Refusal Game::refusalOf(const Input& input) const {
    if (input.action != Hop)
        return Refusal::NotInThisGame;
    const bool isOpen = plan().ground.valueOr(m_state.frog.moved(input.facing), Tile::Stone) == Tile::Open;
    return isOpen ? Refusal::None : Refusal{"The frog cannot land there"};
}

void Game::perform(const Input& input) {
    m_state.frog = m_state.frog.moved(input.facing);
    --m_state.hopsLeft;
}

void Game::advance() {
    if (m_state.frog == plan().beacon)
        finish(Outcome::Won);
    else if (m_state.hopsLeft <= 0)
        finish(Outcome::Lost);
}

const Rules rules{.game = "beacon",
                  .inputs = {{Hop, {Input::Part::Facing}}},
                  .check = check,
                  .start = startGame<Game>,
                  .bot = makeBot,
                  .referee = &referee,
                  .presentation = &presentation};

} // namespace tw::sim::beacon
