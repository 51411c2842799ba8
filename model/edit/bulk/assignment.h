#pragma once

#include "model/level/level.h"

namespace tw {

/// A value of a game level, as it is typed. The key is a setting, `name`, or TABLE.ROW.COLUMN, where ROW is a row's
/// name or its number from 1.
struct Assignment {
    QString key;
    QString text;
};

/// False if the level has no such key. Throws an EditRefused for a value that does not fit.
bool assign(Level& level, const Assignment& assignment);
/// For a message about a key that the level does not have: what it has in that place.
QString keysInPlaceOf(const Level& level, const QString& key);

} // namespace tw
