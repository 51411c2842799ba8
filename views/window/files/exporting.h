#pragma once

namespace tw {

class EditorTab;
class MainWindow;

/// To where the level was last exported, if it has been.
void exportAgain(MainWindow& window, EditorTab& tab);
void exportAs(MainWindow& window, EditorTab& tab);

} // namespace tw
