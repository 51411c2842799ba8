#include "app/commands/commands.h"
#include "app/commands/grid_options.h"
#include "app/commands/interruptions.h"
#include "app/commands/progress_line.h"
#include "model/exports/batch/watch.h"

#include "model/formats/grid/grid_formats.h"
#include "model/formats/tiled/words.h"
#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

namespace tw::cli {
namespace {

using Status = ConversionResult::Status;

struct Convert {
    Q_DECLARE_TR_FUNCTIONS(Convert)
};

ConversionRequest requestOf(const QCommandLineParser& arguments) {
    ConversionRequest request = requestWithGridOptions(arguments);
    request.inputs = arguments.positionalArguments();
    request.output = arguments.value("output");
    if (request.inputs.isEmpty() || request.output.isEmpty())
        throw UsageError(Convert::tr("Name at least one input, and the output with -o."));
    request.format = formatWithId(arguments.value("to"), allFormats());
    if (arguments.isSet("to") && !request.format)
        throw UsageError(
            Convert::tr("There is no format “%1”. “tilewright formats” lists them.").arg(arguments.value("to")));
    if (arguments.isSet("encoding")) {
        const auto& words = formats::WordsOf<CellEncoding>;
        const QString name = arguments.value("encoding").toLower().remove("base64-");
        request.write.encoding = formats::valueOfWord(name.toStdString(), words);
        if (!request.write.encoding)
            throw UsageError(Convert::tr("--encoding takes one of %1.").arg(formats::listOf(words)));
    }
    request.write.embedTilesets = arguments.isSet("embed-tilesets");
    request.writesAfresh = arguments.isSet("fresh");
    request.write.strict = arguments.isSet("strict");
    request.write.files = {.durable = false, .cancelled = Interruptions::flag()};
    request.jobs = int(wholeOption(arguments, "jobs", 0, 1, 1024));
    return request;
}

void printProblemsOf(const ConversionResult& result) {
    const QString input = QDir::toNativeSeparators(result.input);
    if (result.status == Status::Failed)
        printProblem(result.problem.startsWith(input) ? result.problem : input + ": " + result.problem);
    for (const QString& warning : result.warnings)
        printProblem(Convert::tr("%1: warning: %2").arg(input, warning));
    if (!result.leftOut.isEmpty())
        printProblem(Convert::tr("%1: left out: %2").arg(input, result.leftOut.join("; ")));
}

void printAsJson(std::span<const ConversionResult> results) {
    static const std::map<Status, QString> statusNames{{Status::Converted, "converted"},
                                                       {Status::Failed, "failed"},
                                                       {Status::Skipped, "skipped"},
                                                       {Status::Cancelled, "cancelled"}};
    QJsonObject report;
    for (const auto& [status, name] : statusNames)
        report[name] = qint64(std::ranges::count(results, status, &ConversionResult::status));
    QJsonArray files;
    for (const ConversionResult& result : results)
        files.append(QJsonObject{{"input", result.input},
                                 {"status", statusNames.at(result.status)},
                                 {"outputs", QJsonArray::fromStringList(result.outputs)},
                                 {"sideFiles", QJsonArray::fromStringList(result.sideFiles)},
                                 {"problem", result.problem},
                                 {"warnings", QJsonArray::fromStringList(result.warnings)},
                                 {"leftOut", QJsonArray::fromStringList(result.leftOut)}});
    report["files"] = files;
    printJson(report);
}

/// Images go to art/, under names that no other file has, so only --json lists them.
QStringList tablesAmong(QStringList sideFiles) {
    sideFiles.removeIf([](const QString& path) { return formatOfFileName(path) != CsvFormat; });
    return sideFiles;
}

void printSummary(std::span<const ConversionResult> results, bool asJson) {
    if (asJson)
        return printAsJson(results);
    const ConversionResult& first = results.front();
    if (results.size() == 1 && first.status != Status::Skipped) {
        for (const QString& path : first.outputs + tablesAmong(first.sideFiles))
            printResult(QDir::toNativeSeparators(path));
        return;
    }
    for (const ConversionResult& result : results)
        printSideFiles(result.outputs.value(0), tablesAmong(result.sideFiles));
    printResult(summaryOf(results));
}

Exit convertOnce(const ConversionRequest& request, const GameCatalog& games, bool asJson) {
    const ConversionPlan plan = planConversion(request, games);
    if (plan.tasks.empty())
        throw FileError(request.inputs.first(), Convert::tr("there are no levels in this folder"));
    ProgressLine line;
    size_t done = 0;
    const std::vector<ConversionResult> results = convert(plan, games, [&](size_t, const ConversionResult& result) {
        line.clear();
        printProblemsOf(result);
        line.show(++done, plan.tasks.size());
    });
    printSummary(results, asJson);
    const auto count = [&results](Status status) {
        return std::ranges::count(results, status, &ConversionResult::status);
    };
    return count(Status::Failed) > 0 || count(Status::Converted) == 0 ? Exit::Failed : Exit::Done;
}

Exit convertOnChange(const ConversionRequest& request, const GameCatalog& games, bool asJson) {
    ConversionWatch watch(request, games);
    QString lastRefusal;
    const std::atomic<bool>& interrupted = *Interruptions::flag();
    for (bool isFirst = true; !interrupted; isFirst = false) {

        try {
            const auto results =
                watch.convertChanged([](size_t, const ConversionResult& result) { printProblemsOf(result); });
            lastRefusal.clear();
            if (!results.empty())
                printSummary(results, asJson);
        } catch (const ConversionError& error) {
            if (isFirst)
                throw;
            if (lastRefusal != error.what())
                printProblem(error.what());
            lastRefusal = error.what();
        }
        if (isFirst)
            printProblem(Convert::tr("Watching for changes. Ctrl+C ends it."));
        watch.waitForChange(interrupted);
    }
    return Exit::Done;
}

bool writesPictures(const QCommandLineParser& arguments) {
    const std::optional<Format> format = arguments.isSet("to")
                                             ? formatWithId(arguments.value("to"), allFormats())
                                             : formatOfFileName(arguments.value("output"), allFormats());
    return format && format.value()->isPicture;
}

Exit runConvert(const QCommandLineParser& arguments) {
    const ConversionRequest request = requestOf(arguments);
    const GameCatalog games;
    Interruptions interruptions;
    if (arguments.isSet("watch"))
        interruptions.endQuietly();
    try {
        const bool asJson = arguments.isSet("json");
        return arguments.isSet("watch") ? convertOnChange(request, games, asJson) : convertOnce(request, games, asJson);
    } catch (const ConversionError& error) {
        throw UsageError(error.what());
    }
}

} // namespace

Command convertCommand() {
    const QList<QCommandLineOption> own{
        {{"o", "output"}, Convert::tr("The file to write, or a folder if it ends in / or is one."), "PATH"},
        {"to", Convert::tr("The format, where the output's ending does not say."), "FORMAT"},
        {"encoding",
         Convert::tr(
             "How Tiled's formats store cells: csv, xml, base64, gzip, zlib or zstd. By default, as the input does."),
         "NAME"},
        {"embed-tilesets", Convert::tr("Copy external tilesets into the map.")},
        {"fresh", Convert::tr("Write a file afresh even in the input's own format, without its comments and layout.")},
        {"strict", Convert::tr("Fail, and write nothing, where the format would leave something out.")},
        {"jobs", Convert::tr("How many files to convert at once. By default, one a core."), "N"},
        {"watch", Convert::tr("Keep running, and convert whatever changes.")},
        {"json", Convert::tr("Report as JSON.")}};
    return {"convert",       Convert::tr("Convert levels and maps from one format to another."),
            "IN... -o PATH", own + gridOptions(),
            runConvert,      writesPictures};
}

} // namespace tw::cli
