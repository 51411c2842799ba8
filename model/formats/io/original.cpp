#include "model/formats/io/original.h"

#include "model/formats/io/large_buffer.h"
#include "model/formats/io/limits.h"
#include "model/level/file_error.h"

#include <QFileInfo>
#include <QThreadPool>

#include <zstd.h>

#include <mutex>

namespace tw {

struct Original::Store {
    std::mutex mutex;
    QByteArray bytes;
    bool isCompressed = false;

    void compress() {
        std::unique_lock lock(mutex);
        if (isCompressed)
            return;
        const QByteArray plain = bytes;
        lock.unlock();
        QByteArray packed(qsizetype(ZSTD_compressBound(size_t(plain.size()))), Qt::Uninitialized);
        const size_t size = ZSTD_compress(packed.data(), size_t(packed.size()), plain.data(), size_t(plain.size()), 1);
        if (ZSTD_isError(size))
            return;
        packed.resize(qsizetype(size));
        packed.squeeze();
        lock.lock();
        bytes = packed;
        isCompressed = true;
    }
};

Original::Original(QString path, QByteArray bytes, std::shared_ptr<const Level> savedLevel)
    : m_path(std::move(path)), m_size(bytes.size()), m_store(std::make_shared<Store>()),
      m_savedLevel(std::move(savedLevel)) {
    m_store->bytes = std::move(bytes);
}

QByteArray Original::bytes() const {
    if (!m_store)
        return {};
    std::unique_lock lock(m_store->mutex);
    const QByteArray held = m_store->bytes;
    if (!m_store->isCompressed)
        return held;
    lock.unlock();
    QByteArray plain(m_size, Qt::Uninitialized);
    formats::expectToFill(plain.data(), size_t(m_size));
    if (ZSTD_decompress(plain.data(), size_t(m_size), held.data(), size_t(held.size())) != size_t(m_size))
        throw std::bad_alloc(); // These bytes never left memory, so nothing else can fail.
    return plain;
}

Original Original::followedBy(Original saved) const {
    const bool keepsFormat = QFileInfo(saved.m_path).suffix() == QFileInfo(m_path).suffix();
    if (!isNull() && keepsFormat)
        saved.m_opened = std::make_shared<const Original>(opened());
    return saved;
}

Original Original::compacted() const {
    constexpr qsizetype worthwhile = 8 << 20;
    if (m_size >= worthwhile)
        QThreadPool::globalInstance()->start([store = m_store] { store->compress(); });
    return *this;
}

Original Original::read(const QString& path) {
    const QFileInfo info(path);
    if (!info.isFile())
        throw FileError(path, info.exists() ? tr("is not a file") : tr("there is no such file"));
    if (info.size() > limits::FileBytes)
        throw FileError(path, tr("too large: the limit is %1 MB a file").arg(limits::FileBytes >> 20));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw FileError(path, file.errorString());
    QByteArray bytes(file.size(), Qt::Uninitialized);
    formats::expectToFill(bytes.data(), size_t(bytes.size()));
    bytes.resize(std::max<qint64>(0, file.read(bytes.data(), bytes.size())));
    if (file.error() != QFile::NoError)
        throw FileError(path, file.errorString());
    return {path, std::move(bytes)};
}

} // namespace tw
