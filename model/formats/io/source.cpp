#include "model/formats/io/source.h"

#include "model/formats/io/limits.h"
#include "model/level/file_error.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace tw::formats {
namespace {

QByteArray bytesOfFile(const QString& path) {
    const QFileInfo info(path);
    if (!info.isFile())
        throw FileError(path, info.exists() ? Source::tr("is not a file") : Source::tr("there is no such file"));
    if (info.size() > limits::FileBytes)
        throw FileError(path, Source::tr("too large: the limit is %1 MB a file").arg(limits::FileBytes >> 20));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw FileError(path, file.errorString());
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        throw FileError(path, file.errorString());
    return bytes;
}

} // namespace

Source::Source(const QString& path) : Source(bytesOfFile(path), path) {}

Source::Source(QByteArray bytes, QString path) : m_bytes(std::move(bytes)), m_path(std::move(path)) {
    if (const auto marked = QStringConverter::encodingForData(m_bytes))
        m_bytes = QString(QStringDecoder(*marked)(m_bytes)).toUtf8();
    m_bytes.detach(); // Raw data has no zero at its end.
}

char Source::firstMark() const {
    const size_t at = text().find_first_not_of(" \t\r\n");
    return at == std::string_view::npos ? '\0' : text()[at];
}

void Source::fail(size_t offset, const QString& reason) const {
    throw FileError(m_path, reason, lineAt(m_bytes, qsizetype(offset)));
}

QString Source::decode(std::string_view bytes, size_t offset) const {
    const QByteArrayView view(bytes.data(), qsizetype(bytes.size()));
    QString text = QString::fromUtf8(view);
    if (text.contains(QChar::ReplacementCharacter) && !view.isValidUtf8())
        fail(offset, tr("the text is not in UTF-8; save the file as UTF-8"));
    return text;
}

} // namespace tw::formats
