#pragma once

#include <QIcon>

namespace tw {

/// The icon resources/icons/NAME.svg, sharp at any size. It takes the theme's text colour unless `color` is valid.
QIcon themedIcon(const QString& name, const QColor& color = {});

} // namespace tw
