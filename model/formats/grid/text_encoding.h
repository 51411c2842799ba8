#pragma once

#include "model/formats/io/source.h"

// Grids and tables do not say how their text is encoded, so the user does. An empty name stands for UTF-8.
namespace tw::formats {

bool isTextEncoding(const QString& name);

/// A byte order mark counts for more than `encoding`. Throws a FileError for bytes that the encoding does not have.
Source sourceInEncoding(const QByteArray& bytes, const QString& path, const QString& encoding);
/// The same for CSV, text and scripts. Every other format has an encoding of its own.
Source sourceOfLevelFile(const QByteArray& bytes, const QString& path, const QString& encoding);

/// As Source::decode, but the failure tells of the choice of encoding.
QString decodedField(const Source& source, std::string_view bytes, size_t offset);

} // namespace tw::formats
