#include "model/formats/io/source.h"

#include "model/formats/io/original.h"
#include "model/level/file_error.h"

#include <QStringDecoder>
#include <QStringEncoder>

namespace tw::formats {
namespace {

const QByteArray Utf8Mark("\xEF\xBB\xBF");

} // namespace

QByteArray SourceEncoding::encode(const QByteArray& utf8) const {
    if (name.isEmpty())
        return hasMark ? Utf8Mark + utf8 : utf8;
    const QString text = QString::fromUtf8(utf8);
    QStringEncoder encoder(name.constData(),
                           hasMark ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default);
    if (hasMark)
        return encoder(text);
    QStringEncoder trial(name.constData());
    QStringDecoder back(name.constData());
    QString spelled;
    for (const char32_t point : text.toUcs4()) {
        const QString character = QString::fromUcs4(&point, 1);
        const bool fits = point < 0x80 || QString(back(QByteArray(trial(character)))) == character;
        spelled += fits ? character : QString("&#%1;").arg(uint(point));
    }
    return encoder(spelled);
}

Source::Source(const QString& path) : Source(Original::read(path).bytes(), path) {}

Source::Source(QByteArray bytes, QString path) : m_bytes(std::move(bytes)), m_path(std::move(path)) {
    if (m_bytes.startsWith(Utf8Mark)) {
        m_encoding.hasMark = true;
        m_bytes.remove(0, Utf8Mark.size());
    } else if (const auto marked = QStringConverter::encodingForData(m_bytes)) {
        m_encoding = {QStringConverter::nameForEncoding(*marked), true};
        m_bytes = QString(QStringDecoder(*marked)(m_bytes)).toUtf8();
    }
    if (!m_bytes.data_ptr().isMutable())
        m_bytes.detach(); // Raw data has no zero at its end.
}

Source Source::decodedFrom(const QByteArray& encodingName) const {
    QStringDecoder decoder(encodingName.constData(), QStringDecoder::Flag::Stateless);
    const QString name = QString::fromLatin1(encodingName);
    if (!decoder.isValid())
        throw FileError(m_path, tr("there is no text encoding “%1”").arg(name));
    const QString text = decoder(m_bytes);
    if (decoder.hasError())
        throw FileError(m_path, tr("the text is not in %1; choose another text encoding").arg(name),
                        int(text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n')) + 1);
    Source decoded(text.toUtf8(), m_path);
    decoded.m_encoding = {encodingName, false};
    return decoded;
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
