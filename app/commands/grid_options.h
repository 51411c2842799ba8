#pragma once

#include "app/commands/command.h"
#include "model/exports/batch/conversion.h"

// The options that say how to read a plain grid, for every command that reads one.
namespace tw::cli {

QCommandLineOption textEncodingOption();
/// Empty where that option is not given. Throws a UsageError for a name that is no encoding.
QString textEncodingOf(const QCommandLineParser& arguments);

/// With textEncodingOption.
QList<QCommandLineOption> gridOptions();
/// With the game, legend, cell size and encoding that those options give.
ConversionRequest requestWithGridOptions(const QCommandLineParser& arguments);

} // namespace tw::cli
