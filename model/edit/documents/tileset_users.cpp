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

ClosedUsers::ClosedUsers(Documents& documents, TilesetDocument& tileset)
    : m_documents(documents), m_tileset(formats::realPathOf(tileset.path())),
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
    const auto isWanted = [this](const TilesetRef& used) {
        return used.tileset && !used.tileset->source.isEmpty() &&
               formats::realPathOf(used.tileset->source) == m_tileset;
    };
    try {
        Documents::Read read = m_documents.read(path, {.linked = &linked});
        if (std::ranges::any_of(read.levels.front().level.tilesets, isWanted))
            m_found.push_back({path, std::move(read.levels.front()), read.stamp});
    } catch (const NotALevel&) {
        QStringList warnings;
        if (isWanted(linked.objectTemplate(path, warnings)->tileset))
            m_found.push_back({path});
    } catch (const FileError&) { // What cannot be read cannot be told to use the tileset.
    }
}

std::vector<std::shared_ptr<Document>> ClosedUsers::open() {
    std::vector<std::shared_ptr<Document>> users;
    for (const Found& found : m_found) {
        if (found.level)
            users.push_back(m_documents.level(found.path, *found.level, found.stamp));
        else
            users.push_back(m_documents.objectTemplate(found.path));
    }
    return users;
}

} // namespace tw
