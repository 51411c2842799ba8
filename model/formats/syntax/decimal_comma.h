#pragma once

#include <QString>

#include <optional>

// Numbers as people write them where the comma is the decimal sign.
namespace tw::formats {

/// Such as "1,500" or "1.500", which is one and a half to some and fifteen hundred to others.
bool mayBeThousands(const QString& text);
/// Of a text such as "1,5". Nothing for one that has no decimal comma.
std::optional<double> numberWithDecimalComma(const QString& text);

} // namespace tw::formats
