#include "model/edit/recovery/recovery_store.h"

#include "model/formats/level_io.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QUuid>

// A recovery file is an ordinary level file with one more key, so it can also be opened by hand.
namespace tw {
namespace {

const QString RescueKey = QStringLiteral("recovery");

const std::map<DocumentKind, QString> KindNames{
    {DocumentKind::Level, "level"}, {DocumentKind::Tileset, "tileset"}, {DocumentKind::Template, "template"}};

QString digestOf(const Original& file) {
    return file.isNull() ? QString() : QCryptographicHash::hash(file.bytes(), QCryptographicHash::Sha1).toHex();
}

/// The level itself is kept with the ids that it has in memory, so that it comes back just as it was.
template <typename Id>
Properties noteOfIds(const QHash<Id, Id>& inFile) {
    Properties note;
    for (auto id = inFile.cbegin(); id != inFile.cend(); ++id)
        note.append(QString::number(id.key().value), QString::number(id->value));
    return note;
}

template <typename Id>
QHash<Id, Id> idsInNote(const Value& note) {
    QHash<Id, Id> inFile;
    for (const Property& id : note.members())
        inFile.insert({id.name.toInt()}, {id.value.toText().toInt()});
    return inFile;
}

Level withRescueNote(Rescue rescue) {
    Properties sources;
    for (TilesetRef& used : rescue.level.tilesets) {
        if (!rescue.editedTilesets.contains(used.firstGid))
            continue;
        Tileset embedded = *used.tileset;
        embedded.origin = Tileset::Origin::Embedded;
        embedded.source.clear();
        sources.append(QString::number(used.firstGid), used.tileset->source);
        used.tileset = std::make_shared<const Tileset>(std::move(embedded));
    }
    rescue.level.unknown.set(RescueKey, Properties{{"file", rescue.path},
                                                   {"format", rescue.format->id},
                                                   {"tilesets", sources},
                                                   {"kind", KindNames.at(rescue.kind)},
                                                   {"layerIds", noteOfIds(rescue.level.repeatedIds.layers)},
                                                   {"objectIds", noteOfIds(rescue.level.repeatedIds.objects)},
                                                   {"digest", digestOf(rescue.original)}});
    return std::move(rescue.level);
}

} // namespace

bool Rescue::isOvertakenBy(const KnownFile& file) const {
    if (file.original.isNull())
        return false;
    return digest && file.path == path ? *digest != digestOf(file.original) : file.stamp.modified > kept;
}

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
    request(slot, std::move(rescue));
}

void RecoveryStore::forget(int slot) {
    request(slot, std::nullopt);
}

void RecoveryStore::request(int slot, std::optional<Rescue> rescue) {
    const std::scoped_lock lock(m_mutex);
    const bool isQueued = m_wanted.contains(slot);
    m_wanted[slot] = std::move(rescue);
    if (!isQueued)
        m_writer.start([this, slot] { carryOut(slot); });
}

void RecoveryStore::carryOut(int slot) {
    std::unique_lock lock(m_mutex);
    const std::optional<Rescue> rescue = std::move(m_wanted.extract(slot).mapped());
    lock.unlock();
    try {
        if (rescue) {
            const QByteArray bytes = levelBytes(withRescueNote(*rescue));
            formats::FileSet files({});
            files.add(fileOf(slot), [&bytes](formats::Output& out) { out.bytes(bytes); });
            files.commit();
        } else {
            QFile::remove(fileOf(slot));
        }
        m_failing.remove(slot);
    } catch (const FileError& error) {
        if (!m_failing.contains(slot))
            emit failed(slot, error.text());
        m_failing.insert(slot);
    }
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
    rescue.path = note["file"].toText();
    rescue.kept = QFileInfo(file).lastModified();
    if (note.contains("digest"))
        rescue.digest = note["digest"].toText();
    // Paths that were typed into a level with no file count from no folder yet.
    if (rescue.digest && rescue.path.isEmpty())
        rescue.level = levelFromBytes(Original::read(file).bytes(), games);
    rescue.level.unknown.remove(RescueKey);
    rescue.level.repeatedIds = {idsInNote<LayerId>(note["layerIds"]), idsInNote<ObjectId>(note["objectIds"])};
    for (const auto& [kind, name] : KindNames)
        if (name == note["kind"].toText())
            rescue.kind = kind;
    rescue.format = formatWithId(note["format"].toText()).value_or(LevelFormat);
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
