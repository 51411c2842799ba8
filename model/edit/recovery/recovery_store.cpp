#include "model/edit/recovery/recovery_store.h"

#include "model/formats/level_io.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QUuid>

// A recovery file is an ordinary level file with one more key, so it can also be opened by hand.
namespace tw {
namespace {

const QString RescueKey = QStringLiteral("recovery");

Level withRescueNote(Rescue rescue) {
    Properties sources;
    for (TilesetRef& used : rescue.level.tilesets) {
        if (!rescue.editedTilesets.contains(used.firstGid))
            continue;
        Tileset embedded = *used.tileset;
        embedded.origin = Tileset::Origin::Embedded;
        sources.append(QString::number(used.firstGid), std::exchange(embedded.source, {}));
        used.tileset = std::make_shared<const Tileset>(std::move(embedded));
    }
    rescue.level.unknown.set(
        RescueKey, Properties{{"file", rescue.path}, {"format", infoOf(rescue.format).id}, {"tilesets", sources}});
    return std::move(rescue.level);
}

} // namespace

RecoveryStore::RecoveryStore(const QString& root)
    : m_root(root), m_folder(QDir(root).filePath(QUuid::createUuid().toString(QUuid::Id128))) {
    m_writer.setMaxThreadCount(1);
}

RecoveryStore::~RecoveryStore() {
    m_writer.waitForDone();
    QDir(m_folder).removeRecursively();
    for (const auto& [folder, lock] : m_locks)
        if (QDir(folder).entryList({"*.level.json"}).isEmpty())
            QDir(folder).removeRecursively();
}

std::unique_ptr<QLockFile> RecoveryStore::lockOf(const QString& folder) {
    auto lock = std::make_unique<QLockFile>(folder + ".lock");
    lock->setStaleLockTime(0); // Only its owner's death frees a lock, however long that editor has run.
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

QString RecoveryStore::fileOf(int slot) const {
    return QString("%1/%2.level.json").arg(m_folder, QString::number(slot));
}

void RecoveryStore::keep(int slot, Rescue rescue) {
    // The lock comes before the folder, so that no other editor ever sees the folder without it.
    if (!m_locks[m_folder] && QDir().mkpath(m_root)) {
        QFile::setPermissions(m_root, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        m_locks[m_folder] = lockOf(m_folder);
    }
    m_writer.start([this, slot, rescue = std::move(rescue)] {
        try {
            writeLevel(withRescueNote(rescue), fileOf(slot), Format::Level);
            m_failing.remove(slot);
        } catch (const FileError& error) {
            if (!m_failing.contains(slot))
                emit failed(slot, error.text());
            m_failing.insert(slot);
        }
    });
}

void RecoveryStore::forget(int slot) {
    m_writer.start([this, slot] {
        QFile::remove(fileOf(slot));
        m_failing.remove(slot);
    });
}

bool RecoveryStore::flush() {
    m_writer.waitForDone();
    return m_failing.isEmpty();
}

QStringList RecoveryStore::claimOrphans() {
    QStringList files;
    for (const QFileInfo& entry : QDir(m_root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        std::unique_ptr<QLockFile> lock = m_locks.contains(entry.filePath()) ? nullptr : lockOf(entry.filePath());
        if (!lock)
            continue;
        m_locks[entry.filePath()] = std::move(lock);
        for (const QFileInfo& file : QDir(entry.filePath()).entryInfoList({"*.level.json"}, QDir::Files, QDir::Name))
            files.append(file.filePath());
    }
    return files;
}

Rescue RecoveryStore::read(const QString& file, const GameCatalog& games) {
    Rescue rescue{readLevel(file, games).level};
    const Properties note = rescue.level.unknown[RescueKey].members();
    rescue.level.unknown.remove(RescueKey);
    rescue.path = note["file"].toText();
    rescue.format = formatWithId(note["format"].toText()).value_or(Format::Level);
    for (TilesetRef& used : rescue.level.tilesets) {
        const QString source = note["tilesets"].members()[QString::number(used.firstGid)].toText();
        if (source.isEmpty())
            continue;
        Tileset external = *used.tileset;
        external.origin = Tileset::Origin::External;
        external.source = source;
        used.tileset = std::make_shared<const Tileset>(std::move(external));
        rescue.editedTilesets.insert(used.firstGid);
    }
    return rescue;
}

} // namespace tw
