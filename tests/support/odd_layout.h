#pragma once

#include <QByteArray>

namespace tw::test {

/// The same XML or JSON as another program or a person might have laid it out: other indentation, line ends, quotes
/// and spacing, with comments and with keys that we do not know. Each of those holds the word "keep".
QByteArray inOddLayout(const QByteArray& bytes, uint32_t seed, bool mayHaveUnknownKeys = true);

/// How two texts differ, counted in words and punctuation marks, each with the blanks before it.
struct TokenChange {
    int removed = 0;
    int added = 0;
};
TokenChange tokenChange(const QByteArray& before, const QByteArray& after);

} // namespace tw::test
