#include "app/commands/commands.h"
#include "app/commands/grid_options.h"
#include "model/exports/batch/conversion.h"
#include "model/level/parallel.h"
#include "model/play/file_problems.h"
#include "model/play/playable.h"
#include "model/play/wording.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>

namespace tw::cli {
namespace {

struct Check {
    Q_DECLARE_TR_FUNCTIONS(Check)
};

struct CheckedFile {
    QString path;
    bool wasFound = false; ///< In a folder, where a file that holds no level is passed over.
    bool isSkipped = false;
    /// Each with its whole line, which names the file and the place.
    std::vector<std::pair<Problem, QString>> problems;
};

void checkFile(CheckedFile& file, const GameCatalog& games, const ReadOptions& options) {
    try {
        if (QFileInfo(file.path).fileName() == u"game.json" && !file.wasFound) {
            games.load(file.path);
            return;
        }
        const std::vector<LoadedLevel> levels = readLevels(file.path, games, options);
        for (const LoadedLevel& loaded : levels) {
            const QString where = levels.size() == 1 ? file.path : QString("%1 (%2)").arg(file.path, loaded.level.name);
            for (const QString& warning : loaded.warnings)
                file.problems.push_back({{Severity::Warning, warning}, where + ": " + warning});
            std::vector<Problem> problems = problemsOf(loaded.level);
            std::ranges::move(fileProblemsOf(loaded.level), std::back_inserter(problems));
            for (const Problem& problem : problems)
                file.problems.emplace_back(problem, where + ": " + Wording::of(problem, loaded.level));
        }
    } catch (const FileError& error) {
        file.isSkipped = file.wasFound && dynamic_cast<const NotALevel*>(&error) != nullptr;
        if (!file.isSkipped)
            file.problems.push_back({{Severity::Error, error.text()}, error.text()});
    }
}

QJsonObject jsonOf(const Problem& problem, const QString& path) {
    const Place& place = problem.place;
    QJsonObject json{{"file", path},
                     {"severity", problem.severity == Severity::Error ? "error" : "warning"},
                     {"text", problem.text}};
    if (place.cell)
        json["cell"] = QJsonArray{place.cell->x(), place.cell->y()};
    if (place.row >= 0)
        json["row"] = place.row + 1;
    if (place.step >= 0)
        json["step"] = place.step + 1;
    for (const auto& [key, name] :
         {std::pair("setting", place.setting), {"table", place.table}, {"column", place.column}})
        if (!name.isEmpty())
            json[key] = name;
    return json;
}

Exit runCheck(const QCommandLineParser& arguments) {
    if (arguments.positionalArguments().isEmpty())
        throw UsageError(Check::tr("Name a level or a folder."));
    std::vector<CheckedFile> files;
    for (const QString& input : arguments.positionalArguments()) {
        if (!QFileInfo(input).isDir())
            files.push_back({input});
        else
            for (const QString& found : levelFilesUnder(input))
                files.push_back({QDir(input).filePath(found), true});
    }
    const GameCatalog games;
    const ReadOptions options{.textEncoding = textEncodingOf(arguments)};
    forEachInParallel(files.size(), [&](size_t index) { checkFile(files[index], games, options); });
    std::erase_if(files, [](const CheckedFile& file) { return file.isSkipped; });
    if (files.empty())
        throw FileError(arguments.positionalArguments().first(), Check::tr("holds no level"));

    QJsonArray list;
    QStringList lines;
    qsizetype errors = 0;
    for (const CheckedFile& file : files) {
        for (const auto& [problem, line] : file.problems) {
            errors += problem.severity == Severity::Error ? 1 : 0;
            list.append(jsonOf(problem, file.path));
            lines.append(
                (problem.severity == Severity::Error ? Check::tr("error: %1") : Check::tr("warning: %1")).arg(line));
        }
    }
    const QJsonObject report{
        {"files", qint64(files.size())}, {"errors", errors}, {"warnings", list.size() - errors}, {"problems", list}};
    lines.append(
        Check::tr("Files: %1. Errors: %2. Warnings: %3.").arg(files.size()).arg(errors).arg(list.size() - errors));
    if (arguments.isSet("json"))
        printJson(report);
    else
        printResult(lines.join('\n'));
    return errors > 0 ? Exit::Failed : Exit::Done;
}

} // namespace

Command checkCommand() {
    return {"check",
            Check::tr("Find what is wrong with levels, or with a game.json."),
            "IN...",
            {textEncodingOption(), {"json", Check::tr("Report as JSON.")}},
            runCheck};
}

} // namespace tw::cli
