#include "model/analysis/solve.h"

#include "model/analysis/bot_run.h"
#include "model/play/wording.h"
#include "model/sim/random.h"
#include "model/sim/timeline.h"

namespace tw {
namespace {

/// The inputs as a replay, if they win a fresh game.
std::optional<Replay> proofOf(const Playable& level, std::vector<sim::Input> inputs, sim::Tick until,
                              const std::function<bool()>& stops) {
    const auto game = level.start();
    while (!game->isOver() && game->tick() < until && !(stops && stops()))
        sim::playUntil(*game, inputs, game->tick() + 4 * sim::TicksPerSecond);
    if (game->outcome() != sim::Outcome::Won)
        return std::nullopt;
    return Replay::of(level, {}, std::move(inputs), *game);
}

/// Bots with other tastes try again and again, from the start or from a moment of the run that came furthest.
class BotSearch {
public:
    BotSearch(const Playable& level, sim::Budget& budget)
        : m_level(level), m_budget(budget), m_start(level.start()), m_bytes(m_start->bytes()) {}

    std::optional<BotRun> findWin() {
        constexpr int attemptCost = 5000;
        for (uint32_t attempt = 1; m_budget.spend(attemptCost); ++attempt) {
            const bool goesBack = !m_moments.empty() && attempt > 4 && !m_random.oneIn(4);
            // Mostly a little way back, now and then a long way.
            const int count = int(m_moments.size());
            const int kept = goesBack ? count - m_random.below(1 + m_random.below(count)) : 0;
            std::vector<Moment> moments(m_moments.begin(), m_moments.begin() + kept);
            BotRun run(m_level, (goesBack ? *moments.back().game : *m_start).snapshot(),
                       m_level.bots(attempt % 4 == 0 ? sim::Skill::Average : sim::Skill::Expert, attempt),
                       {m_inputs.begin(), m_inputs.begin() + (goesBack ? moments.back().inputs : 0)});
            m_budget.spend(std::ssize(run.inputs()) / 2 + costOfACopy());
            play(run, moments);
            m_hasEndedARun |= !m_budget.isOver();
            if (run.isWon())
                return run;
            if (run.standing().left <= m_leastLeft) {
                m_leastLeft = run.standing().left;
                m_furthestStage = run.game().stage();
                m_moments = std::move(moments);
                m_inputs = run.inputs();
            }
        }
        return std::nullopt;
    }
    int furthestStage() const { return m_furthestStage; }
    /// False if the work ran out in the very first.
    bool hasEndedARun() const { return m_hasEndedARun; }

private:
    struct Moment {
        std::shared_ptr<const sim::Simulation> game;
        ptrdiff_t inputs = 0; ///< How many were given by then.
    };

    int64_t costOfACopy() const { return int64_t(m_bytes) / 512; }

    void play(BotRun& run, std::vector<Moment>& moments) {
        constexpr sim::Tick between = 8 * sim::TicksPerSecond;
        constexpr size_t mostBytes = 32 << 20;
        const size_t most = m_level.rules().referee->botsTakeOver ? std::min<size_t>(200, mostBytes / m_bytes) : 0;
        for (int64_t left = -1; run.playSlice(m_budget);) {
            if (run.game().tick() % between != 0 || run.game().isOver() || moments.size() >= most)
                continue;
            if (left == run.standing().left)
                continue;
            left = run.standing().left;
            moments.push_back({run.game().snapshot(), std::ssize(run.inputs())});
            m_budget.spend(costOfACopy());
        }
    }

    const Playable& m_level;
    sim::Budget& m_budget;
    std::unique_ptr<const sim::Simulation> m_start; ///< Copying it is far quicker than planning a large level again.
    size_t m_bytes;
    bool m_hasEndedARun = false;
    sim::Random m_random{1, "search"};
    int64_t m_leastLeft = INT64_MAX;
    int m_furthestStage = 1;
    std::vector<Moment> m_moments;
    std::vector<sim::Input> m_inputs;
};

} // namespace

Solution solve(const Level& level, const SolveOptions& options) {
    const Playable playable(level);
    for (const Problem& problem : playable.problems())
        if (problem.preventsPlay)
            return {Verdict::Unwinnable, SolveWording::tr("It cannot start. %1").arg(Wording::of(problem, level))};
    if (playable.start()->lastStage() == 0)
        return {Verdict::Unwinnable, SolveWording::tr("It is a sandbox, which runs on for ever: add a wave or a goal")};

    sim::Budget budget(options.work, options.stops);
    const sim::Referee& referee = *playable.rules().referee;
    const sim::Judgement judgement = referee.judge(playable.description(), budget);
    Solution solution{.obstacle = judgement.obstacle, .par = judgement.par};
    if (judgement.par)
        solution.parText = Wording::of(sim::phrase(referee.par, *judgement.par));
    const bool hasSearched = !referee.searchFoundNothing.empty();
    BotSearch search(playable, budget);
    if (!judgement.inputs.empty())
        solution.proof = proofOf(playable, judgement.inputs, sim::LongestRun, {});
    else if (const auto run = judgement.obstacle || hasSearched ? std::nullopt : search.findWin())
        solution.proof = proofOf(playable, run->inputs(), run->game().tick(), options.stops);

    solution.work = budget.spent();
    if (judgement.obstacle) {
        solution.verdict = Verdict::Unwinnable;
        solution.reason = Wording::of(judgement.obstacle->reason, level);
    } else if (solution.proof) {
        solution.verdict = Verdict::Winnable;
        solution.reason = SolveWording::tr("A bot won it in %1").arg(Wording::clock(solution.proof->origin->lastTick));
    } else if (options.stops && options.stops()) {
        solution.reason = SolveWording::tr("Time ran out before a win was found");
    } else if (hasSearched) {
        solution.reason = Wording::of(sim::Phrase{referee.searchFoundNothing});
    } else if (!search.hasEndedARun()) {
        solution.reason = SolveWording::tr("The first game was cut off at stage %1, when the work ran out")
                              .arg(search.furthestStage());
    } else {
        solution.reason =
            SolveWording::tr("No bot got past stage %1, but a win is not ruled out").arg(search.furthestStage());
    }
    return solution;
}

QString idOf(Verdict verdict) {
    return verdict == Verdict::Winnable ? "winnable" : verdict == Verdict::Unwinnable ? "unwinnable" : "unknown";
}

QString SolveWording::of(Verdict verdict) {
    return verdict == Verdict::Winnable     ? tr("Winnable")
           : verdict == Verdict::Unwinnable ? tr("Unwinnable")
                                            : tr("Unknown");
}

} // namespace tw
