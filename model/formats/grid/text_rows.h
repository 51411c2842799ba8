#pragma once

#include "model/formats/grid/code_grid.h"

namespace tw::formats {

/// Finds the rows and codes in `text`, a part of `source`, as people type or save them: characters or separated codes,
/// with blank lines, comments and a title passed over. Throws NotALevel for prose.
CodeGrid gridOfText(const Source& source, std::string_view text, bool isCsv, QStringList& warnings);

} // namespace tw::formats
