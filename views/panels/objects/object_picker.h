#pragma once

#include "model/edit/document.h"

class QWidget;

namespace tw {

class ImageStore;

/// Asks which object a reference should point to. The answer may be no object; nothing means that it was called off.
std::optional<ObjectId> askForObject(Document& document, ImageStore& images, ObjectId present, QWidget* parent);

} // namespace tw
