#pragma once

#include "model/edit/items/problem_model.h"

namespace tw {

class CanvasView;
class ImageStore;

/// Keeps on the canvas what follows from a game level without being stored in it: the enemies' routes, and the land
/// that the generator will make beyond an edgeless map's designed area.
void showGameOverlays(CanvasView& canvas, const ProblemModel& problems, ImageStore& images);

} // namespace tw
