#pragma once

#include "model/level/ids.h"

#include <QPoint>
#include <QString>

#include <optional>

namespace tw {

enum class Severity { Warning, Error };

/// Where in a level a problem is. Only what applies is set; a thing has both `object` and `cell`.
struct Place {
    std::optional<QPoint> cell;
    ObjectId object;
    QString setting;
    QString table;
    int row = -1;   ///< From 0.
    QString column; ///< Of the table, or a field of the object.
    int step = -1;  ///< Of the generator, from 0.

    bool operator==(const Place&) const = default;
};

/// What the editor can do about a problem, when it is asked to.
struct Fix {
    enum class Kind { None, RecutSheet, MakeRoomForTiles, NewLayerId, NewObjectId };

    Kind kind = Kind::None;
    int subject = 0; ///< The first id of the tileset, or the id of the layer or object.

    bool operator==(const Fix&) const = default;
};

struct Problem {
    Severity severity = Severity::Error;
    QString text; ///< Translated, and without the place.
    Place place;
    bool preventsPlay = false;
    Fix fix;

    bool operator==(const Problem&) const = default;
};

} // namespace tw
