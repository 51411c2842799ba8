#include "model/formats/io/source.h"

#include "model/formats/io/original.h"
#include "model/level/file_error.h"

#include <QStringDecoder>

namespace tw::formats {

Source::Source(const QString& path) : Source(Original::read(path).bytes(), path) {}

Source::Source(QByteArray bytes, QString path) : m_bytes(std::move(bytes)), m_path(std::move(path)) {
    if (const auto marked = QStringConverter::encodingForData(m_bytes))
        m_bytes = QString(QStringDecoder(*marked)(m_bytes)).toUtf8();
    if (!m_bytes.data_ptr().isMutable())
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
