#pragma once

#include "model/level/game_definition.h"

// The generator steps as files hold them and forms show them.
namespace tw {

/// Each number goes into the seed of its steps, so it never changes. A new kind takes the next free one.
enum class StepKind {
    Noise = 0,
    Spread = 1,
    Scatter = 2,
    Caves = 3,
    Road = 4,
    Mirror = 5,
    Clearing = 6,
    Deposits = 7,
    Waves = 8,
};

struct Parameter {
    enum class Kind {
        Plain, ///< As its field says.
        Tile,  ///< A tile's name; empty for none.
        Tiles, ///< A list of them, in which "." is an empty cell.
        Thing, ///< The id of one of the game's things; empty for none.
        Layer, ///< A tile layer's name.
        Rows,  ///< A list of records with `columns`.
    };

    Field field;
    Kind kind = Kind::Plain;
    std::vector<Parameter> columns;
    QString unless; ///< Another parameter. While that names a thing that the level has, this one has no effect.
};

struct StepType {
    StepKind kind;
    QString id;
    QString label;
    QString help;
    std::vector<Parameter> parameters;
};

/// As menus list them.
std::vector<StepType> allStepTypes();
std::optional<StepType> stepTypeOf(const Properties& step);
/// Whether the step makes sense in this level: some need a game's things or tables.
bool suits(const StepType& type, const Level& level);

/// The step with all its parameters spelled out, so that it does not change when a default does.
Properties completedStep(const Properties& step, const Level& level);
/// A step to add to the level's stack, which shows something at once with `tile`.
Properties newStep(StepKind kind, const Level& level, Cell tile);
QStringList stepFaults(const Properties& step, const Level& level);

/// A game's tile goes by its id, and any other as "tileset:number".
QString tileName(const Level& level, Cell cell);
Cell tileNamed(const Level& level, const QString& name);

} // namespace tw
