#include "views/window/dialogs/new_game_dialog.h"

#include "model/design/regenerate.h"
#include "model/design/starter_game.h"
#include "model/formats/level_io.h"
#include "views/panels/common/form_dialog.h"
#include "views/panels/common/panel_parts.h"
#include "views/style/icons.h"
#include "views/window/main_window.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QLabel>

namespace tw {
namespace {

struct NewGameDialog {
    Q_DECLARE_TR_FUNCTIONS(NewGameDialog)
};

} // namespace

void askForNewGame(MainWindow& window) {
    FormDialog form(NewGameDialog::tr("New Game"), NewGameDialog::tr("Create"), &window);
    form.addWide(noteLabel(
        NewGameDialog::tr("This writes a game.json with a few tiles, things and tables, their art, and a first level. "
                          "Edit those files to make the game yours.")));
    const QLineEdit* name = form.addText(NewGameDialog::tr("Name"), NewGameDialog::tr("My Game"), true);
    QLineEdit* folder =
        form.addText(NewGameDialog::tr("Folder"), QDir::toNativeSeparators(window.files().folder() + "/my-game"));
    QAction* browse = folder->addAction(themedIcon("open"), QLineEdit::TrailingPosition);
    browse->setToolTip(NewGameDialog::tr("Choose a folder"));
    QObject::connect(browse, &QAction::triggered, &form, [&] {
        if (const QString chosen = QFileDialog::getExistingDirectory(&form, {}, window.files().folder());
            !chosen.isEmpty())
            folder->setText(QDir::toNativeSeparators(chosen));
    });
    QString levelPath;
    const auto create = [&] {
        const QString home = QDir(window.files().folder()).absoluteFilePath(folder->text());
        levelPath = QDir(home).absoluteFilePath("first.level.json");
        if (QFileInfo::exists(levelPath))
            throw FileError(levelPath, NewGameDialog::tr("is there already; choose another folder"));
        const auto game = window.workspace().games.load(writeStarterGame(home, name->text()));
        writeLevel(generatedLevel(game, game->size, 1), levelPath, LevelFormat);
    };
    while (form.exec() == QDialog::Accepted) {
        if (!window.files().attempt(NewGameDialog::tr("Cannot Create the Game"), create))
            continue;
        if (EditorTab* tab = window.files().open(levelPath))
            tab->showWarnings(
                {NewGameDialog::tr("This game is defined in %1. After editing that file, use File > Reload.")
                     .arg(QDir::toNativeSeparators(tab->level().game->path))});
        return;
    }
}

} // namespace tw
