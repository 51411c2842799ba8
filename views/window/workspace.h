#pragma once

#include "model/level/game_catalog.h"
#include "model/render/image_store.h"

namespace tw {

/// What all open levels share. It outlives the window, and so the window's background jobs.
struct Workspace {
    GameCatalog games;
    ImageStore images;
};

} // namespace tw
