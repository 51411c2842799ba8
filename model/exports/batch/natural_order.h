#pragma once

#include <QString>

namespace tw {

/// With runs of digits by their value, so that level2 comes before level10. It is the same in every language.
bool isNaturallyBefore(const QString& first, const QString& second);

} // namespace tw
