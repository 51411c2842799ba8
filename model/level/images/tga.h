#pragma once

#include <QImage>

// Truevision's format. Qt's plugin reads it only with a footer, in true colour, and without compression.
namespace tw {

constexpr qsizetype TgaHeaderBytes = 18;

/// Invalid if the header is not that of a TGA.
QSize sizeOfTga(QByteArrayView header);
/// Null for a damaged file.
QImage imageOfTga(QByteArrayView file);

} // namespace tw
