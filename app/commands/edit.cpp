#include "app/commands/commands.h"
#include "app/commands/interruptions.h"
#include "app/commands/progress_line.h"
#include "model/edit/bulk/file_edits.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace tw::cli {
namespace {

struct Edit {
    Q_DECLARE_TR_FUNCTIONS(Edit)
};

/// What stands before and after the first "=".
std::pair<QString, QString> sidesOf(const QString& text, const QString& option, const QString& form) {
    const qsizetype sign = text.indexOf('=');
    if (sign <= 0)
        throw UsageError(Edit::tr("--%1 takes %2, not “%3”.").arg(option, form, text));
    return {text.first(sign), text.sliced(sign + 1)};
}

std::vector<Rename> renamesOf(const QCommandLineParser& arguments, const QString& option) {
    std::vector<Rename> renames;
    for (const QString& text : arguments.values(option)) {
        const auto [from, to] = sidesOf(text, option, "OLD=NEW");
        if (to.isEmpty())
            throw UsageError(Edit::tr("--%1 takes %2, not “%3”.").arg(option, "OLD=NEW", text));
        renames.push_back({from, to});
    }
    return renames;
}

TileSwap tileSwapOf(const QString& text) {
    static const QRegularExpression form(R"(^(.+?):(\d{1,8})=(.+):(\d{1,8})$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        throw UsageError(Edit::tr("--%1 takes %2, not “%3”.").arg("replace-tile", "SET:N=SET:M", text));
    return {{match.captured(1), match.captured(2).toInt()}, {match.captured(3), match.captured(4).toInt()}};
}

FileEditRequest editRequestOf(const QCommandLineParser& arguments) {
    FileEditRequest request{.inputs = arguments.positionalArguments(),
                            .properties = renamesOf(arguments, "rename-property"),
                            .classes = renamesOf(arguments, "rename-class"),
                            .isDryRun = arguments.isSet("dry-run"),
                            .cancelled = Interruptions::flag()};
    for (const QString& text : arguments.values("replace-tile"))
        request.tiles.push_back(tileSwapOf(text));
    for (const QString& text : arguments.values("set")) {
        const auto [key, value] = sidesOf(text, "set", "KEY=VALUE");
        request.values.push_back({key, value});
    }
    const bool hasEdits =
        !request.properties.empty() || !request.classes.empty() || !request.tiles.empty() || !request.values.empty();
    if (request.inputs.isEmpty() || !hasEdits)
        throw UsageError(Edit::tr("Name at least one file or folder, and an edit to make."));
    return request;
}

QString wordsFor(const EditCounts& counts) {
    QStringList parts;
    if (counts.properties > 0)
        parts.append(Edit::tr("properties renamed: %1").arg(counts.properties));
    if (counts.classes > 0)
        parts.append(Edit::tr("classes renamed: %1").arg(counts.classes));
    if (counts.tiles > 0)
        parts.append(Edit::tr("tiles replaced: %1").arg(counts.tiles));
    if (counts.values > 0)
        parts.append(Edit::tr("values set: %1").arg(counts.values));
    return parts.join(", ");
}

void printEditsAsJson(const FileEditReport& report, bool isDryRun) {
    QJsonArray files;
    for (const auto& [path, counts] : report.changed)
        files.append(QJsonObject{{"file", path},
                                 {"properties", counts.properties},
                                 {"classes", counts.classes},
                                 {"tiles", counts.tiles},
                                 {"values", counts.values}});
    printJson(QJsonObject{{"read", report.filesRead},
                          {"changed", files.size()},
                          {"dryRun", isDryRun},
                          {"files", files},
                          {"warnings", QJsonArray::fromStringList(report.warnings)}});
}

void printEdits(const FileEditReport& report, bool isDryRun) {
    for (const QString& warning : report.warnings)
        printProblem(Edit::tr("warning: %1").arg(warning));
    for (const auto& [path, counts] : report.changed)
        printResult(QDir::toNativeSeparators(path) + ": " + wordsFor(counts));
    const QString summary = isDryRun ? Edit::tr("Files that would change: %1 of %2. Nothing was written.")
                                     : Edit::tr("Files changed: %1 of %2.");
    printResult(summary.arg(report.changed.size()).arg(report.filesRead));
}

Exit runEdit(const QCommandLineParser& arguments) {
    const FileEditRequest request = editRequestOf(arguments);
    const Interruptions interruptions;
    FileEditReport report;
    try {
        ProgressLine line;
        report = editFiles(request, GameCatalog(), [&line](size_t done, size_t count) { line.show(done, count); });
    } catch (const FileError& error) {
        printProblem(error.text());
        printProblem(Edit::tr("No file was changed."));
        return Exit::Failed;
    } catch (const formats::Cancelled&) {
        return Exit::Failed;
    }
    if (arguments.isSet("json"))
        printEditsAsJson(report, request.isDryRun);
    else
        printEdits(report, request.isDryRun);
    return Exit::Done;
}

} // namespace

Command editCommand() {
    return {
        "edit",
        Edit::tr("Change maps, tilesets and templates in place: all of them, or none."),
        "IN...",
        {{"rename-property", Edit::tr("Rename a custom property. May be repeated, like the next three."), "OLD=NEW"},
         {"rename-class", Edit::tr("Rename a class."), "OLD=NEW"},
         {"replace-tile", Edit::tr("Replace a tile, given by its tileset's name and its id."), "SET:N=SET:M"},
         {"set", Edit::tr("Set a game level's setting, its name, or TABLE.ROW.COLUMN."), "KEY=VALUE"},
         {"dry-run", Edit::tr("Say what would change, and write nothing.")},
         {"json", Edit::tr("Report as JSON.")}},
        runEdit,
        // A game level in a Tiled file has its art drawn when it is saved.
        [](const QCommandLineParser& arguments) { return !arguments.isSet("dry-run"); }};
}

} // namespace tw::cli
