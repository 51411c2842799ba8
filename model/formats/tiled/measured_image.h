#pragma once

#include "model/level/image_ref.h"

namespace tw::formats {

/// With the size from the image's header, where none is stated.
ImageRef measured(ImageRef image);

} // namespace tw::formats
