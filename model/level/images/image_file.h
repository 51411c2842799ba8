#pragma once

#include <QImage>

// Image files of every format that Qt reads, and TGA.
namespace tw {

/// Null for a file that cannot be read.
QImage imageInFile(const QString& path);
/// Without reading the pixels. Zero for a file that cannot be read.
QSize imageSizeOf(const QString& path);

} // namespace tw
