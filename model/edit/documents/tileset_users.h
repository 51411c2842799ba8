#pragma once

#include "model/edit/documents/documents.h"

// Finding the maps and templates that use a tileset's file, whether they are open or not.
namespace tw {

/// The files around the tileset that are not open and use it.
class ClosedUsers {
    Q_DECLARE_TR_FUNCTIONS(ClosedUsers)

public:
    /// `leftBehind` are maps that count as closed, because their documents are going into other files.
    ClosedUsers(Documents& documents, TilesetDocument& tileset, QStringList leftBehind);

    /// Reads all that could be a map in the folders, so it belongs on another thread.
    void search();
    /// Opens what was found. Each follows the tileset's unsaved edits, for as long as it is held.
    /// Throws a FileError if a file that names the tileset could not be read.
    std::vector<std::shared_ptr<Document>> open();

private:
    struct Found {
        QString path;
        std::optional<LoadedLevel> level; ///< None for a template.
        FileStamp stamp;
    };

    void examine(const QString& path, LinkedFiles& linked);
    void addIfUser(const QString& path, LinkedFiles& linked);
    bool namesTileset(const QString& path) const;

    Documents& m_documents;
    QString m_tileset; ///< The identity of its file.
    QString m_fileName;
    QStringList m_leftBehind;
    QStringList m_folders;
    QSet<QString> m_seen;
    std::vector<Found> m_found;
    QStringList m_failures;
};

/// Whether a level's own file changes when this version of one of its tilesets takes the place of the saved one.
bool isMovedBy(const Document& user, const TilesetDocument& tileset, const std::shared_ptr<const Tileset>& version);
/// The open documents that use the tileset.
std::vector<std::shared_ptr<FileDocument>> openUsersOf(const Documents& documents, const FileDocument& tileset);

} // namespace tw
