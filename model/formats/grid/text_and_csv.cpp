#include "model/formats/art/sheets.h"
#include "model/formats/grid/code_grid.h"
#include "model/formats/grid/csv_side_files.h"
#include "model/formats/grid/text_encoding.h"
#include "model/formats/grid/text_rows.h"

#include <QFileInfo>

namespace tw::formats {
namespace {

struct TextGrids {
    Q_DECLARE_TR_FUNCTIONS(TextGrids)
};

void writeCodeRows(Output& out, CodeWriter& codes, char separator) {
    for (int row = 0; row < codes.rows(); ++row) {
        codes.writeRow(out, row, separator);
        out << '\n';
    }
}

std::vector<LoadedLevel> readCsv(const Source& source, const ReadJob& job) {
    if (formatOfFileName(job.path) != CsvFormat)
        return {};
    QStringList warnings;
    const CodeGrid grid = gridOfText(source, source.text(), GridText::Csv, warnings);
    const CsvSideFiles sides(job.path);
    GridContext context{.format = CsvFormat};
    std::optional<Tree> extras;
    if (sides.holdGameData())
        context.extras =
            extras.emplace(Source(sides.readGameData(job), sides.settingsPath()), Tree::Syntax::Json).root();
    LoadedLevel loaded = levelOfGrid(grid, context, job);
    loaded.parts += sides.paths();
    for (const QString& layer : sides.layerPaths())
        loaded.warnings.append(
            TextGrids::tr("a further layer lies in %1, which is read only by itself").arg(QFileInfo(layer).fileName()));
    loaded.warnings += warnings;
    return justOne(std::move(loaded));
}

std::vector<LoadedLevel> readTextGrid(const Source& source, const ReadJob& job) {
    const std::optional<Format> named = formatOfFileName(job.path);
    const char mark = source.firstMark();
    const bool isMarkup = mark == '{' || mark == '[' || mark == '<';
    const bool isText = named ? named == TextFormat : !isMarkup;
    if (!isText || looksLikeScript(source))
        return {};
    QStringList warnings;
    const CodeGrid grid = gridOfText(source, source.text(), GridText::Plain, warnings);
    LoadedLevel loaded =
        isCharacterStage(grid, job) ? readCharacterStage(grid, job) : levelOfGrid(grid, {.format = TextFormat}, job);
    loaded.warnings += warnings;
    return justOne(std::move(loaded));
}

void writeTextGrid(std::span<const Level> levels, WriteJob& job) {
    const Level& level = levels.front();
    CodeWriter codes(level, TextFormat, job);
    codes.reportLosses(codes.otherLayers());
    const char separator = codes.isOneCharacterEach() ? '\0' : level.game ? '\t' : ' ';
    job.add(job.path, [&](Output& out) { writeCodeRows(out, codes, separator); });
}

void writeCsv(std::span<const Level> levels, WriteJob& job) {
    const Level& level = levels.front();
    const char separator = job.path.endsWith(u".tsv", Qt::CaseInsensitive) ? '\t' : ',';
    const auto rowsOf = [separator](CodeWriter& codes) {
        return [separator, &codes](Output& out) {
            out.bytes(byteOrderMarkFor(codes.codes().join(QString()).toUtf8()));
            writeCodeRows(out, codes, separator);
        };
    };
    CsvSideFiles sides(job.path);
    CodeWriter codes(level, CsvFormat, job);
    job.add(job.path, rowsOf(codes));
    if (level.game) {
        codes.reportLosses(codes.otherLayers());
        sides.writeGameData(codes, level, job);
        return sides.finish(job);
    }
    codes.reportLosses({});
    QSet<QString> taken;
    for (const Layer* layer : codes.otherLayers()) {
        QString name = fileNamePart(layer->name);
        while (taken.contains(name.toLower()))
            name += '-' + QString::number(layer->id.value);
        taken.insert(name.toLower());
        CodeWriter further(level, CsvFormat, job, layer);
        sides.writeLayer(name, rowsOf(further), job);
    }
    sides.finish(job);
}

} // namespace
} // namespace tw::formats

const tw::FormatInfo tw::CsvFormat{
    .id = "csv",
    .label = [] { return FormatInfo::tr("CSV grid"); },
    .endings = {".csv", ".tsv"},
    .readText = formats::readCsv,
    .write = formats::writeCsv,
};

const tw::FormatInfo tw::TextFormat{
    .id = "text",
    .label = [] { return FormatInfo::tr("Text grid"); },
    .endings = {".txt"},
    .readText = formats::readTextGrid,
    .write = formats::writeTextGrid,
};
