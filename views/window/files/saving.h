#pragma once

#include "model/edit/documents/documents.h"
#include "views/window/files/target_dialog.h"

namespace tw {

/// Saving, with its questions and failures. The files are written on another thread, and the user goes on editing.
class Saving : public QObject {
    Q_OBJECT

public:
    explicit Saving(MainWindow& window) : m_window(window) {}

    /// Each takes along the edited tilesets and templates that a document uses, and the files that such an edit
    /// changes: all or none.
    void save(EditorTab& tab);
    void saveAs(EditorTab& tab);
    void saveAll();
    void saveWithoutTab(FileDocument& document);
    /// Writes a new tileset or template, and waits for it. False if it failed, which the user is told.
    bool writeNow(const FileCopy& copy);
    /// Until all that was asked for is written, or has failed. False then.
    bool wait();

    /// Offers to save the work that would go with these tabs. False when the user would rather go on editing.
    bool mayClose(const QList<EditorTab*>& tabs);
    /// The user has been shown that these files change with a tileset, so that a save need not ask again.
    void noteAgreed(const QSet<QString>& paths) { m_agreed += paths; }

private:
    /// What one save writes.
    struct Plan {
        QList<FileDocument*> documents;
        QHash<FileDocument*, Target> targets;        ///< Of those that go into another file than their own.
        std::vector<std::shared_ptr<Document>> held; ///< Open only for this save.
        QSet<FileDocument*> alsoInPlace;             ///< Copied templates whose own files must follow a tileset.

        void add(FileDocument& document);
        bool savesInPlace(FileDocument* document) const;
        /// Whether this file is one of the targets.
        bool replaces(const QString& path) const;
        /// The files of the maps that go elsewhere, unless they are written too.
        QStringList leftBehind() const;
    };

    bool postpone(const std::function<void()>& again);
    std::optional<Target> askWhereToSave(EditorTab& tab);
    bool addUsersOfTilesets(Plan& plan);
    bool mayWrite(FileDocument& document);
    void start(Plan plan, const Saver::Done& then = {});
    bool mayLose(EditorTab& tab, const QList<FileDocument*>& lost);

    MainWindow& m_window;
    QSet<QString> m_agreed;
};

} // namespace tw
