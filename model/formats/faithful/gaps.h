#pragma once

#include "model/formats/faithful/parts.h"

// What stands between the parts of a file: white space, commas and comments.
namespace tw::formats {

/// The text between two neighbours, in its order.
struct Gap {
    std::string_view beforeComma;
    bool hasComma = false;
    /// Comments on the line of the part before, which belong to that one.
    std::string_view trailing;
    /// Comments on further lines, which belong to the part after.
    std::string_view leading;
    std::string_view blanks;

    static Gap of(std::string_view text, bool isXml);
};

/// The length of the comment with which `text` starts, or 0.
size_t commentLength(std::string_view text);

/// `file` with those numbers replaced that differ between `before` and `after`. Nothing if the three lists are not of
/// one length.
std::optional<std::string> withChangedNumbers(std::string_view file, std::string_view before, std::string_view after);

} // namespace tw::formats
