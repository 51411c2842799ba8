#pragma once

#include <QString>

// Bringing in, and making, the files that a level links to.
namespace tw {

class EditorTab;
class MainWindow;

/// From one sheet, from several images as a collection, or from a tileset file.
void askForTileset(MainWindow& window, EditorTab& tab);
/// These act on the current tileset.
void editTileset(MainWindow& window, EditorTab& tab);
void askToSaveTileset(MainWindow& window, EditorTab& tab);
void askForTemplate(MainWindow& window, EditorTab& tab);
void askToSaveTemplate(MainWindow& window, EditorTab& tab);
/// Adds an image or a tileset to the level, or puts a template on its brush. False for any other kind of file.
bool addLinkedFile(MainWindow& window, EditorTab& tab, const QString& path);
bool isImageFile(const QString& path);
QString tilesetNameFilter();
QString templateNameFilter();

} // namespace tw
