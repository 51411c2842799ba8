#include "model/formats/grid/text_encoding.h"

#include "model/formats/format.h"

#include <QStringDecoder>

namespace tw::formats {

std::vector<TextEncoding> usualTextEncodings() {
    return {{{}, "UTF-8"},
            {"GBK", TextEncoding::tr("Simplified Chinese (GBK)")},
            {"Big5", TextEncoding::tr("Traditional Chinese (Big5)")},
            {"windows-1252", TextEncoding::tr("Western (windows-1252)")},
            {"windows-1250", TextEncoding::tr("Central European (windows-1250)")},
            {"windows-1251", TextEncoding::tr("Cyrillic (windows-1251)")},
            {"Shift_JIS", TextEncoding::tr("Japanese (Shift_JIS)")},
            {"windows-949", TextEncoding::tr("Korean (windows-949)")}};
}

bool isTextEncoding(const QString& name) {
    return QStringDecoder(name.toLatin1().constData()).isValid();
}

Source sourceInEncoding(const QByteArray& bytes, const QString& path, const QString& encoding) {
    if (encoding.isEmpty() || QStringConverter::encodingForData(bytes))
        return {bytes, path};
    return Source(bytes, path).decodedFrom(encoding.toLatin1());
}

Source sourceOfLevelFile(const QByteArray& bytes, const QString& path, const QString& encoding) {
    const std::optional<Format> named = formatOfFileName(path);
    const bool isPlainText = !named || named.value()->readText;
    return sourceInEncoding(bytes, path, isPlainText ? encoding : QString());
}

QString decodedField(const Source& source, std::string_view bytes, size_t offset) {
    if (!QByteArrayView(bytes.data(), qsizetype(bytes.size())).isValidUtf8())
        throw WrongTextEncoding(
            source.path(),
            TextEncoding::tr("the text is not in UTF-8; choose its text encoding, such as "
                             "--text-encoding GBK, Big5 or windows-1252, or save it as “CSV UTF-8”"),
            lineAt(QByteArrayView(source.text()), qsizetype(offset)));
    return source.decode(bytes, offset);
}

QByteArray byteOrderMarkFor(QByteArrayView text) {
    return std::ranges::any_of(text, [](char byte) { return uchar(byte) >= 0x80; }) ? "\xef\xbb\xbf" : "";
}

} // namespace tw::formats
