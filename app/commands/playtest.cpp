#include "app/commands/commands.h"

#include "app/commands/game_level.h"
#include "model/analysis/playtest.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tw::cli {
namespace {

struct Playtest {
    Q_DECLARE_TR_FUNCTIONS(Playtest)
};

double inThousandths(double value) {
    return double(qRound64(value * 1000)) / 1000;
}

QJsonObject jsonOf(const Tally& tally) {
    const auto [low, high] = tally.interval();
    return {{"runs", tally.runs},
            {"wins", tally.wins},
            {"cutOff", tally.cutOff},
            {"winRate", tally.cutOff > 0 && tally.ended() == 0 ? QJsonValue() : inThousandths(tally.winRate())},
            {"interval", QJsonArray{inThousandths(low), inThousandths(high)}},
            {"ticksToWin", tally.wins > 0 ? QJsonValue(qint64(tally.meanTicksToWin())) : QJsonValue()}};
}

QJsonObject jsonOf(const PlaytestReport& report) {
    QJsonObject json = jsonOf(report.all), skills;
    for (size_t skill = 0; skill < report.bySkill.size(); ++skill)
        skills[QString::fromUtf8(sim::SkillNames[skill])] = jsonOf(report.bySkill[skill]);
    QJsonArray stages;
    for (const auto& [stage, tally] : report.stages)
        stages.append(QJsonObject{{"stage", stage},
                                  {"runs", tally.runs},
                                  {"losses", tally.losses},
                                  {"cutOff", tally.cutOff},
                                  {"life", inThousandths(double(tally.life) / tally.runs)},
                                  {"funds", inThousandths(double(tally.funds) / tally.runs)}});
    json["estimatedBy"] = "bots";
    json["difficulty"] = report.all.ended() > 0 ? inThousandths(report.difficulty()) : QJsonValue();
    json["skills"] = skills;
    json["stages"] = stages;
    return json;
}

void printReport(const PlaytestReport& report) {
    printResult(
        Playtest::tr("Bot estimates. Runs: %1. In brackets, the 95% interval; times are means.").arg(report.all.runs));
    printResult(report.all.ended() > 0 ? Playtest::tr("Difficulty: %1").arg(report.difficulty(), 0, 'f', 2)
                                       : Playtest::tr("Difficulty: unknown, since every game was cut off"));
    printResult(Playtest::tr("All: %1").arg(PlaytestWording::of(report.all)));
    for (const sim::Skill skill : sim::AllSkills)
        if (const Tally& tally = report.bySkill[size_t(skill)]; tally.runs > 0)
            printResult(Playtest::tr("%1: %2").arg(PlaytestWording::of(skill), PlaytestWording::of(tally)));
    for (const auto& [stage, tally] : report.stages)
        if (tally.losses > 0)
            printResult(Playtest::tr("Lost at stage %1: %2").arg(stage).arg(tally.losses));
    for (const auto& [stage, tally] : report.stages)
        if (tally.cutOff > 0)
            printResult(Playtest::tr("Cut off at stage %1, neither won nor lost: %2").arg(stage).arg(tally.cutOff));
}

Exit runPlaytest(const QCommandLineParser& arguments) {
    const PlaytestOptions options{.runs = int(wholeOption(arguments, "runs", PlaytestOptions().runs, 1, 1'000'000)),
                                  .firstSeed = uint32_t(wholeOption(arguments, "seed", 1, 0, UINT32_MAX)),
                                  .threads = int(wholeOption(arguments, "jobs", 0, 1, 1024))};
    const Level level = namedGameLevel(arguments);
    const Playable playable(level);
    if (const QString fault = PlaytestWording::faultOf(playable, level); !fault.isEmpty())
        throw FileError(arguments.positionalArguments().front(), fault);
    const PlaytestReport report = playtest(playable, options);
    if (arguments.isSet("json"))
        printJson(jsonOf(report));
    else
        printReport(report);
    return Exit::Done;
}

} // namespace

Command playtestCommand() {
    return {"playtest",
            Playtest::tr("Estimate how hard a level is, from many games by bots."),
            "LEVEL",
            {{"runs", Playtest::tr("How many games to play (300)."), "N"},
             {"seed", Playtest::tr("The first game's play seed (1)."), "N"},
             {"jobs", Playtest::tr("How many games to play at once. By default, one a core."), "N"},
             textEncodingOption(),
             {"json", Playtest::tr("Report as JSON.")}},
            runPlaytest};
}

} // namespace tw::cli
