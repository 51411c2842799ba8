#pragma once

#include "model/formats/io/source.h"
#include "model/level/file_error.h"

// Grids and tables do not say how their text is encoded, so the user does. An empty name stands for UTF-8.
namespace tw::formats {

/// The text is not in the encoding that it was read with.
class WrongTextEncoding : public FileError {
public:
    using FileError::FileError;
};

struct TextEncoding {
    Q_DECLARE_TR_FUNCTIONS(TextEncoding)

public:
    QString name;
    QString label;
};

/// UTF-8, and then those that Excel saves CSV in.
std::vector<TextEncoding> usualTextEncodings();
bool isTextEncoding(const QString& name);

/// A byte order mark counts for more than `encoding`. Throws WrongTextEncoding for bytes that the encoding does not
/// have.
Source sourceInEncoding(const QByteArray& bytes, const QString& path, const QString& encoding);
/// The same for CSV, text and scripts. Every other format has an encoding of its own.
Source sourceOfLevelFile(const QByteArray& bytes, const QString& path, const QString& encoding);

/// As Source::decode, but the failure tells of the choice of encoding.
QString decodedField(const Source& source, std::string_view bytes, size_t offset);
/// Excel reads UTF-8 as such only behind a byte order mark. Text that is all ASCII needs none.
QByteArray byteOrderMarkFor(QByteArrayView text);

} // namespace tw::formats
