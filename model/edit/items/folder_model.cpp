#include "model/edit/items/folder_model.h"

#include "model/edit/items/roles.h"
#include "model/exports/batch/natural_order.h"
#include "model/formats/level_io.h"

#include "model/render/picture.h"
#include <QDir>
#include <QFileInfo>
#include <QPainter>

namespace tw {

FolderModel::FolderModel(const GameCatalog& games, ImageStore& images, QObject* parent)
    : QAbstractListModel(parent), m_games(games), m_images(images) {
    m_worker.setMaxThreadCount(1);
    connect(this, &FolderModel::entryDrawn, this, &FolderModel::take, Qt::QueuedConnection);
    connect(&m_watcher, &FileWatcher::changed, this, &FolderModel::list);
}

FolderModel::~FolderModel() {
    m_worker.clear();
    m_worker.waitForDone();
}

void FolderModel::showFolder(const QString& folder) {
    m_worker.clear();
    m_folder = QDir::cleanPath(folder);
    m_watcher.watchFolders({QDir(m_folder).absolutePath()});
    for (const Entry& entry : std::as_const(m_entries))
        entry.isOrdered = !entry.thumbnail.isNull();
    list();
}

void FolderModel::list() {
    QHash<QString, Entry> known;
    for (const Entry& entry : std::as_const(m_entries))
        known.insert(entry.path, entry);
    beginResetModel();
    m_entries.clear();
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.tmx", "*.tmj", "*.json", "*.ldtk"},
                                                              QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot,
                                                              QDir::DirsFirst | QDir::IgnoreCase)) {
        const Entry before = known.value(file.filePath());
        m_entries.append(before.modified == file.lastModified()
                             ? before
                             : Entry{file.filePath(), file.isDir(), file.lastModified()});
    }
    std::ranges::sort(m_entries, [](const Entry& a, const Entry& b) {
        return a.isFolder != b.isFolder ? a.isFolder : isNaturallyBefore(a.path, b.path);
    });
    endResetModel();
}

void FolderModel::draw(Entry entry) const {
    bool isLevel = true;
    try {
        const QImage picture = thumbnail(readLevel(entry.path, m_games).level, m_images, ThumbnailSize * 2);
        entry.thumbnail = QImage(ThumbnailSize * 2, picture.format());
        entry.thumbnail.fill(QColor(128, 136, 152, 40));
        QPainter(&entry.thumbnail).drawImage(entry.thumbnail.rect().center() - picture.rect().center(), picture);
        entry.thumbnail.setDevicePixelRatio(2);
    } catch (const NotALevel&) {
        isLevel = false;
    } catch (const FileError& error) {
        entry.fault = error.text();
    }
    emit entryDrawn(entry, isLevel);
}

void FolderModel::take(const Entry& drawn, bool isLevel) {
    const int row = int(std::ranges::find(m_entries, drawn.path, &Entry::path) - m_entries.begin());
    if (row == rowCount() || m_entries[row].modified != drawn.modified)
        return;
    if (isLevel) {
        m_entries[row] = drawn;
        emit dataChanged(index(row), index(row));
        return;
    }
    beginRemoveRows({}, row, row);
    m_entries.removeAt(row);
    endRemoveRows();
}

int FolderModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_entries.size());
}

QVariant FolderModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Entry& entry = m_entries[index.row()];
    switch (role) {
    case Qt::DisplayRole: return QFileInfo(entry.path).fileName();
    case Qt::ToolTipRole: return entry.fault.isEmpty() ? QDir::toNativeSeparators(entry.path) : entry.fault;
    case IconNameRole:
        return entry.isFolder ? "folder" : !entry.fault.isEmpty() ? "warning" : entry.thumbnail.isNull() ? "file" : "";
    case Qt::DecorationRole:
        if (!entry.isFolder && !entry.isOrdered)
            m_worker.start([this, entry] { draw(entry); });
        entry.isOrdered = true;
        return entry.thumbnail.isNull() ? QVariant() : entry.thumbnail;
    default: return {};
    }
}

} // namespace tw
