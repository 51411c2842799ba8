#pragma once

#include "model/edit/document.h"
#include "model/level/game_catalog.h"

#include <QLockFile>
#include <QThreadPool>

#include <mutex>

namespace tw {

/// Unsaved work, and the file that it belongs to.
struct Rescue {
    Level level;
    QString path; ///< Empty for a level that was never saved.
    Format format = LevelFormat;
    DocumentKind kind = DocumentKind::Level;
    /// The first ids of the external tilesets that have unsaved edits of their own.
    QSet<uint32_t> editedTilesets;
    /// For keeping: the file that the work began from. Null if there was none, or it is no longer known.
    Original original;

    /// From reading: the digest of that file. Version 0.1 kept none, and no tileset apart from its map.
    std::optional<QString> digest;
    QDateTime kept;

    /// Whether the file `file` is no longer the one that the work began from.
    bool isOvertakenBy(const KnownFile& file) const;
};

/// One running editor's recovery files. They lie in a folder of its own, which it keeps locked, so a folder whose
/// lock can be taken was left by an editor that died.
class RecoveryStore : public QObject {
    Q_OBJECT

public:
    explicit RecoveryStore(const QString& root);
    /// A clean end: its own files go.
    ~RecoveryStore() override;

    /// Both return at once, and take effect in order.
    void keep(int slot, Rescue rescue);
    void forget(int slot);
    /// Waits until all is written. False if the last write of any slot failed.
    bool flush();

    /// The files that dead editors left. They are this store's until it ends, so no other editor offers them too.
    QStringList claimOrphans();
    /// Throws a FileError.
    static Rescue read(const QString& file, const GameCatalog& games);

signals:
    void failed(int slot, const QString& reason);

private:
    QString fileOf(int slot) const;
    void request(int slot, std::optional<Rescue> rescue);
    void carryOut(int slot);
    static std::unique_ptr<QLockFile> lockOf(const QString& folder);

    QString m_root;
    QString m_folder;
    std::map<QString, std::unique_ptr<QLockFile>> m_locks; ///< By folder.
    QSet<int> m_failing;                                   ///< The writer's.
    std::mutex m_mutex;
    /// The latest wish for each slot, so that a slow disk does not pile up versions. None forgets it.
    std::map<int, std::optional<Rescue>> m_wanted;
    QThreadPool m_writer;
};

} // namespace tw
