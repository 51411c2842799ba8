#include "tests/support/shared_files.h"
#include "tests/support/linked_files.h"

#include "model/edit/tilesets/tile_edits.h"
#include "tests/support/maps.h"

#include <QFile>
#include <QMessageBox>

namespace tw::test {

void writeSharingMaps(Editor& editor, const QStringList& names) {
    Level level = smallMap(editor.path("tiles.png"));
    writeTileset(firstTileset(level), editor.path("tiles.tsx"));
    level.tilesets[0].tileset = readTileset(editor.path("tiles.tsx"));
    level.layers[0].cells.set({0, 0}, {6});
    for (const QString& name : names)
        writeLevel(level, editor.path(name), *formatOfFileName(name));
}

EditorTab& openFile(Editor& editor, const QString& name) {
    editor.window().files().openAll({editor.path(name)});
    Editor::settle();
    return editor.tab();
}

void nameTile(Editor& editor, int id, const QString& name) {
    editor.document().edit(
        name, [&](Level& level) { changeTileset(level, 1, [&](Tileset& set) { set.tiles[id].type = name; }); });
}

const Tileset& firstTileset(const Level& level) {
    return *level.tilesets.at(0).tileset;
}

QByteArray bytesOf(const QString& path) {
    return Original::read(path).bytes();
}

void putBytes(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!QDir().mkpath(QFileInfo(path).path()) || !file.open(QIODevice::WriteOnly) || file.write(bytes) < 0)
        qFatal("Cannot write %s.", qPrintable(path));
}

void answerBox(Editor& editor, QString& message, const QString& button) {
    editor.whenAsked([&message, button](QWidget& box) {
        message = static_cast<QMessageBox&>(box).text();
        clickButton(box, button);
    });
}

QString bannerOf(EditorTab& tab) {
    const auto* banner = tab.findChild<QWidget*>("banner");
    return banner->isHidden() ? QString() : banner->findChild<QLabel*>()->text();
}

void typeInto(Editor& editor, QWidget& panel, const QString& row, const QString& text) {
    auto* view = control<QAbstractItemView>(panel, "Properties");
    const QAbstractItemModel* rows = view->model();
    const auto flags = Qt::MatchRecursive | Qt::MatchExactly;
    clickItem(view, rows->match(rows->index(0, 0), Qt::DisplayRole, row, 1, flags).at(0).siblingAtColumn(1));
    editor.press("Ctrl+A");
    editor.type(text);
    editor.press("Return");
}

} // namespace tw::test
