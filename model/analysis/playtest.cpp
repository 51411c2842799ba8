#include "model/analysis/playtest.h"

#include "model/analysis/bot_run.h"
#include "model/level/parallel.h"
#include "model/play/wording.h"

#include <cmath>
#include <mutex>

namespace tw {
namespace {

void add(Tally& sum, const Tally& more) {
    sum = {sum.runs + more.runs, sum.wins + more.wins, sum.ticksToWin + more.ticksToWin, sum.cutOff + more.cutOff};
}

/// Only whole numbers are summed, so the order in which runs finish makes no difference.
void add(PlaytestReport& sum, const PlaytestReport& more) {
    add(sum.all, more.all);
    for (size_t skill = 0; skill < sum.bySkill.size(); ++skill)
        add(sum.bySkill[skill], more.bySkill[skill]);
    for (const auto& [stage, tally] : more.stages) {
        StageTally& into = sum.stages[stage];
        into = {into.runs + tally.runs, into.losses + tally.losses, sim::capped(into.life + tally.life),
                sim::capped(into.funds + tally.funds), into.cutOff + tally.cutOff};
    }
    for (size_t kind = 0; kind < sum.heat.size(); ++kind)
        for (const auto& [cell, count] : more.heat[kind])
            sum.heat[kind][cell] += count;
    sum.strain += more.strain;
}

void addHeat(PlaytestReport& report, const BotRun& run, sim::Tick since) {
    for (const sim::Vec at : run.standing().traffic)
        ++report.heat[size_t(Heat::Traffic)][sim::cellAt(at)];
    const std::vector<sim::Event>& events = run.game().events();
    for (const sim::Event& event :
         std::span(std::ranges::lower_bound(events, since, {}, &sim::Event::tick), events.end())) {
        using enum sim::Event::Kind;
        if (event.at && (event.kind == Killed || event.kind == Fell))
            ++report.heat[size_t(Heat::Deaths)][sim::cellAt(*event.at)];
        else if (event.at && (event.kind == Hit || event.kind == Blast || event.kind == BaseHurt))
            ++report.heat[size_t(Heat::Damage)][sim::cellAt(*event.at)];
    }
}

PlaytestReport oneRun(const Playable& level, sim::Skill skill, uint32_t seed, const std::function<bool()>& stops) {
    constexpr int whole = sim::Standing::Whole;
    sim::Budget budget(60'000'000, stops);
    BotRun run(level, level.start({.seed = seed}), level.bots(skill, seed));
    const int64_t toDo = std::max<int64_t>(1, run.standing().left);
    PlaytestReport report;
    int ease = run.standing().ease;
    for (sim::Tick since = 0; run.playSlice(budget); since = run.game().tick()) {
        addHeat(report, run, since);
        ease = std::min(ease, run.standing().ease);
        report.stages[run.game().stage()] = {1, 0, run.standing().life, run.standing().funds};
    }
    const bool isLost = !run.isWon() && !run.isCutOff();
    report.stages[run.game().stage()] = {1, isLost, run.standing().life, run.standing().funds, run.isCutOff()};
    report.all = report.bySkill[size_t(skill)] = {1, run.isWon(), run.isWon() ? run.game().tick() : 0, run.isCutOff()};
    if (!run.isCutOff())
        report.strain = run.isWon() ? whole - ease : whole + whole * run.standing().left / toDo;
    return report;
}

} // namespace

std::pair<double, double> Tally::interval() const {
    const int games = ended();
    if (games == 0)
        return {0, 1};
    constexpr double z = 1.96;
    const double middle = wins + z * z / 2;
    const double spread = z * std::sqrt(winRate() * (games - wins) + z * z / 4);
    return {wins == 0 ? 0 : (middle - spread) / (games + z * z),
            wins == games ? 1 : (middle + spread) / (games + z * z)};
}

PlaytestReport playtest(const Playable& level, const PlaytestOptions& options) {
    PlaytestReport report;
    std::mutex mutex;
    const auto play = [&](size_t index) {
        if (options.stops && options.stops())
            return;
        const PlaytestReport run = oneRun(level, sim::AllSkills[index % sim::AllSkills.size()],
                                          options.firstSeed + uint32_t(index), options.stops);
        const std::scoped_lock lock(mutex);
        add(report, run);
        if (options.onRun)
            options.onRun();
    };
    forEachInParallel(options.runs, play, options.threads);
    return report;
}

QString PlaytestWording::faultOf(const Playable& playable, const Level& level) {
    for (const Problem& problem : playable.problems())
        if (problem.preventsPlay)
            return Wording::of(problem, level);
    return playable.start()->lastStage() == 0 ? tr("A sandbox cannot be won: add a wave or a goal") : QString();
}

QString PlaytestWording::of(sim::Skill skill) {
    return sim::bySkill(skill, tr("Novice"), tr("Average"), tr("Expert"));
}

QString PlaytestWording::of(const Tally& tally) {
    if (tally.cutOff > 0 && tally.ended() == 0)
        return tr("%1 cut off").arg(tally.cutOff);
    const auto percent = [](double share) { return QString::number(qRound(share * 100)); };
    const auto [low, high] = tally.interval();
    const QString rate = tr("won %1% (%2–%3%)").arg(percent(tally.winRate()), percent(low), percent(high));
    const QString ended = tally.wins == 0 ? rate : tr("%1, in %2").arg(rate, Wording::clock(tally.meanTicksToWin()));
    return tally.cutOff == 0 ? ended : tr("%1; %2 cut off").arg(ended).arg(tally.cutOff);
}

} // namespace tw
