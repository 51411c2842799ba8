#include "views/window/files/target_dialog.h"

#include "views/panels/common/panel_parts.h"
#include "views/window/dialogs/tileset_dialogs.h"
#include "views/window/main_window.h"

#include "model/exports/all_formats.h"
#include <QFileDialog>
#include <QRegularExpression>

namespace tw {

std::optional<Target> askForTarget(MainWindow& window, EditorTab& tab, const QString& title,
                                   const std::vector<Format>& formats, Format first) {
    QStringList filters;
    for (const Format format : formats)
        filters.append(format->nameFilter());
    const QString stem = tab.path().isEmpty()
                             ? tab.title().toLower().replace(QRegularExpression(R"([\s/\\:*?"<>|]+)"), "-")
                             : stemOf(tab.path());
    QFileDialog dialog(&window, title, window.files().folder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto chosen = [&] { return formats[std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()))]; };
    const auto suggest = [&](const QString& name) {
        dialog.setDefaultSuffix(chosen()->endings.first().mid(1));
        dialog.selectFile(name + chosen()->endings.first());
    };
    dialog.selectNameFilter(first->nameFilter());
    suggest(stem);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&] { suggest(stemOf(dialog.selectedFiles().value(0))); });
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    // A typed ending counts for more than the chosen filter, unless that filter has it too.
    const QString path = dialog.selectedFiles().first();
    const std::optional<Format> named = formatOfFileName(path, allFormats());
    const bool fitsFilter = std::ranges::any_of(
        chosen()->endings, [&path](const QString& ending) { return path.endsWith(ending, Qt::CaseInsensitive); });
    const Format format = !named || (fitsFilter && named != LevelFormat) ? chosen() : *named;
    if (std::ranges::find(formats, format) != formats.end() && (named || fitsFilter))
        return Target{path, format};
    showFailure(
        &window, title,
        named ? LevelFiles::tr("That format cannot hold the whole level. Use Export for it, or save as one of: %1")
                    .arg(filters.join(", "))
              : LevelFiles::tr("The name must end as one of: %1").arg(filters.join(", ")));
    return std::nullopt;
}

QString askForLinkedTarget(MainWindow& window, const QString& title, DocumentKind kind, const QString& stem) {
    const bool isTileset = kind == DocumentKind::Tileset;
    QFileDialog dialog(&window, title, window.files().folder(), isTileset ? tilesetNameFilter() : templateNameFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(isTileset ? "tsx" : "tx");
    if (!stem.isEmpty())
        dialog.selectFile(stem + '.' + dialog.defaultSuffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

} // namespace tw
