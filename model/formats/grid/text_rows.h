#pragma once

#include "model/formats/grid/code_grid.h"

namespace tw::formats {

enum class GridText {
    Plain,
    Csv,
    List, ///< The inside of a flat array, where an empty line holds no cells.
};

/// Finds the rows and codes in `text`, a part of `source`, as people type or save them: characters or separated codes,
/// with comments and a title passed over, and blank rows inside as empty cells.
/// Throws NotALevel for prose.
CodeGrid gridOfText(const Source& source, std::string_view text, GridText kind, QStringList& warnings);

} // namespace tw::formats
