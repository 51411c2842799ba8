#include "model/formats/format.h"

#include "model/formats/grid/grid_formats.h"
#include "model/formats/ogmo/ogmo_reader.h"
#include "model/formats/tiled/tiled_io.h"

#include <QFileInfo>

namespace tw {
namespace {

struct EndingMatch {
    std::optional<Format> format;
    qsizetype length = 0;
};

/// The longest ending that fits, and the first format that has it.
EndingMatch matchEnding(const QString& path, Formats among) {
    EndingMatch best;
    for (const Format format : among)
        for (const QString& ending : format->endings)
            if (ending.size() > best.length && path.endsWith(ending, Qt::CaseInsensitive))
                best = {format, ending.size()};
    return best;
}

QString nameFilterOf(const QString& label, const QStringList& endings) {
    return QString("%1 (*%2)").arg(label, endings.join(" *"));
}

} // namespace

QString FormatInfo::nameFilter() const {
    return nameFilterOf(label(), endings);
}

Formats levelFormats() {
    // A file is offered to each in turn. The JSON grid refuses all JSON that is left, except for stages.
    static const std::vector<Format> formats{LevelFormat, TmxFormat,  TmjFormat, LdtkFormat, OgmoFormat, LuaFormat,
                                             CsvFormat,   TextFormat, JsFormat,  GridFormat, StageFormat};
    return formats;
}

std::optional<Format> formatWithId(const QString& id, Formats among) {
    for (const Format format : among)
        if (format->id.compare(id, Qt::CaseInsensitive) == 0)
            return format;
    return formatOfFileName('.' + id, among);
}

std::optional<Format> formatOfFileName(const QString& path, Formats among) {
    return matchEnding(path, among).format;
}

QString stemOf(const QString& path) {
    const QFileInfo file(path);
    const qsizetype ending = matchEnding(path, levelFormats()).length;
    return ending > 0 ? file.fileName().chopped(ending) : file.completeBaseName();
}

QStringList readableNameFilters() {
    QStringList filters;
    QStringList endings;
    for (const Format format : levelFormats()) {
        if (format->canRead()) {
            filters.append(format->nameFilter());
            endings += format->endings;
        }
    }
    endings.removeDuplicates();
    filters.prepend(nameFilterOf(FormatInfo::tr("All levels and maps"), endings));
    filters.append(FormatInfo::tr("All files (*)"));
    return filters;
}

} // namespace tw
