#pragma once

#include <QtGlobal>

// The kinds of character in JSON and in scripts.
namespace tw::formats {

inline bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

inline bool isQuote(char c) {
    return c == '"' || c == '\'' || c == '`';
}

inline bool isInWord(char c) {
    return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$' || c == '.' ||
           c == '-' || c == '+' || uchar(c) >= 0x80;
}

} // namespace tw::formats
