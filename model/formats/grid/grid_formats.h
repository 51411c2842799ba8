#pragma once

#include "model/formats/format.h"

// Plain grids: formats that are little more than a rectangle of codes.
namespace tw {

extern const FormatInfo CsvFormat;
extern const FormatInfo TextFormat;
extern const FormatInfo JsFormat;
extern const FormatInfo GridFormat;
extern const FormatInfo StageFormat;

} // namespace tw
