#pragma once

#include "model/edit/open_level.h"

namespace tw {

class EditorTab;
class MainWindow;

/// Opening, saving and exporting, with the questions and failures that go with them.
class LevelFiles : public QObject {
    Q_OBJECT

public:
    explicit LevelFiles(MainWindow& window) : m_window(window) {}

    void askToOpen();
    /// Levels open in tabs; images, tilesets and templates go to the current level.
    void openAll(const QStringList& paths);
    /// A sample opens as a new level. Null when the file cannot be read, which the user is told.
    EditorTab* open(const QString& path);
    /// Makes `path` the file that the tab was read from, and watches it.
    void attach(EditorTab& tab, const QString& path, Format format);
    /// Reads the file again, as a step that can be undone.
    void reload(EditorTab& tab);
    /// These are false when the user called it off or it failed.
    bool save(EditorTab& tab);
    bool saveAs(EditorTab& tab);
    bool exportAgain(EditorTab& tab);
    bool exportAs(EditorTab& tab);
    /// Offers to save unsaved work. False when the user would rather go on editing.
    bool mayDiscard(EditorTab& tab);

    static QStringList recent();
    /// Where file dialogs start.
    QString folder() const;
    /// Runs `work`, and shows what it throws under `title`. False if it threw.
    bool attempt(const QString& title, const std::function<void()>& work);

signals:
    void recentChanged();

private:
    std::optional<OpenLevel::Export> askForTarget(EditorTab& tab, const QString& title,
                                                  const std::vector<Format>& formats, Format first);
    bool write(EditorTab& tab, const OpenLevel::Export& target);
    bool writeExport(EditorTab& tab, const OpenLevel::Export& target);
    void noteRecent(const QString& path);

    MainWindow& m_window;
};

} // namespace tw
