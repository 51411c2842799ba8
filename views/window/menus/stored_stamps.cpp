#include "model/edit/clip.h"
#include "model/formats/level_io.h"
#include "views/window/menus/menus.h"

#include <QCoreApplication>
#include <QSettings>

namespace tw {
namespace {

/// Each stamp has a file of its own, since a large one would slow down every other setting.
QSettings stampFile(int slot) {
    return QSettings(QSettings::IniFormat, QSettings::UserScope, QCoreApplication::organizationName(),
                     QString("stamp-%1").arg(slot));
}

} // namespace

/// Stored stamps are clips, so they work in every level.
void addStoredStamps(MainWindow& window, QMenu* menu) {
    for (int slot = 1; slot <= 9; ++slot) {
        const auto digit = Qt::Key(Qt::Key_0 + slot);
        window.commands().addEdit(
            menu, {QString("stamp.use%1").arg(slot), Menus::tr("Use Stamp %1").arg(slot), {}, {digit}},
            [&window, slot](EditorTab& tab) {
                const QByteArray bytes = stampFile(slot).value("clip").toByteArray();
                Stamp stamp;
                if (!bytes.isEmpty())
                    window.files().attempt(Menus::tr("Cannot Use the Stamp"), [&] {
                        const Level clip = levelFromBytes(bytes, window.workspace().games);
                        tab.document().edit(Menus::tr("Add Tileset"),
                                            [&](Level& level) { stamp = takeStamp(level, clip); });
                    });
                if (stamp.isEmpty())
                    tab.showNotice(Menus::tr("Stamp %1 holds nothing for this level. Ctrl+%1 stores the present stamp.")
                                       .arg(slot));
                else
                    tab.brush().pick(stamp);
            });
    }
    menu->addSeparator();
    for (int slot = 1; slot <= 9; ++slot) {
        const Actions::Spec spec{QString("stamp.store%1").arg(slot),
                                 Menus::tr("Store as Stamp %1").arg(slot),
                                 {},
                                 {Qt::CTRL | Qt::Key(Qt::Key_0 + slot)}};
        window.commands().addEdit(
            menu, spec,
            [slot](EditorTab& tab) {
                stampFile(slot).setValue("clip", levelBytes(clipOf(tab.level(), tab.brush().stamp())));
                tab.showNotice(Menus::tr("Stored. Press %1 to use this stamp again.").arg(slot));
            },
            [](EditorTab& tab) { return !tab.brush().stamp().isEmpty(); });
    }
}

} // namespace tw
