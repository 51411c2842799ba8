#include "app/commands/commands.h"
#include "app/commands/game_level.h"
#include "app/commands/interruptions.h"
#include "app/commands/play_shared.h"

#include "model/play/replay.h"
#include "model/play/timeline.h"
#include "model/play/wording.h"

namespace tw::cli {
namespace {

struct Play {
    Q_DECLARE_TR_FUNCTIONS(Play)
};

void checkPlayArguments(const QCommandLineParser& arguments) {
    if (arguments.isSet("join") && (arguments.isSet("host") || !arguments.positionalArguments().isEmpty()))
        throw UsageError(Play::tr("--join takes no level and no --host: the level comes from the host."));
    if (!arguments.isSet("join") && arguments.positionalArguments().size() != 1)
        throw UsageError(Play::tr("Name one level."));
    if (arguments.isSet("inputs") + arguments.isSet("program") + arguments.isSet("bot") > 1)
        throw UsageError(Play::tr("Give only one of --inputs, --program and --bot."));
    if (arguments.isSet("skill") && !arguments.isSet("bot"))
        throw UsageError(Play::tr("--skill is for --bot."));
    if (arguments.isSet("program"))
        if (const QString fault = Replay::programFault(arguments.value("program")); !fault.isEmpty())
            throw UsageError("--program: " + fault);
    if (overwrites(arguments.value("record"), arguments.positionalArguments().value(0)))
        throw UsageError(Play::tr("--record would overwrite the level."));
}

sim::Skill skillOption(const QCommandLineParser& arguments) {
    const std::string name = arguments.isSet("skill") ? arguments.value("skill").toStdString() : "expert";
    if (std::ranges::count(sim::SkillNames, name) == 0)
        throw UsageError(Play::tr("--skill takes novice, average or expert."));
    return sim::named<sim::Skill>(sim::SkillNames, name);
}

Replay replayFrom(const QCommandLineParser& arguments, const Playable& level) {
    Replay replay = namedReplay(arguments, level).value_or(Replay());
    if (arguments.isSet("program")) {
        if (level.rules().game != "dig")
            throw UsageError(Play::tr("--program is for Dig levels."));
        replay.inputs = {{.action = sim::Action::Run, .program = arguments.value("program").toStdString()}};
    }
    if (arguments.isSet("seed"))
        replay.start.seed = wholeOption(arguments, "seed", 0, 0, UINT32_MAX);
    replay.start.stage = int(wholeOption(arguments, "stage", replay.start.stage, 1, INT32_MAX));
    if (arguments.isSet("funds")) {
        if (level.rules().fundsSetting.empty())
            throw UsageError(Play::tr("--funds is for games with money or sun."));
        replay.start.funds = wholeOption(arguments, "funds", 0, 0, sim::MostAmount);
    }
    return replay;
}

/// Plays as sim::playUntil does, and says why the first few inputs were refused.
void playAloud(sim::Simulation& game, std::span<const sim::Input> inputs, sim::Tick until) {
    constexpr int mostTold = 20;
    while (game.tick() < until && !game.isOver() && game.refused() < mostTold) {
        const sim::Tick tick = game.tick();
        const int64_t refusedBefore = game.refused();
        sim::playUntil(game, inputs, tick + 1);
        if (game.refused() == refusedBefore)
            continue;
        for (int64_t told = refusedBefore; const sim::Event& event : game.events())
            if (event.kind == sim::Event::Kind::Refused && event.tick == tick && told++ < mostTold)
                printProblem(
                    Play::tr("Refused at tick %1: %2").arg(tick).arg(Wording::of(sim::Refusal(event.subject))));
    }
    sim::playUntil(game, inputs, until);
}

void printStats(const QJsonObject& stats, const QString& prefix = {}) {
    for (auto stat = stats.begin(); stat != stats.end(); ++stat) {
        if (stat->isObject())
            printStats(stat->toObject(), stat.key() + '.');
        else
            printResult(prefix + stat.key() + ": " + Value(stat->toDouble()).toText());
    }
}

void printRun(const sim::Simulation& game) {
    const QString outcome = !game.isOver()                        ? Play::tr("Still running at %1 (tick %2)")
                            : game.outcome() == sim::Outcome::Won ? Play::tr("Won at %1 (tick %2)")
                                                                  : Play::tr("Lost at %1 (tick %2)");
    printResult(outcome.arg(Wording::clock(game.tick())).arg(game.tick()));
    printStats(statsOf(game));
    printResult("hash: " + hashText(game.hash()));
}

void report(const QCommandLineParser& arguments, const Replay& replay, const sim::Simulation& game) {
    if (arguments.isSet("record")) {
        const Interruptions interruptions;
        replay.write(arguments.value("record"));
    }
    if (arguments.isSet("json"))
        printJson(reportOf(game));
    else
        printRun(game);
}

Exit playOnTwoMachines(const QCommandLineParser& arguments, const Level* level, const sim::Start& start) {
    const std::optional<SharedRun> run = playShared(
        arguments, level, start, arguments.isSet("bot") ? std::optional(skillOption(arguments)) : std::nullopt);
    if (run)
        report(arguments, run->replay, *run->game);
    return run ? Exit::Done : Exit::Failed;
}

Exit play(const QCommandLineParser& arguments) {
    checkPlayArguments(arguments);
    if (arguments.isSet("join"))
        return playOnTwoMachines(arguments, nullptr, {});
    const Level level = namedGameLevel(arguments);
    const Playable playable(level);
    if (!startsOrSaysWhy(playable, level, arguments.positionalArguments().front()))
        return Exit::Failed;

    Replay replay = replayFrom(arguments, playable);
    if (arguments.isSet("host"))
        return playOnTwoMachines(arguments, &level, replay.start);
    const sim::Tick until =
        wholeOption(arguments, "ticks", replay.origin ? replay.origin->lastTick : DefaultLastTick, 0, LongestRun);
    const std::unique_ptr<sim::Simulation> game = playable.start(replay.start);
    if (arguments.isSet("bot")) {
        const sim::Bots bots = playable.bots(skillOption(arguments), replay.start.seedFor(playable.description()));
        while (game->tick() < until && !game->isOver())
            sim::stepWith(bots, *game, &replay.inputs);
    }
    playAloud(*game, replay.inputs, until);
    // A replay also holds what was done in the pause after its last step.
    if (!replay.origin)
        std::erase_if(replay.inputs, [&game](const sim::Input& input) { return input.tick >= game->tick(); });
    for (const sim::Input& input : replay.inputs)
        if (input.tick == game->tick())
            game->apply(input);

    report(arguments, Replay::of(playable, replay.start, replay.inputs, *game), *game);
    return Exit::Done;
}

} // namespace

Command playCommand() {
    return {"play", Play::tr("Play a level with no window, and report how it ends."),
            "LEVEL [--inputs FILE | --program TEXT | --bot]",
            QList<QCommandLineOption>{
                {"inputs", Play::tr("A list of inputs, or a saved replay."), "FILE"},
                {"program", Play::tr("A Dig program, such as \"D 3(L JR); U\"."), "TEXT"},
                {"bot", Play::tr("Let a bot play.")},
                {"skill", Play::tr("The bot's skill: novice, average or expert (the default)."), "NAME"},
                {"seed", Play::tr("Stands in for the level's play seed."), "N"},
                {"stage", Play::tr("The wave, goal or depth to start at."), "N"},
                {"funds", Play::tr("The money or sun to start with."), "N"},
                {"ticks", Play::tr("Stop after this many ticks. By default a replay's last tick, else an hour."), "N"},
                {"record", Play::tr("Save the run as a replay."), "FILE"},
                textEncodingOption(),
                {"json", Play::tr("Report as JSON.")}} +
                sharedPlayOptions(),
            play};
}

} // namespace tw::cli
