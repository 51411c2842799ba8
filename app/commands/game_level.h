#pragma once

#include "app/commands/command.h"
#include "model/formats/level_io.h"
#include "model/play/playable.h"

namespace tw::cli {

/// Reads the one level that the arguments name, which must be of a game that can be played.
inline Level namedGameLevel(const QCommandLineParser& arguments) {
    if (arguments.positionalArguments().size() != 1)
        throw UsageError(QCoreApplication::translate("Play", "Name one level."));
    const QString path = arguments.positionalArguments().front();
    Level level = readLevel(path, GameCatalog()).level;
    if (!rulesOf(level))
        throw FileError(path, QCoreApplication::translate("Play", "only levels of the built-in games can be played"));
    return level;
}

} // namespace tw::cli
