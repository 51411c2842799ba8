#include "views/window/files/exporting.h"

#include "model/formats/io/folder.h"
#include "views/panels/common/panel_parts.h"
#include "views/window/files/target_dialog.h"
#include "views/window/main_window.h"

#include "model/exports/all_formats.h"
#include <QDir>
#include <QFileInfo>

namespace tw {
namespace {

/// Stops an export before it replaces a file that is open.
struct OpenFileInTheWay {
    QString path;
};

/// None if it failed, or the user would rather keep an open file.
std::optional<Written> writeExport(MainWindow& window, EditorTab& tab, const Target& target) {
    QSet<QString> spared;
    for (const auto& document : window.documents().all())
        if (!document->path().isEmpty())
            spared.insert(formats::realPathOf(document->path()));
    // A project takes a level back in, but a file that is only this level cannot be its export too.
    const bool isWholeFile = !tab.path().isEmpty() && tab.document().format() != LdtkFormat;
    const auto claim = [&spared, own = isWholeFile ? formats::realPathOf(tab.path()) : QString()](const QString& path) {
        if (formats::realPathOf(path) == own)
            throw FileError(path, LevelFiles::tr("this is the level's own file; export under another name"));
        if (spared.contains(formats::realPathOf(path)))
            throw OpenFileInTheWay{path};
    };
    while (true) {
        try {
            std::optional<Written> written;
            window.files().attempt(LevelFiles::tr("Cannot Export"), [&] {
                written = writeLevel(tab.level(), target.path, target.format, {.files = {.claim = claim}});
            });
            return written;
        } catch (const OpenFileInTheWay& open) {
            const QString question = LevelFiles::tr("The export would replace %1, which is open here.");
            if (!confirm(&window, question.arg(QDir::toNativeSeparators(open.path)), LevelFiles::tr("Overwrite")))
                return std::nullopt;
            spared.remove(formats::realPathOf(open.path));
        }
    }
}

void exportTo(MainWindow& window, EditorTab& tab, const Target& target) {
    window.saving().wait();
    const std::optional<Written> written = writeExport(window, tab, target);
    if (!written)
        return;
    tab.open().lastExport = target;
    QStringList lines;
    if (!written->leftOut.isEmpty())
        lines.append(LevelFiles::tr("Left out of the export: %1").arg(written->leftOut.join("; ")));
    QStringList others;
    for (const QString& file : written->files.mid(1))
        others.append(QDir::toNativeSeparators(QFileInfo(target.path).dir().relativeFilePath(file)));
    if (!others.isEmpty())
        lines.append(LevelFiles::tr("Also written: %1").arg(others.join("; ")));
    tab.showWarnings(lines);
    tab.showNotice(LevelFiles::tr("Exported to %1").arg(QDir::toNativeSeparators(target.path)));
}

} // namespace

void exportAgain(MainWindow& window, EditorTab& tab) {
    if (const std::optional<Target> last = tab.open().lastExport)
        exportTo(window, tab, *last);
    else
        exportAs(window, tab);
}

void exportAs(MainWindow& window, EditorTab& tab) {
    const Format usual = tab.document().format() == TmxFormat ? TmjFormat : TmxFormat;
    const Format first = tab.open().lastExport ? tab.open().lastExport->format : usual;
    if (const std::optional<Target> target =
            askForTarget(window, tab, LevelFiles::tr("Export"), writableFormats(), first))
        exportTo(window, tab, *target);
}

} // namespace tw
