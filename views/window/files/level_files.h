#pragma once

#include "model/edit/document.h"

namespace tw {

class EditorTab;
class MainWindow;

/// Opening files, with the questions and failures that go with it.
class LevelFiles : public QObject {
    Q_OBJECT

public:
    explicit LevelFiles(MainWindow& window) : m_window(window) {}

    void askToOpen();
    /// Levels, tilesets and templates open in tabs. Images go to the current level.
    void openAll(const QStringList& paths);
    /// The same, but tilesets and templates also go to the current level, where there is one.
    void takeDropped(const QStringList& paths);
    /// A sample opens as a new level. Null when the file cannot be read, which the user is told.
    EditorTab* open(const QString& path);
    /// Reads the file again, as a step that can be undone.
    void reload(EditorTab& tab);
    /// The same for any document. Throws a FileError.
    void reloadDocument(FileDocument& document);

    static QStringList recent();
    void noteRecent(const QString& path);
    /// Where file dialogs start.
    QString folder() const;
    /// Runs `work`, and shows what it throws under `title`. False if it threw.
    bool attempt(const QString& title, const std::function<void()>& work);

signals:
    void recentChanged();

private:
    EditorTab* levelTab() const;
    EditorTab* openLevels(const QString& path);
    EditorTab* openLinkedFile(const QString& path, DocumentKind kind);

    MainWindow& m_window;
};

} // namespace tw
