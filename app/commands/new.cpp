#include "app/commands/commands.h"
#include "app/commands/grid_options.h"
#include "app/commands/interruptions.h"
#include "model/design/regenerate.h"
#include "model/design/size_limits.h"
#include "model/edit/tables/table_text.h"
#include "model/formats/level_io.h"
#include "model/level/game_level.h"
#include "model/play/playable.h"
#include "model/play/wording.h"

#include "model/exports/all_formats.h"
#include "model/formats/grid/grid_formats.h"
#include <QFileInfo>
#include <QRegularExpression>

namespace tw::cli {
namespace {

struct New {
    Q_DECLARE_TR_FUNCTIONS(New)
};

std::shared_ptr<const GameDefinition> gameToStart(const GameCatalog& games, const QString& name,
                                                  const QString& target) {
    if (name.endsWith(u".json", Qt::CaseInsensitive))
        return games.load(name);
    const bool isBuiltIn = GameCatalog::builtInIds().contains(name.toLower());
    for (const QString& folder : {QFileInfo(target).absolutePath(), QString(".")})
        if (auto game = games.find(isBuiltIn ? name.toLower() : name, folder))
            return game;
    throw UsageError(New::tr("There is no game “%1”. Name one of %2, or the path of a game.json.")
                         .arg(name, GameCatalog::builtInIds().join(", ")));
}

QSize sizeOption(const QCommandLineParser& arguments, QSize usual) {
    if (!arguments.isSet("size"))
        return usual;
    const auto match = QRegularExpression(R"(^\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*$)").match(arguments.value("size"));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.isEmpty() || size.width() > LongestNewSide || size.height() > LongestNewSide)
        throw UsageError(New::tr("--size takes WIDTHxHEIGHT, each from 1 to %1, not “%2”.")
                             .arg(QString::number(LongestNewSide), arguments.value("size")));
    return size;
}

/// The entry that `assignment`, of the form KEY=VALUE, names.
template <typename Entries>
const auto& entryNamed(const Entries& entries, const char* option, const QString& assignment) {
    QStringList ids;
    for (const auto& entry : entries) {
        if (assignment.contains('=') &&
            entry.id.compare(assignment.section('=', 0, 0).trimmed(), Qt::CaseInsensitive) == 0)
            return entry;
        ids.append(entry.id);
    }
    throw UsageError(
        New::tr("--%1 takes KEY=VALUE with one of the keys %2, not “%3”.").arg(option, ids.join(", "), assignment));
}

void applySettings(Level& level, const QStringList& assignments) {
    Fields fields = level.game->settings;
    fields.push_back({.id = "name"});
    for (const QString& assignment : assignments) {
        const Field& field = entryNamed(fields, "set", assignment);
        const Value value = field.coerced(assignment.section('=', 1));
        if (const QString fault = faultIn(level, field, value); !fault.isEmpty())
            throw UsageError(QString("--set %1 %2.").arg(field.id, fault));
        if (&field == &fields.back())
            level.name = value.toText();
        else
            level.settings.set(field.id, value);
    }
    level.settings = completed(level.settings, level.game->settings);
}

/// The level that the options describe, at `size`.
Level levelOfOptions(const QCommandLineParser& arguments, const std::shared_ptr<const GameDefinition>& game,
                     QSize size) {
    const QString encoding = textEncodingOf(arguments);
    Level level = generatedLevel(game, size, wholeOption(arguments, "seed", 1, 0, 999'999'999'999'999));
    level.name = stemOf(arguments.value("output"));
    applySettings(level, arguments.values("set"));
    for (const QString& assignment : arguments.values("table")) {
        const TableType& table = entryNamed(game->tables, "table", assignment);
        setTableRows(level, table, importTable(level, table, assignment.section('=', 1), encoding));
    }
    return level;
}

/// Where a level's problems go away as it grows toward its game's own size, says at which size they do.
void suggestSize(const QCommandLineParser& arguments, const Level& level) {
    constexpr int longestTried = 64;
    QSize size = level.geometry.size;
    for (int side = 2; side <= longestTried; ++side) {
        const QSize larger = size.expandedTo(level.game->size.boundedTo({side, side}));
        if (larger == size)
            continue;
        size = larger;
        if (problemsOf(levelOfOptions(arguments, level.game, size)).empty())
            return printProblem(New::tr("The map is too small. The least size above it with no problem is %1x%2.")
                                    .arg(size.width())
                                    .arg(size.height()));
    }
}

/// Neither the game's definition nor a table's CSV is written over.
void spareInputsOfNew(const QCommandLineParser& arguments, const GameDefinition& game, const QString& path) {
    const auto isTable = [&path](const QString& assignment) { return overwrites(path, assignment.section('=', 1)); };
    if (overwrites(path, game.path) || std::ranges::any_of(arguments.values("table"), isTable))
        throw FileError(path, New::tr("is one of the inputs, and will not be overwritten"));
}

Exit runNew(const QCommandLineParser& arguments) {
    const QString target = arguments.value("output");
    const std::optional<Format> format = formatOfFileName(target, allFormats());
    if (arguments.positionalArguments().size() != 1)
        throw UsageError(
            New::tr("Name one game: %1, or the path of a game.json.").arg(GameCatalog::builtInIds().join(", ")));
    if (!format)
        throw UsageError(New::tr("Name the level's file with -o, such as cave.level.json."));
    const GameCatalog games;
    const auto game = gameToStart(games, arguments.positionalArguments().first(), target);
    const QSize size = sizeOption(arguments, game->size);
    if (const QString fault = faultOfNewSize(game, size, game->generator); !fault.isEmpty())
        throw FileError(target, New::tr("not written: %1").arg(fault));
    if (size.boundedTo(game->size) != size) // A wrong setting or table shows at once on a small map.
        levelOfOptions(arguments, game, game->size);
    const Level level = levelOfOptions(arguments, game, size);

    const std::vector<Problem> problems = problemsOf(level);
    const bool isRefused = !problems.empty() && problems.front().severity == Severity::Error;
    if (isRefused)
        printProblem(FileError(target, New::tr("not written: %1").arg(Wording::of(problems.front(), level))).text());
    else
        for (const Problem& problem : problems)
            printProblem(target + ": " + Wording::of(problem, level));
    if (!problems.empty())
        suggestSize(arguments, level);
    if (isRefused)
        return Exit::Failed;
    const auto spareInputs = [&](const QString& path) { spareInputsOfNew(arguments, *game, path); };
    const Interruptions interruptions;
    const Written written =
        writeLevel(level, target, *format, {.files = {.cancelled = Interruptions::flag(), .claim = spareInputs}});
    for (const QString& lost : written.leftOut)
        printProblem(New::tr("%1: left out: %2").arg(target, lost));
    if (format == CsvFormat) // Images go to art/, under names that no other file has.
        printSideFiles(target, written.files.sliced(1));
    return Exit::Done;
}

} // namespace

Command newCommand() {
    return {
        "new",
        New::tr("Generate a level from its game's default steps."),
        "GAME -o FILE",
        {{{"o", "output"}, New::tr("The level to write."), "FILE"},
         {"seed", New::tr("The generator's seed (1)."), "N"},
         {"size", New::tr("In cells; by default the game's own."), "WxH"},
         {"set", New::tr("A setting, or the level's name. May be repeated."), "KEY=VALUE"},
         {"table", New::tr("Take a table's rows from a CSV file. May be repeated."), "TABLE=FILE"},
         textEncodingOption()},
        runNew,
        [](const QCommandLineParser& arguments) { return formatOfFileName(arguments.value("output")) != LevelFormat; }};
}

} // namespace tw::cli
