#pragma once

#include "views/drawing/qt_values.h"
#include "views/preview/preview_pane.h"
#include "views/preview/stage/stage_view.h"

namespace tw::test {

/// Where a place, in cells, is in the stage's viewport.
inline QPoint stagePosition(const PreviewPane& pane, QPointF place) {
    return toQt(pane.findChild<StageView*>()->camera().toPixels(toSpot(place))).toPoint();
}

} // namespace tw::test
