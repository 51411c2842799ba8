#pragma once

#include "model/formats/io/file_watcher.h"
#include <QAbstractListModel>
#include <QDateTime>
#include <QImage>
#include <QThreadPool>

namespace tw {

class GameCatalog;
class ImageStore;

/// The folders and levels in one folder. A level's thumbnail is drawn in the background when it is first asked for.
class FolderModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr QSize ThumbnailSize{104, 72};

    struct Entry {
        QString path;
        bool isFolder = false;
        QDateTime modified;
        mutable bool isOrdered = false;
        QImage thumbnail;
        QString fault;
    };

    FolderModel(const GameCatalog& games, ImageStore& images, QObject* parent = nullptr);
    ~FolderModel() override;

    const QString& folder() const { return m_folder; }
    void showFolder(const QString& folder);
    QString pathOf(const QModelIndex& index) const { return m_entries[index.row()].path; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    /// From the thread that draws.
    void entryDrawn(const tw::FolderModel::Entry& entry, bool isLevel) const;

private:
    void list();
    void draw(Entry entry) const;
    void take(const Entry& drawn, bool isLevel);

    const GameCatalog& m_games;
    ImageStore& m_images;
    QString m_folder;
    QList<Entry> m_entries;
    FileWatcher m_watcher;
    mutable QThreadPool m_worker;
};

} // namespace tw
