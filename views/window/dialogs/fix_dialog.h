#pragma once

#include "model/edit/documents/documents.h"
#include "model/play/problem.h"

namespace tw {

class EditorTab;
class MainWindow;

/// Carries out what Problems offers, as one undo step. One that changes other files shows them first.
void askToFix(MainWindow& window, EditorTab& tab, const std::vector<Fix>& fixes);
/// Searches the folders around the tileset, and opens the files that use it for as long as they are held.
std::vector<std::shared_ptr<Document>> openClosedUsers(Documents& documents, TilesetDocument& tileset,
                                                       const QStringList& leftBehind = {});
/// Asks before a deed that changes these files.
bool confirmFiles(MainWindow& window, const QString& text, const QSet<QString>& paths, const QString& yes);

} // namespace tw
