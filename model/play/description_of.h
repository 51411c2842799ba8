#pragma once

#include "model/level/level.h"
#include "model/sim/description.h"

#include <QPoint>

namespace tw {

/// A game's level as its rules see it. A value that does not fit its field becomes the nearest that does, or the
/// default, so that the rules' checks can run on any level.
sim::Description descriptionOf(const Level& level);

/// What 0.1 put into a level's hash for the land around it: a digest of its steps, as a level file has them.
uint64_t format1LandHash(const Level& level);

inline QPoint toQPoint(sim::Point cell) {
    return {cell.x, cell.y};
}
inline sim::Point toPoint(QPoint cell) {
    return {cell.x(), cell.y()};
}
inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

} // namespace tw
