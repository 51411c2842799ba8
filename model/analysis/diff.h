#pragma once

#include "model/level/level.h"

#include <QCoreApplication>
#include <QImage>

namespace tw {

/// One thing that two levels disagree on.
struct Difference {
    Q_DECLARE_TR_FUNCTIONS(Difference)

public:
    enum class Part { Map, Tileset, Layer, Cell, Object, Setting, Row };

    Part part = Part::Map;
    QString subject; ///< Such as "terrain (3, 4)" or "waves row 2: count".
    QString before;  ///< Null for what was added.
    QString after;   ///< Null for what was removed.

    /// One line, which starts with +, - or ~.
    QString text() const;
};

struct LevelDiff {
    /// Of each layer's cells, only the first few.
    std::vector<Difference> differences;
    qint64 cellCount = 0;
    qint64 unlistedCells = 0;
    /// Not empty where any layer differs.
    TileGrid cells;
    std::vector<Object> objectsBefore;
    std::vector<Object> objectsAfter;
};

/// Compares what levels hold, not how their files store it: ids, encodings, the order of properties, tile numbering,
/// and whether tilesets and templates are linked or copied in make no difference.
LevelDiff compareLevels(const Level& before, const Level& after, qint64 cellsListedPerLayer = 20);

/// The two levels side by side, dimmed but for what differs. Needs a QGuiApplication.
QImage diffPicture(const Level& before, const Level& after, const LevelDiff& diff);

} // namespace tw
