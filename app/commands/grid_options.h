#pragma once

#include "app/commands/command.h"
#include "model/formats/batch/conversion.h"

// The options that say how to read a plain grid, for every command that reads one.
namespace tw::cli {

QList<QCommandLineOption> gridOptions();
/// With the game, legend and cell size that those options give.
ConversionRequest requestWithGridOptions(const QCommandLineParser& arguments);

} // namespace tw::cli
