#include "model/edit/documents/tileset_users.h"

#include "model/edit/structure/tileset_edits.h"
#include "model/formats/io/folder.h"
#include "model/formats/tiled/linked_files.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

namespace tw {
namespace {

/// Such a folder holds much that has nothing to do with any one game.
bool isEverybodys(const QDir& folder) {
    return folder.isRoot() || folder == QDir::home() || folder == QDir::temp();
}

QStringList foldersListedIn(const QFileInfo& tiledProject) {
    QFile file(tiledProject.filePath());
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    QStringList folders;
    const QJsonArray listed = QJsonDocument::fromJson(bytes)["folders"].toArray();
    for (const auto& folder : listed)
        folders.append(QDir::cleanPath(tiledProject.dir().absoluteFilePath(folder.toString())));
    return folders;
}

/// Every project and repository that the file is in, since one can lie inside another. Without any, the folder above
/// its own, to take in those beside it.
QStringList surroundingsOf(const QString& path) {
    const QDir own = QFileInfo(path).absoluteDir();
    QStringList found;
    for (QDir folder = own; !isEverybodys(folder); folder.setPath(QFileInfo(folder.path()).path())) {
        const QFileInfoList projects = folder.entryInfoList({"*.tiled-project"}, QDir::Files);
        if (folder.exists(".git") || !projects.isEmpty())
            found.append(folder.path());
        for (const QFileInfo& project : projects)
            found.append(foldersListedIn(project));
    }
    if (!found.isEmpty())
        return found;
    const QDir above = QFileInfo(own.path()).dir();
    return {isEverybodys(own) || isEverybodys(above) ? own.path() : above.path()};
}

} // namespace

std::vector<std::shared_ptr<FileDocument>> openUsersOf(const Documents& documents, const FileDocument& tileset) {
    std::vector<std::shared_ptr<FileDocument>> users = documents.all();
    std::erase_if(users, [&tileset](const auto& document) {
        return document.get() == &tileset || !document->withLinks().contains(&tileset);
    });
    return users;
}

bool isMovedBy(const Document& user, const TilesetDocument& tileset, const std::shared_ptr<const Tileset>& version) {
    const QString identity = formats::realPathOf(tileset.path());
    Level before = user.savedLevel();
    for (TilesetRef& used : before.tilesets) {
        if (used.tileset->source.isEmpty() || formats::realPathOf(used.tileset->source) != identity)
            continue;
        used.tileset = tileset.savedLevel().tilesets.front().tileset;
        Level after = before;
        replaceTileset(after, used.firstGid, version);
        used.tileset = version;
        return after != before;
    }
    return false;
}

ClosedUsers::ClosedUsers(Documents& documents, TilesetDocument& tileset, QStringList leftBehind)
    : m_documents(documents), m_tileset(formats::realPathOf(tileset.path())),
      m_fileName(QFileInfo(tileset.path()).fileName()), m_leftBehind(std::move(leftBehind)),
      m_folders(surroundingsOf(tileset.path())) {
    for (const auto& user : openUsersOf(documents, tileset))
        if (!user->path().isEmpty())
            m_folders.append(surroundingsOf(user->path()));
    m_folders.removeDuplicates();
    for (const auto& document : documents.all())
        if (!document->path().isEmpty())
            m_seen.insert(formats::realPathOf(document->path()));
}

void ClosedUsers::search() {
    LinkedFiles linked;
    for (const QString& path : std::as_const(m_leftBehind))
        examine(path, linked);
    for (const QString& folder : std::as_const(m_folders)) {
        const auto depth = isEverybodys(folder) ? QDirIterator::NoIteratorFlags : QDirIterator::Subdirectories;
        QDirIterator walk(folder, {"*.tmx", "*.tmj", "*.json", "*.tx", "*.tj"}, QDir::Files, depth);
        while (walk.hasNext()) {
            const QString path = walk.next();
            const QString identity = formats::realPathOf(path);
            if (!m_seen.contains(identity))
                examine(path, linked);
            m_seen.insert(identity);
        }
    }
    std::ranges::sort(m_found, {}, &Found::path);
}

void ClosedUsers::examine(const QString& path, LinkedFiles& linked) {
    try {
        addIfUser(path, linked);
    } catch (const FileError& error) {
        if (namesTileset(path))
            m_failures.append(error.text());
    }
}

/// For a file that is no readable map, such as one in the middle of a merge.
bool ClosedUsers::namesTileset(const QString& path) const {
    QFile file(path);
    const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const bool hasName = text.contains(m_fileName) || text.contains(m_fileName.toHtmlEscaped());
    return hasName && text.contains(u"firstgid", Qt::CaseInsensitive);
}

void ClosedUsers::addIfUser(const QString& path, LinkedFiles& linked) {
    const auto isWanted = [this](const TilesetRef& used) {
        return used.tileset && !used.tileset->source.isEmpty() &&
               formats::realPathOf(used.tileset->source) == m_tileset;
    };
    try {
        Documents::Read read = m_documents.read(path, {.linked = &linked});
        if (std::ranges::any_of(read.levels.front().level.tilesets, isWanted))
            m_found.push_back({path, std::move(read.levels.front()), read.stamp});
    } catch (const NotALevel&) {
        const Original file = Original::read(path);
        QStringList warnings;
        if (kindOfFile(file) == FileKind::Template && isWanted(readTemplate(file, linked, warnings)->tileset))
            m_found.push_back({path});
    }
}

std::vector<std::shared_ptr<Document>> ClosedUsers::open() {
    if (!m_failures.isEmpty()) {
        constexpr int mostNamed = 10;
        m_failures.sort();
        throw FileError(m_fileName, tr("these files use it and cannot be read, so they would be left with the wrong "
                                       "tiles; repair or move them first") +
                                        "\n\n" + m_failures.mid(0, mostNamed).join('\n'));
    }
    std::vector<std::shared_ptr<Document>> users;
    for (const Found& found : m_found) {
        if (!found.level) {
            users.push_back(m_documents.objectTemplate(found.path));
        } else if (m_leftBehind.contains(found.path)) {
            const KnownFile file{found.path, found.level->original, found.stamp};
            users.push_back(std::make_shared<Document>(found.level->level, &m_documents, file, found.level->format));
        } else {
            users.push_back(m_documents.level(found.path, *found.level, found.stamp));
        }
    }
    return users;
}

} // namespace tw
