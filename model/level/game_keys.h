#pragma once

#include <QString>

// The names in a game.json that mean the same in every game. Code uses these, so a misspelt one does not compile.
namespace tw::game_key {

/// The column that names the default row which a row behaves as.
constexpr QLatin1StringView Like("like");
/// The field that turns a thing.
constexpr QLatin1StringView Facing("facing");

constexpr QLatin1StringView Tools("tools");
constexpr QLatin1StringView Unlock("unlock");

constexpr QLatin1StringView Goals("goals");

constexpr QLatin1StringView Waves("waves");
constexpr QLatin1StringView Wave("wave");
constexpr QLatin1StringView Enemy("enemy");
constexpr QLatin1StringView Count("count");
constexpr QLatin1StringView Delay("delay");
constexpr QLatin1StringView Interval("interval");
constexpr QLatin1StringView Start("start");
/// A column of the waves, and a field of each Spawn.
constexpr QLatin1StringView Lane("lane");
constexpr QLatin1StringView Spawn("spawn");
/// A column of the table that Enemy names.
constexpr QLatin1StringView Life("life");

} // namespace tw::game_key
