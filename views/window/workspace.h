#pragma once

#include "model/edit/documents/documents.h"
#include "model/level/images/image_store.h"

namespace tw {

/// What all open levels share. It outlives the window, and so the window's background jobs.
struct Workspace {
    GameCatalog games;
    ImageStore images;
    Documents documents{games, images};
};

} // namespace tw
