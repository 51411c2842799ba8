#pragma once

#include <QString>

namespace tw {

/// Writes a small game of that name, with its art, into `folder`, and gives the path of its game.json. It replaces no
/// file: where one is in the way it throws a FileError, and writes nothing.
QString writeStarterGame(const QString& folder, const QString& name);

} // namespace tw
