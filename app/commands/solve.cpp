#include "app/commands/commands.h"

#include "app/commands/game_level.h"
#include "app/commands/interruptions.h"
#include "model/analysis/solve.h"

#include <QDeadlineTimer>

namespace tw::cli {
namespace {

struct Solve {
    Q_DECLARE_TR_FUNCTIONS(Solve)
};

QDeadlineTimer deadlineOf(const QCommandLineParser& arguments) {
    if (!arguments.isSet("seconds"))
        return QDeadlineTimer::Forever;
    const double seconds = arguments.value("seconds").toDouble();
    if (!(seconds > 0 && seconds <= 1e6))
        throw UsageError(Solve::tr("--seconds takes a number above 0, up to a million."));
    return QDeadlineTimer(qint64(seconds * 1000));
}

Exit runSolve(const QCommandLineParser& arguments) {
    const QDeadlineTimer deadline = deadlineOf(arguments);
    SolveOptions options{.stops = [&deadline] { return deadline.hasExpired(); }};
    options.work *= wholeOption(arguments, "effort", 1, 1, 1000);
    const Level level = namedGameLevel(arguments);
    if (overwrites(arguments.value("record"), arguments.positionalArguments().front()))
        throw UsageError(Solve::tr("--record would overwrite the level."));

    const Solution solution = solve(level, options);
    if (arguments.isSet("record") && solution.proof) {
        const Interruptions interruptions;
        solution.proof->write(arguments.value("record"));
    } else if (arguments.isSet("record"))
        printProblem(Solve::tr("%1: not written, since no win was found").arg(arguments.value("record")));
    if (arguments.isSet("json")) {
        QJsonObject report{
            {"verdict", idOf(solution.verdict)}, {"reason", solution.reason}, {"work", qint64(solution.work)}};
        if (solution.proof && solution.proof->origin)
            report["ticks"] = qint64(solution.proof->origin->lastTick);
        if (solution.par)
            report["par"] = qint64(*solution.par);
        printJson(report);
        return Exit::Done;
    }
    printResult(Solve::tr("%1: %2").arg(SolveWording::of(solution.verdict).toLower(), solution.reason));
    if (solution.par)
        printResult(Solve::tr("par: %1, the best found").arg(solution.parText));
    return Exit::Done;
}

} // namespace

Command solveCommand() {
    return {"solve",
            Solve::tr("Say whether a level can be won."),
            "LEVEL",
            {{"seconds", Solve::tr("Give up after this long, even with work left."), "N"},
             {"effort", Solve::tr("Allow this many times the usual work (1)."), "N"},
             {"record", Solve::tr("Save the win as a replay."), "FILE"},
             textEncodingOption(),
             {"json", Solve::tr("Report as JSON.")}},
            runSolve};
}

} // namespace tw::cli
