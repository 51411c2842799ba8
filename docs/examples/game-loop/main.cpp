// A game loop around Tilewright's simulation, which replays the run that a pack holds.
#include <model/pack/pack.h>

#include <chrono>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <thread>

namespace {

namespace sim = tw::sim;
using Clock = std::chrono::steady_clock;
using Ticks = std::chrono::duration<double, std::ratio<1, sim::TicksPerSecond>>;

constexpr std::chrono::milliseconds FrameTime{16};

/// Stands in for a renderer. A real one reads `state()` of the game's own class, such as sim::defense::Game.
void draw(const sim::Simulation& game) {
    std::cerr << "\rtick " << game.tick();
    for (const sim::Stat& stat : game.stats())
        if (stat.group.empty())
            std::cerr << "  " << stat.name << ' ' << (stat.isLength ? stat.value / sim::CellLength : stat.value);
    std::cerr << "    ";
}

/// Frames come when they can, and each plays the whole ticks that are due by then. So the result is the same at any
/// frame rate and speed.
void replay(sim::Simulation& game, const tw::Pack::Run& run, double speed) {
    auto next = run.inputs.begin();
    // A real game applies its player's keys and clicks here.
    const auto applyInputs = [&] {
        for (; next != run.inputs.end() && next->tick == game.tick(); ++next)
            game.apply(*next);
    };
    const auto isRunning = [&] { return !game.isOver() && game.tick() < run.lastTick; };

    const Clock::time_point began = Clock::now();
    applyInputs();
    while (isRunning()) {
        std::this_thread::sleep_for(FrameTime);
        const Ticks due = (Clock::now() - began) * speed;
        while (isRunning() && Ticks(game.tick() + 1) <= due) {
            game.step();
            applyInputs();
        }
        draw(game);
    }
    std::cerr << '\n';
}

} // namespace

int main(int argc, char** argv) {
    const double speed = argc == 3 ? std::strtod(argv[2], nullptr) : 1;
    if (argc < 2 || argc > 3 || !(speed > 0)) {
        std::cerr << "Usage: game-loop PACK [SPEED]\n";
        return 2;
    }
    try {
        const tw::Pack pack = tw::Pack::load(argv[1]);
        if (!pack.run)
            throw tw::PackError("it holds no run; pack it with --inputs");
        const std::unique_ptr<sim::Simulation> game = pack.start(pack.run->start);
        replay(*game, *pack.run, speed);

        const char* outcome = !game->isOver() ? "running" : game->outcome() == sim::Outcome::Won ? "won" : "lost";
        std::cout << outcome << " at tick " << game->tick() << ", hash " << std::hex << std::setfill('0')
                  << std::setw(16) << game->hash() << '\n';
    } catch (const tw::PackError& error) {
        std::cerr << argv[1] << ": " << error.what() << '\n';
        return 1;
    }
}
