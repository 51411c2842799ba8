#include "model/formats/io/file_set.h"

#include "model/formats/io/write_behind.h"
#include "model/level/file_error.h"

#include <QDir>

#include <filesystem>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace tw::formats {
namespace {

/// Hidden, so that a folder walk or a watcher does not take it for a level.
QString temporaryBeside(const QString& path) {
    static std::atomic<int> count;
    return QFileInfo(path).path() + "/.tilewright-" + QString::number(QCoreApplication::applicationPid()) + '-' +
           QString::number(++count) + ".tmp";
}

/// Unlike QFile::rename, this replaces `to` in one step.
std::error_code moveOver(const QString& from, const QString& to) {
    std::error_code error;
    std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), error);
    return error;
}

/// A write goes through a symbolic link, which stays one.
QString targetOf(const QString& path) {
    const QFileInfo file(path);
    if (!file.isSymLink())
        return path;
    return file.exists() ? file.canonicalFilePath() : file.symLinkTarget();
}

bool reachesDisk([[maybe_unused]] const QFile& file) {
#ifdef Q_OS_UNIX
    return ::fsync(file.handle()) == 0 || errno == EINVAL; // Some file systems cannot be asked.
#else
    return true;
#endif
}

} // namespace

FileSet::~FileSet() {
    for (const Pending& file : m_pending)
        if (!file.temporary.isEmpty())
            QFile::remove(file.temporary);
}

void FileSet::add(const QString& path, const std::function<void(Output&)>& content) {
    if (m_options.claim)
        m_options.claim(path);
    m_named.append(path);
    write(path, content);
}

void FileSet::remove(const QString& path) {
    if (m_options.claim)
        m_options.claim(path);
    m_outOfDate.append(path);
}

void FileSet::addShared(const QString& path, const QByteArray& bytes) {
    m_named.append(path);
    const auto earlier = std::ranges::find(m_pending, targetOf(path), &Pending::path);
    QFile newest(earlier == m_pending.end() ? path : earlier->temporary);
    if (newest.size() == bytes.size() && newest.open(QIODevice::ReadOnly) && newest.readAll() == bytes)
        return;
    newest.close();
    write(path, [&bytes](Output& out) { out.bytes(bytes); });
}

QStringList FileSet::paths() const {
    QStringList named = m_named;
    named.removeDuplicates();
    return named;
}

void FileSet::write(const QString& path, const std::function<void(Output&)>& content) {
    const QFileInfo old(path);
    if (old.exists() && !old.isFile())
        throw FileError(path, old.isDir() ? tr("cannot be written: it is a folder") : tr("is not a file"));
    if (path.startsWith(':') || (old.exists() && !old.isWritable()))
        throw FileError(path, tr("cannot be written: it is read-only"));
    const QString target = targetOf(path);
    if (!QFileInfo(old.path()).isDir() && !QDir().mkpath(old.path()))
        throw FileError(path, tr("cannot be written: its folder cannot be made"));

    QFile file(temporaryBeside(target));
    const auto fail = [&](const QString& cause) { throw FileError(path, tr("cannot be written: %1").arg(cause)); };
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
        fail(file.errorString());
    if (const auto earlier = std::ranges::find(m_pending, target, &Pending::path); earlier != m_pending.end()) {
        QFile::remove(earlier->temporary);
        m_pending.erase(earlier);
    }
    m_pending.push_back({target, file.fileName()});
    if (old.exists())
        file.setPermissions(old.permissions());
    WriteBehind behind([&](std::string_view bytes) {
        if (m_options.cancelled && *m_options.cancelled)
            throw Cancelled();
        // A full disk first takes a part, and only names the cause when it is offered the rest.
        while (!bytes.empty()) {
            const qint64 taken = file.write(bytes.data(), qint64(bytes.size()));
            if (taken <= 0)
                fail(file.errorString());
            bytes.remove_prefix(size_t(taken));
        }
    });
    Output out([&behind](std::string_view bytes) { behind.add(bytes); });
    content(out);
    out.flush();
    behind.finish();
    if (m_options.durable && !reachesDisk(file))
        fail(qt_error_string());
}

void FileSet::commit() {
    QStringList backups; // One for each file that is in place; empty where there was no old file.
    for (Pending& file : m_pending) {
        QString backup;
        std::error_code error;
        if (&file != &m_pending.back() && QFileInfo::exists(file.path)) {
            backup = temporaryBeside(file.path);
            if (!QFile::copy(file.path, backup))
                error = std::make_error_code(std::errc::io_error);
        }
        if (!error)
            error = moveOver(file.temporary, file.path);
        if (error) {
            if (!backup.isEmpty())
                QFile::remove(backup);
            for (qsizetype at = 0; at < backups.size(); ++at) {
                if (backups[at].isEmpty())
                    QFile::remove(m_pending[at].path);
                else
                    moveOver(backups[at], m_pending[at].path);
            }
            throw FileError(file.path, tr("cannot be written: %1").arg(QString::fromStdString(error.message())));
        }
        file.temporary.clear();
        backups.append(backup);
    }
    for (const QString& backup : backups)
        if (!backup.isEmpty())
            QFile::remove(backup);
    for (const QString& path : std::as_const(m_outOfDate))
        if (QFileInfo::exists(path) && !QFile::remove(path))
            throw FileError(path, tr("is out of date, and cannot be removed"));
}

} // namespace tw::formats
