#include "model/analysis/diff.h"
#include "app/commands/commands.h"
#include "app/commands/grid_options.h"
#include "app/commands/interruptions.h"
#include "model/formats/art/sheets.h"
#include "model/render/picture.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tw::cli {
namespace {

struct Diff {
    Q_DECLARE_TR_FUNCTIONS(Diff)
};

void printDiffAsJson(const std::vector<Difference>& differences, qint64 cells) {
    using Part = Difference::Part;
    static const std::map<Part, QString> partNames{
        {Part::Map, "map"},       {Part::Tileset, "tileset"}, {Part::Layer, "layer"}, {Part::Cell, "cell"},
        {Part::Object, "object"}, {Part::Setting, "setting"}, {Part::Row, "row"}};
    const auto textOrNull = [](const QString& text) { return text.isNull() ? QJsonValue() : QJsonValue(text); };
    QJsonArray list;
    for (const Difference& each : differences)
        list.append(QJsonObject{{"part", partNames.at(each.part)},
                                {"subject", each.subject},
                                {"before", textOrNull(each.before)},
                                {"after", textOrNull(each.after)}});
    printJson(QJsonObject{{"same", differences.empty()}, {"cells", cells}, {"differences", list}});
}

void writeDiffPicture(const QImage& picture, const QString& path) {
    const Interruptions interruptions;
    formats::FileSet files({});
    files.add(path, [&picture](formats::Output& out) { out.bytes(formats::embedded(picture).data); });
    files.commit();
}

/// A plain grid is read in the game of the level that it is compared with.
std::array<std::vector<LoadedLevel>, 2> readBoth(const QCommandLineParser& arguments, const GameCatalog& games) {
    const QStringList paths = arguments.positionalArguments();
    ConversionRequest request = requestWithGridOptions(arguments);
    const std::array files{Original::read(paths[0]), Original::read(paths[1])};
    std::array sides{readInput(files[0], request, games), readInput(files[1], request, games)};
    for (const int side : {0, 1}) {
        request.read.game = sides[1 - side].front().level.game;
        if (request.read.game && !sides[side].front().level.game && !sides[side].front().codes.empty())
            sides[side] = readInput(files[side], request, games);
    }
    return sides;
}

Exit runDiff(const QCommandLineParser& arguments) {
    const QString picture = arguments.value("output");
    if (arguments.positionalArguments().size() != 2)
        throw UsageError(Diff::tr("Name two files."));
    if (arguments.isSet("output") && formatOfFileName(picture, allFormats()) != PngFormat)
        throw UsageError(Diff::tr("The picture's name must end in .png."));
    const GameCatalog games;
    const auto [before, after] = readBoth(arguments, games);
    for (const std::vector<LoadedLevel>* side : {&before, &after})
        for (const LoadedLevel& loaded : *side)
            spareImagesOf(loaded.level, picture);
    std::vector<Difference> differences;
    qint64 cells = 0, unlisted = 0;
    if (before.size() != after.size())
        differences.push_back({.subject = Diff::tr("number of levels"),
                               .before = QString::number(before.size()),
                               .after = QString::number(after.size())});
    const size_t count = std::min(before.size(), after.size());
    bool isPictured = picture.isEmpty();
    for (size_t at = 0; at < count; ++at) {
        const Level &old = before[at].level, &now = after[at].level;
        LevelDiff diff = arguments.isSet("all") ? compareLevels(old, now, LLONG_MAX) : compareLevels(old, now);
        if (!isPictured && (!diff.differences.empty() || at + 1 == count)) {
            writeDiffPicture(diffPicture(old, now, diff), picture);
            isPictured = true;
        }
        cells += diff.cellCount;
        unlisted += diff.unlistedCells;
        for (Difference& each : diff.differences) {
            if (count > 1)
                each.subject = Diff::tr("level %1, %2").arg(QString::number(at + 1), each.subject);
            differences.push_back(each);
        }
    }
    if (arguments.isSet("json")) {
        printDiffAsJson(differences, cells);
    } else if (!differences.empty()) {
        QStringList lines;
        std::ranges::transform(differences, std::back_inserter(lines), &Difference::text);
        if (unlisted > 0)
            lines.append(
                Diff::tr("%1 cells differ, of which %2 are not listed; --all lists them").arg(cells).arg(unlisted));
        printResult(lines.join('\n'));
    }
    return differences.empty() ? Exit::Done : Exit::Failed;
}

} // namespace

Command diffCommand() {
    const QList<QCommandLineOption> own{
        {{"o", "output"}, Diff::tr("Also draw both levels, with what differs marked."), "FILE.png"},
        {"all", Diff::tr("List every cell that differs, not only the first 20 of a layer.")},
        {"json", Diff::tr("Report as JSON.")}};
    return {.name = "diff",
            .summary = Diff::tr("Show how two levels differ, whatever their formats."),
            .operands = "A B",
            .options = own + gridOptions(),
            .run = runDiff,
            .paints = [](const QCommandLineParser& arguments) { return arguments.isSet("output"); },
            .hasEnglishJson = true};
}

} // namespace tw::cli
