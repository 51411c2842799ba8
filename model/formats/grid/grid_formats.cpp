#include "model/formats/grid/grid_formats.h"
#include "model/formats/grid/grid_io.h"

namespace tw {

using namespace formats;

namespace {

std::vector<LoadedLevel> readIfCsv(const Source& source, const ReadJob& job) {
    if (formatOfFileName(job.path) != CsvFormat)
        return {};
    return justOne(readTextGrid(source, true, job));
}

bool isScript(const Source& source) {
    const Format named = formatOfFileName(source.path()).value_or(TextFormat);
    return named == JsFormat || (named == TextFormat && looksLikeScript(source));
}

std::vector<LoadedLevel> readIfText(const Source& source, const ReadJob& job) {
    const std::optional<Format> named = formatOfFileName(job.path);
    const char mark = source.firstMark();
    const bool isMarkup = mark == '{' || mark == '[' || mark == '<';
    const bool isText = named ? named == TextFormat : !isMarkup;
    if (!isText || isScript(source))
        return {};
    return justOne(readTextGrid(source, false, job));
}

std::vector<LoadedLevel> readIfScript(const Source& source, const ReadJob& job) {
    if (!isScript(source))
        return {};
    return readScript(source, job);
}

std::vector<LoadedLevel> readIfJsonGrid(Node root, const ReadJob& job) {
    if (root.isXml() || isTokenStage(root))
        return {};
    return readJsonGrids(root, job);
}

std::vector<LoadedLevel> readIfStage(Node root, const ReadJob& job) {
    if (root.isXml() || !isTokenStage(root))
        return {};
    return justOne(readTokenStage(root, job));
}

} // namespace

const FormatInfo CsvFormat{
    .id = "csv",
    .label = [] { return FormatInfo::tr("CSV grid"); },
    .endings = {".csv", ".tsv"},
    .readText = readIfCsv,
    .write = [](std::span<const Level> levels, WriteJob& job) { writeCsv(levels.front(), job); },
};

const FormatInfo TextFormat{
    .id = "text",
    .label = [] { return FormatInfo::tr("Text grid"); },
    .endings = {".txt"},
    .readText = readIfText,
    .write = [](std::span<const Level> levels, WriteJob& job) { writeTextGrid(levels.front(), job); },
};

const FormatInfo JsFormat{
    .id = "js",
    .label = [] { return FormatInfo::tr("JavaScript array"); },
    .endings = {".js", ".mjs", ".ts"},
    .readText = readIfScript,
    .write = writeScript,
    .holdsMany = true,
};

const FormatInfo GridFormat{
    .id = "grid",
    .label = [] { return FormatInfo::tr("JSON grid"); },
    .endings = {".grid.json"},
    .readTree = readIfJsonGrid,
    .write = [](std::span<const Level> levels, WriteJob& job) { writeJsonGrid(levels.front(), job); },
};

const FormatInfo StageFormat{
    .id = "stage",
    .label = [] { return FormatInfo::tr("Battle City stage"); },
    .endings = {".json"},
    .readTree = readIfStage,
};

} // namespace tw
