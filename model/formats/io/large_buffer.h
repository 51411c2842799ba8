#pragma once

#include <cstddef>

namespace tw::formats {

/// Says that memory which was just allocated is about to be filled. Where the system can, it then hands it over in
/// large pages: for a large file, taking small ones costs more than parsing does.
void expectToFill(void* start, size_t size);

} // namespace tw::formats
