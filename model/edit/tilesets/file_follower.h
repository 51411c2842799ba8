#pragma once

#include "model/edit/document.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace tw {

class ImageStore;

/// Takes in what others have saved to the document's tileset files, and keeps its own unsaved edits of them.
void reloadTilesets(Document& document);

/// Keeps a document up with the files of its images and tilesets.
class FileFollower : public QObject {
    Q_OBJECT

public:
    /// The document owns it.
    FileFollower(Document& document, ImageStore& images);

signals:
    /// Something that the user should know has happened to the level.
    void told(const QString& text);

private:
    using Version = std::pair<QDateTime, qint64>;

    void watch();
    void check();
    void takeNewTiles();

    Document& m_document;
    ImageStore& m_images;
    QHash<QString, Version> m_versions;
    bool m_hasLookedAtSheets = false;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
};

} // namespace tw
