#pragma once

#include <QByteArray>
#include <QCoreApplication>

#include <string_view>

namespace tw::formats {

/// How a file's text is turned into bytes.
struct SourceEncoding {
    QByteArray name; ///< As QStringConverter knows it. Empty for UTF-8.
    bool hasMark = false;

    /// A character that the encoding lacks becomes an XML reference, since only XML can name such an encoding.
    QByteArray encode(const QByteArray& utf8) const;
};

/// The text of an input as UTF-8 with no byte order mark, and the name under which to report its faults.
class Source {
    Q_DECLARE_TR_FUNCTIONS(Source)

public:
    explicit Source(const QString& path);
    Source(QByteArray bytes, QString path);

    /// The same bytes, taken to be in that encoding. Fails for one that is unknown, or that they do not fit.
    Source decodedFrom(const QByteArray& encodingName) const;
    const SourceEncoding& encoding() const { return m_encoding; }

    const QString& path() const { return m_path; }
    /// A zero byte follows it, which lets scanners run without checking for the end.
    std::string_view text() const { return {m_bytes.constData(), size_t(m_bytes.size())}; }

    bool holds(const char* place) const {
        return !std::less()(place, m_bytes.begin()) && !std::less()(m_bytes.end(), place);
    }
    /// The first character that is not white space, or zero.
    char firstMark() const;

    /// Throws a FileError for the line that holds `offset`.
    [[noreturn]] void fail(size_t offset, const QString& reason) const;
    /// Fails for bytes that are not UTF-8, which would otherwise be replaced without a word.
    QString decode(std::string_view bytes, size_t offset) const;

private:
    QByteArray m_bytes;
    QString m_path;
    SourceEncoding m_encoding;
};

} // namespace tw::formats
