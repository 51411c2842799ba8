#pragma once

#include "app/commands/grid_options.h"
#include "model/play/replay.h"
#include "model/play/wording.h"

namespace tw::cli {

/// Reads the one level that the arguments name, which must be of a game that can be played.
inline Level namedGameLevel(const QCommandLineParser& arguments) {
    if (arguments.positionalArguments().size() != 1)
        throw UsageError(QCoreApplication::translate("Play", "Name one level."));
    const QString path = arguments.positionalArguments().front();
    Level level = readLevel(path, GameCatalog(), {.textEncoding = textEncodingOf(arguments)}).level;
    if (!rulesOf(level))
        throw FileError(path, QCoreApplication::translate("Play", "only levels of the built-in games can be played"));
    return level;
}

/// Whether the level at `path` can start. If not, the reasons go to standard error.
inline bool startsOrSaysWhy(const Playable& playable, const Level& level, const QString& path) {
    for (const Problem& problem : playable.problems())
        if (problem.preventsPlay)
            printProblem(path + ": " + Wording::of(problem, level));
    return playable.canStart();
}

/// Reads the file that --inputs names, if any, and warns when it is stale.
inline std::optional<Replay> namedReplay(const QCommandLineParser& arguments, const Playable& level) {
    if (!arguments.isSet("inputs"))
        return std::nullopt;
    Replay replay = Replay::read(arguments.value("inputs"), level);
    if (const QString staleness = replay.stalenessFor(level); !staleness.isEmpty())
        printProblem(arguments.value("inputs") + ": " + staleness);
    return replay;
}

} // namespace tw::cli
