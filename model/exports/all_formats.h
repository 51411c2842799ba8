#pragma once

#include "model/formats/format.h"

namespace tw {

extern const FormatInfo PngFormat;
extern const FormatInfo SvgFormat;

/// Those of `levelFormats`, and then the pictures.
Formats allFormats();
std::vector<Format> writableFormats();

} // namespace tw
