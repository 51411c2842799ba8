#include "model/formats/format.h"

#include <QFileInfo>

namespace tw {
namespace {

/// The longest ending that fits, and the first format that has it.
std::pair<std::optional<Format>, qsizetype> matchEnding(const QString& path) {
    std::pair<std::optional<Format>, qsizetype> best{std::nullopt, 0};
    for (const FormatInfo& info : allFormats())
        for (const QString& ending : info.endings)
            if (ending.size() > best.second && path.endsWith(ending, Qt::CaseInsensitive))
                best = {info.format, ending.size()};
    return best;
}

} // namespace

QString FormatInfo::nameFilter() const {
    return QString("%1 (*%2)").arg(label, endings.join(" *"));
}

std::vector<FormatInfo> allFormats() {
    return {
        {Format::Level, "level", FormatInfo::tr("Tilewright level"), {".level.json"}},
        {Format::Tmx, "tmx", FormatInfo::tr("Tiled map"), {".tmx", ".xml"}},
        {Format::Tmj, "tmj", FormatInfo::tr("Tiled JSON map"), {".tmj", ".json"}},
        {.format = Format::Ldtk,
         .id = "ldtk",
         .label = FormatInfo::tr("LDtk project"),
         .endings = {".ldtk"},
         .holdsMany = true},
        {.format = Format::Ogmo,
         .id = "ogmo",
         .label = FormatInfo::tr("Ogmo 3 level"),
         .endings = {".json"},
         .canWrite = false},
        {.format = Format::Lua,
         .id = "lua",
         .label = FormatInfo::tr("Lua map for LÖVE"),
         .endings = {".lua"},
         .canRead = false},
        {Format::Csv, "csv", FormatInfo::tr("CSV grid"), {".csv", ".tsv"}},
        {Format::Text, "text", FormatInfo::tr("Text grid"), {".txt"}},
        {.format = Format::Js,
         .id = "js",
         .label = FormatInfo::tr("JavaScript array"),
         .endings = {".js", ".mjs", ".ts"},
         .holdsMany = true},
        {Format::Grid, "grid", FormatInfo::tr("JSON grid"), {".grid.json"}},
        {.format = Format::Stage,
         .id = "stage",
         .label = FormatInfo::tr("Battle City stage"),
         .endings = {".json"},
         .canWrite = false},
        {.format = Format::Png,
         .id = "png",
         .label = FormatInfo::tr("PNG picture"),
         .endings = {".png"},
         .canRead = false},
        {.format = Format::Svg,
         .id = "svg",
         .label = FormatInfo::tr("SVG picture"),
         .endings = {".svg"},
         .canRead = false},
    };
}

FormatInfo infoOf(Format format) {
    return allFormats()[size_t(format)];
}

std::optional<Format> formatWithId(const QString& id) {
    for (const FormatInfo& info : allFormats())
        if (info.id.compare(id, Qt::CaseInsensitive) == 0)
            return info.format;
    return formatOfFileName('.' + id);
}

std::optional<Format> formatOfFileName(const QString& path) {
    return matchEnding(path).first;
}

QString stemOf(const QString& path) {
    const QFileInfo file(path);
    const qsizetype ending = matchEnding(path).second;
    return ending > 0 ? file.fileName().chopped(ending) : file.completeBaseName();
}

QStringList readableNameFilters() {
    QStringList filters;
    FormatInfo all{.label = FormatInfo::tr("All levels and maps")};
    for (const FormatInfo& info : allFormats()) {
        if (info.canRead) {
            filters.append(info.nameFilter());
            all.endings += info.endings;
        }
    }
    all.endings.removeDuplicates();
    return QStringList(all.nameFilter()) + filters << FormatInfo::tr("All files (*)");
}

} // namespace tw
