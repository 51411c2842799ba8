#pragma once

#include "model/edit/documents/linked_documents.h"
#include "model/formats/level_io.h"

namespace tw {

class ImageStore;

/// All that is open, each file once. A document stays open for as long as a tab or another document holds it.
class Documents : public QObject {
    Q_OBJECT

public:
    /// The levels of a file, and the version of it that they are from.
    struct Read {
        std::vector<LoadedLevel> levels;
        FileStamp stamp;
    };

    Documents(const GameCatalog& games, ImageStore& images);

    const GameCatalog& games() const { return m_games; }
    const std::shared_ptr<HistoryGroup>& histories() const { return m_histories; }
    Saver& saver() { return m_saver; }
    /// Those that others use come before them.
    std::vector<std::shared_ptr<FileDocument>> all() const;
    /// Those of one file, by whatever name. Only a file that holds several levels can have more than one.
    template <typename Kind = FileDocument>
    std::vector<std::shared_ptr<Kind>> ofFile(const QString& path) const {
        std::vector<std::shared_ptr<Kind>> found;
        for (const auto& document : find(path))
            if (auto ofKind = std::dynamic_pointer_cast<Kind>(document))
                found.push_back(std::move(ofKind));
        return found;
    }

    /// Throws a FileError. Safe on any thread.
    Read read(const QString& path, ReadOptions options = {}) const;
    /// A level that has no file.
    std::shared_ptr<Document> newLevel(Level level);
    /// One of the levels of `path`. If that is open already, it is the open one.
    std::shared_ptr<Document> level(const QString& path, const LoadedLevel& loaded, const FileStamp& stamp);
    /// The open one, or else that of the file. Where the file cannot be read it holds `standIn`, and without one that
    /// is a FileError.
    std::shared_ptr<TilesetDocument> tileset(const QString& path, const std::shared_ptr<const Tileset>& standIn = {});
    std::shared_ptr<TemplateDocument> objectTemplate(const QString& path,
                                                     const std::shared_ptr<const ObjectTemplate>& standIn = {});

signals:
    void added(tw::FileDocument* document);
    /// Some document's `noticeFile` may have news.
    void filesTouched();

private:
    struct Entry {
        std::weak_ptr<FileDocument> document;
        QString identity; ///< Of its file.
    };

    template <typename Kind, typename Content>
    std::shared_ptr<Kind> linked(const QString& path, const std::shared_ptr<const Content>& standIn);
    std::vector<std::shared_ptr<FileDocument>> find(const QString& path) const;
    void add(const std::shared_ptr<FileDocument>& document);
    void noteFilesOf(const FileDocument* document);
    void shareWrittenFile(const FileDocument& writer, const KnownFile& before);
    void tidyWatcher();
    void takeChanges(const QSet<QString>& paths);

    const GameCatalog& m_games;
    ImageStore& m_images;
    std::shared_ptr<HistoryGroup> m_histories = std::make_shared<HistoryGroup>();
    std::vector<Entry> m_entries;
    QSet<QString> m_pictures;
    QTimer m_tidySoon;
    FileWatcher m_watcher;
    Saver m_saver;
};

} // namespace tw
