#pragma once

#include "tests/support/editor.h"

// Maps that share a tileset, and what a user does with them.
namespace tw::test {

/// tiles.png and tiles.tsx, and these maps on them, each with the sheet's tile (1, 1) in its first cell.
void writeSharingMaps(Editor& editor, const QStringList& names = {"a.tmx", "b.tmx"});
EditorTab& openFile(Editor& editor, const QString& name);
/// Gives a tile of the current tab's first tileset a class.
void nameTile(Editor& editor, int id, const QString& name);
const Tileset& firstTileset(const Level& level);
QByteArray bytesOf(const QString& path);
void putBytes(const QString& path, const QByteArray& bytes);
/// Notes the text of the next message box, and presses one of its buttons.
void answerBox(Editor& editor, QString& message, const QString& button);
/// The text of the tab's banner. Empty while it is hidden.
QString bannerOf(EditorTab& tab);
/// Types a value into the row of that name.
void typeInto(Editor& editor, QWidget& panel, const QString& row, const QString& text);

} // namespace tw::test
