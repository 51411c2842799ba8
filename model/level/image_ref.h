#pragma once

#include <QByteArray>
#include <QColor>
#include <QSize>
#include <QString>

namespace tw {

/// Where a picture comes from. Nothing is loaded until something draws it.
struct ImageRef {
    QString path;       ///< Absolute, or a Qt resource for a built-in game's art.
    QSize size{0, 0};   ///< As the file stated it; zero where it did not.
    QColor transparent; ///< The colour that is drawn as nothing, if valid.
    QByteArray data;    ///< The bytes of an embedded image, in place of `path`.
    QString format;     ///< Their file ending, such as "png".

    bool isNull() const { return path.isEmpty() && data.isEmpty(); }
    bool operator==(const ImageRef&) const = default;
};

} // namespace tw
