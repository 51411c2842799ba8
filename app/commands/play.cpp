#include "app/commands/commands.h"
#include "app/commands/game_level.h"
#include "app/commands/interruptions.h"
#include "app/commands/play_shared.h"

#include "model/pack/registry.h"
#include "model/play/description_of.h"
#include "model/sim/run_loop.h"

namespace tw::cli {
namespace {

struct Play {
    Q_DECLARE_TR_FUNCTIONS(Play)
};

/// An option that a game adds, which is short for one input at tick 0.
struct InputOption {
    QString name;
    const sim::Rules* rules = nullptr;
    const sim::InputForm* form = nullptr;
};

std::vector<InputOption> inputOptions() {
    std::vector<InputOption> options;
    for (const sim::Rules* rules : allRules())
        for (const sim::InputForm& form : rules->inputs)
            if (!form.detail.optionHelp.empty())
                options.push_back({toQString(form.detail.key), rules, &form});
    return options;
}

void checkSourceOfInputs(const QCommandLineParser& arguments) {
    QStringList sources{"inputs"};
    for (const InputOption& option : inputOptions())
        sources.append(option.name);
    const auto isSet = [&arguments](const QString& name) { return arguments.isSet(name); };
    if (std::ranges::count_if(sources, isSet) + arguments.isSet("bot") > 1)
        throw UsageError(Play::tr("Give only one of %1 and --bot.").arg("--" + sources.join(", --")));

    for (const InputOption& option : inputOptions())
        if (isSet(option.name) && option.form->detail.faultIn)
            if (const auto fault = option.form->detail.faultIn(arguments.value(option.name).toStdString()))
                throw UsageError("--" + option.name + ": " + Wording::of(*fault));
}

void checkPlayArguments(const QCommandLineParser& arguments) {
    if (arguments.isSet("join") && (arguments.isSet("host") || !arguments.positionalArguments().isEmpty()))
        throw UsageError(Play::tr("--join takes no level and no --host: the level comes from the host."));
    if (!arguments.isSet("join") && arguments.positionalArguments().size() != 1)
        throw UsageError(Play::tr("Name one level."));
    checkSourceOfInputs(arguments);
    if (arguments.isSet("skill") && !arguments.isSet("bot"))
        throw UsageError(Play::tr("--skill is for --bot."));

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
    for (const auto& [name, rules, form] : inputOptions()) {
        if (!arguments.isSet(name))
            continue;
        if (rules != &level.rules())
            throw UsageError(
                Play::tr("--%1 is for %2 levels.").arg(name, GameCatalog().find(toQString(rules->game))->label));
        replay.inputs = {{.action = form->action, .detail = arguments.value(name).toStdString()}};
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

/// Lets the recorded inputs play, and says why the first few were refused.
class RefusalTeller final : public sim::Players {
public:
    void stepped(const sim::Simulation& game) override {
        constexpr int64_t mostTold = 20;
        if (m_seen == game.refused() || m_seen >= mostTold)
            return;
        std::vector<sim::Event> refusals = game.events();
        std::erase_if(refusals, [](const sim::Event& event) { return event.kind != sim::Event::Kind::Refused; });
        const auto fresh = std::span(refusals).last(std::min<size_t>(refusals.size(), game.refused() - m_seen));
        for (const sim::Event& event : fresh.first(std::min<size_t>(fresh.size(), mostTold - m_seen)))
            printProblem(
                Play::tr("Refused at tick %1: %2").arg(event.tick).arg(Wording::of(sim::Phrase{event.refusal.reason})));
        m_seen = game.refused();
    }

private:
    int64_t m_seen = 0;
};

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
    const sim::Tick until = wholeOption(
        arguments, "ticks", replay.origin ? replay.origin->lastTick : sim::DefaultLastTick, 0, sim::LongestRun);
    // Only a saved replay holds what was done in the pause after its last step.
    if (!replay.origin)
        std::erase_if(replay.inputs, [until](const sim::Input& input) { return input.tick >= until; });
    sim::Timeline run(playable.start(replay.start), replay.inputs, 0, sim::Timeline::NoSnapshots);
    std::unique_ptr<sim::Players> players = std::make_unique<RefusalTeller>();
    if (arguments.isSet("bot"))
        players = std::make_unique<sim::BotPlayers>(
            playable.bots(skillOption(arguments), replay.start.seedFor(playable.description())));
    sim::runUntil(run, *players, until);
    report(arguments, Replay::of(playable, replay.start, run.inputs(), run.now()), run.now());
    return Exit::Done;
}

} // namespace

Command playCommand() {
    QString sources = "--inputs FILE";
    QList<QCommandLineOption> options{{"inputs", Play::tr("A list of inputs, or a saved replay."), "FILE"}};
    for (const InputOption& option : inputOptions()) {
        sources += " | --" + option.name + " TEXT";
        options.append({option.name, Wording::of(sim::Phrase{option.form->detail.optionHelp}), "TEXT"});
    }
    return {
        "play", Play::tr("Play a level with no window, and report how it ends."), "LEVEL [" + sources + " | --bot]",
        options +
            QList<QCommandLineOption>{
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
