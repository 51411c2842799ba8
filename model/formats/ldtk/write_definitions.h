#pragma once

#include "model/formats/ldtk/ldtk_project.h"

namespace tw::formats {

inline const QString EntityColor = QStringLiteral("#94D9B3");

/// The "defs" of a new project.
Properties definitionsOf(const LdtkProject& project, const Folder& folder);

const char* nameOf(LdtkProject::LayerType type);
/// Both are null for no sheet.
Value uidOf(const LdtkProject::Sheet* sheet);
Value pathOf(const LdtkProject::Sheet* sheet, const Folder& folder);

} // namespace tw::formats
