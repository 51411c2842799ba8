#pragma once

#include "model/present/presentation.h"

namespace tw::sim::factory {

/// The field type `shape`, whose text is a shape's key.
extern const SpecialField shapeField;
/// How each goal is made, or what it lacks.
extern const Guide recipeGuide;

} // namespace tw::sim::factory
