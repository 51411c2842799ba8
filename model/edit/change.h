#pragma once

#include "model/level/level.h"

namespace tw {

/// What differs between two versions of a level. It is worked out from the versions, which share all that is the same,
/// so no edit can forget to report something.
struct Change {
    enum class Aspect {
        Geometry = 1 << 0,
        Map = 1 << 1, ///< The level's other attributes and its properties.
        Tilesets = 1 << 2,
        LayerTree = 1 << 3, ///< Layers came, went or moved. Their content is then not listed.
        LayerAttributes = 1 << 4,
        Cells = 1 << 5,
        Objects = 1 << 6,
        HandMade = 1 << 7,
        Settings = 1 << 8,
        Tables = 1 << 9,
        Generator = 1 << 10,
    };

    struct Content {
        LayerId layer;
        QList<QRect> cells;
        /// Changed objects stand in both lists. The pointers hold while the notice is delivered.
        std::vector<const Object*> objectsBefore;
        std::vector<const Object*> objectsAfter;
        bool reordered = false;
    };

    QFlags<Aspect> aspects;
    std::vector<Content> contents;

    static Change between(const Level& before, const Level& after);

    bool isEmpty() const { return !aspects; }
    template <typename... Aspects>
    bool touches(Aspects... any) const {
        return (aspects.testFlag(any) || ...);
    }
};

} // namespace tw
