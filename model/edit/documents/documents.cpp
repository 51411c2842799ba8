#include "model/edit/documents/documents.h"

#include "model/formats/io/folder.h"
#include "model/level/images/image_store.h"

namespace tw {

Documents::Documents(const GameCatalog& games, ImageStore& images) : m_games(games), m_images(images) {
    m_tidySoon.setSingleShot(true);
    connect(&m_tidySoon, &QTimer::timeout, this, &Documents::tidyWatcher);
    connect(&m_watcher, &FileWatcher::changed, this, &Documents::takeChanges);
}

std::vector<std::shared_ptr<FileDocument>> Documents::all() const {
    std::vector<std::shared_ptr<FileDocument>> open;
    for (const Entry& entry : m_entries)
        if (auto document = entry.document.lock())
            open.push_back(std::move(document));
    std::ranges::stable_sort(open, {}, [](const auto& document) { return document->withLinks().size(); });
    return open;
}

std::vector<std::shared_ptr<FileDocument>> Documents::find(const QString& path) const {
    std::vector<std::shared_ptr<FileDocument>> found;
    if (path.isEmpty())
        return found;
    const QString identity = formats::realPathOf(path);
    for (const Entry& entry : m_entries)
        if (entry.identity == identity && !entry.document.expired())
            found.push_back(entry.document.lock());
    return found;
}

Documents::Read Documents::read(const QString& path, ReadOptions options) const {
    const FileStamp stamp = FileStamp::of(path); // Before reading, so that a change in between is noticed.
    options.keepsOriginal = true;
    return {readLevels(path, m_games, options), stamp};
}

std::shared_ptr<Document> Documents::newLevel(Level level) {
    auto document = std::make_shared<Document>(std::move(level), this);
    add(document);
    return document;
}

std::shared_ptr<Document> Documents::level(const QString& path, const LoadedLevel& loaded, const FileStamp& stamp) {
    KnownFile file{path, loaded.original, stamp};
    // A level can have a file to itself beside `path`. With only the size for a stamp, the first look compares bytes.
    if (!loaded.original.isNull() && formats::realPathOf(loaded.original.path()) != formats::realPathOf(path))
        file = {loaded.original.path(), loaded.original, {.size = loaded.original.size()}};
    for (const auto& open : ofFile<Document>(file.path))
        if (open->kind() == DocumentKind::Level && open->isVersionOf(loaded.level))
            return open;
    auto document = std::make_shared<Document>(loaded.level, this, file, loaded.format);
    add(document);
    return document;
}

template <typename Kind, typename Content>
std::shared_ptr<Kind> Documents::linked(const QString& path, const std::shared_ptr<const Content>& standIn) {
    for (const auto& open : ofFile<Kind>(path)) {
        if (!standIn && open->isMissing())
            open->reload();
        return open;
    }
    KnownFile file{.path = path, .stamp = FileStamp::of(path)};
    std::shared_ptr<const Content> content = standIn;
    try {
        QStringList warnings;
        const Original original = Original::read(path);
        content = Kind::read(original, warnings);
        file.original = original;
    } catch (const FileError&) {
        if (!standIn)
            throw;
    }
    auto document = std::make_shared<Kind>(content, *this, file);
    add(document);
    return document;
}

std::shared_ptr<TilesetDocument> Documents::tileset(const QString& path,
                                                    const std::shared_ptr<const Tileset>& standIn) {
    return linked<TilesetDocument>(path, standIn);
}

std::shared_ptr<TemplateDocument> Documents::objectTemplate(const QString& path,
                                                            const std::shared_ptr<const ObjectTemplate>& standIn) {
    return linked<TemplateDocument>(path, standIn);
}

void Documents::add(const std::shared_ptr<FileDocument>& document) {
    std::erase_if(m_entries, [](const Entry& entry) { return entry.document.expired(); });
    m_entries.push_back({document});
    FileDocument* const open = document.get();
    connect(open, &FileDocument::filesChanged, this, [this, open] { noteFilesOf(open); });
    connect(open, &FileDocument::wrote, this,
            [this, open](const KnownFile& before) { shareWrittenFile(*open, before); });
    connect(open, &QObject::destroyed, &m_tidySoon, qOverload<>(&QTimer::start));
    noteFilesOf(open);
    emit added(open);
}

void Documents::noteFilesOf(const FileDocument* document) {
    for (Entry& entry : m_entries)
        if (entry.document.lock().get() == document && !document->path().isEmpty())
            entry.identity = formats::realPathOf(document->path());
    m_pictures += document->pictures();
    m_watcher.watch(document->pictures() + QSet{document->path()});
    m_tidySoon.start();
}

/// The other levels of a project are as they were in it, so they have no need to read it again.
void Documents::shareWrittenFile(const FileDocument& writer, const KnownFile& before) {
    for (const auto& sibling : find(writer.path()))
        if (sibling.get() != &writer && sibling->file().stamp == before.stamp && !sibling->hasRival())
            sibling->setFile({sibling->path(), writer.file().original, writer.file().stamp});
}

void Documents::tidyWatcher() {
    QSet<QString> files;
    QSet<QString> pictures;
    for (const auto& document : all()) {
        files.insert(document->path());
        pictures += document->pictures();
    }
    // A picture that is no longer watched could change unseen.
    if (std::ranges::any_of(m_pictures - pictures, [](const QString& path) { return !path.startsWith(':'); }))
        m_images.clear();
    m_pictures = pictures;
    m_watcher.keepOnly(files + pictures);
    emit filesTouched(); // One may have changed before it was watched.
}

void Documents::takeChanges(const QSet<QString>& paths) {
    if (paths.intersects(m_pictures)) {
        m_images.clear();
        for (const auto& document : all())
            emit document->imagesChanged();
    }
    emit filesTouched();
}

} // namespace tw
