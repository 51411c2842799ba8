#pragma once

#include "model/sim/motion.h"
#include "model/sim/simulation.h"

// What a game can say about a level without playing it, and about a run while it is played.
namespace tw::sim {

/// Work that may still be done, in units of about one tick. Counting work makes results repeat on any machine.
class Budget {
public:
    /// `stops` is asked now and then, and ends the work early.
    explicit Budget(int64_t work, std::function<bool()> stops = {}) : m_work(work), m_stops(std::move(stops)) {}

    /// False once nothing is left.
    bool spend(int64_t work) {
        constexpr int64_t askEvery = 512;
        m_spent += work;
        if (m_stops && !m_stopped && m_spent >= m_nextAsk) {
            m_nextAsk = m_spent + askEvery;
            m_stopped = m_stops();
        }
        return !isOver();
    }
    bool isOver() const { return m_stopped || m_spent >= m_work; }
    int64_t spent() const { return m_spent; }

private:
    int64_t m_work;
    std::function<bool()> m_stops;
    int64_t m_spent = 0;
    int64_t m_nextAsk = 0;
    bool m_stopped = false;
};

/// A reason why no inputs at all can win.
struct Obstacle {
    Phrase reason;
    int stage = 1;
};

struct Judgement {
    std::optional<Obstacle> obstacle;
    /// What a search expects to win. It proves nothing until it is replayed.
    std::vector<Input> inputs;
    std::optional<Amount> par; ///< The best score found.
};

struct Standing {
    static constexpr int Whole = 1000;

    Amount life = 0;
    Amount funds = 0;
    int ease = Whole; ///< How far the player is from trouble, from 0 to Whole.
    int64_t left = 0; ///< What is still to be done for a win, such as enemies to beat.
    std::vector<Vec> traffic;
    /// Whether the game is getting nearer to an end, although `left` stays: a wave is awaited, or an enemy walks or is
    /// hurt.
    bool isUnderWay = false;
    /// How long the longest way takes, in a game whose units may also move without getting anywhere.
    Tick longestWay = 0;
};

struct Referee {
    /// Bounds and searches, for a level that can start. An obstacle must be certain.
    Judgement (*judge)(const Description&, Budget&) = nullptr;
    Standing (*standing)(const Simulation&) = nullptr;
    /// What the life and the funds of a Standing count.
    std::string_view life = translatable("Life");
    std::string_view funds = translatable("Money");
    /// Whether a fresh bot can take over a game in the middle, so that a search can go back and try again.
    bool botsTakeOver = false;
    /// For a `judge` that searches so widely that bots would add nothing: what to say when it has found no win.
    std::string_view searchFoundNothing;
    /// For a `judge` that gives a par: that figure, as %1, with its unit.
    std::string_view par = "%1";
};

inline bool wasJustHurt(const Health& health, const Simulation& game) {
    return game.tick() - health.hurtAt <= TicksPerSecond;
}

/// The product of two numbers that are not negative, or MostAmount if that is less.
constexpr Amount cappedProduct(Amount a, Amount b) {
    return b != 0 && a > MostAmount / b ? MostAmount : a * b;
}

/// The rows of the table `waves` by their wave, in order.
inline std::map<int, std::vector<const Record*>> rowsByWave(const Description& level) {
    std::map<int, std::vector<const Record*>> waves;
    for (const Row& row : level.table("waves"))
        waves[int(row.values.whole("wave"))].push_back(&row.values);
    return waves;
}

/// Whether a wave may come while an earlier one is still there.
inline bool wavesOverlap(const Description& level) {
    return std::ranges::any_of(level.table("waves"), [](const Row& row) { return row.values.has("start"); });
}

/// The one of `types` that a row of the table `waves` brings on, found as Waves finds it.
template <typename Type>
const Type& enemyOf(const std::vector<Type>& types, const Record& wave) {
    const auto found = std::ranges::find(types, wave.text("enemy"), &Type::name);
    return found == types.end() ? types.front() : *found;
}

} // namespace tw::sim
