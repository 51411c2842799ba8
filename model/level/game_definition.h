#pragma once

#include "model/level/field.h"
#include "model/level/level.h"

namespace tw {

struct TileType {
    QString id;
    QString label;
    QString help;
    QChar symbol; ///< Its character in text rows.
    int code = 0; ///< Its number in plain grids.
    QString art;
};

struct ThingType {
    QString id;
    QString label;
    QString help;
    QSize footprint{1, 1};   ///< In cells, facing up.
    QString art;             ///< Drawn facing up. `{field}` stands for that field's value.
    QString badge;           ///< A short text over the art, with the same placeholders.
    int limit = 0;           ///< The most that a level can have; 0 for any number.
    std::optional<int> code; ///< Its number in plain grids, where they hold it among the tiles.
    Fields fields;

    /// A thing with a `facing` field turns about its first cell.
    bool turns() const { return findById(fields, "facing") != nullptr; }
};

struct TableType {
    QString id;
    QString label;
    QString help;
    /// The column that names a row, if any. Where it is free text, designers can add rows of their own, and the column
    /// `like` names the default row whose behaviour, art and missing values such a row takes.
    QString key;
    QString art; ///< A row's picture. `{}` stands for the row's kind.
    Fields columns;
    QList<Properties> defaultRows;

    /// The key of the default row that `row` behaves as.
    QString kindOf(const Properties& row) const;
    /// The present language's word for a default row; for any other, its name.
    QString labelOf(const QString& name) const;
    /// The keys of the default rows.
    QStringList defaultKinds() const;
    /// `row` with every column spelled out.
    Properties completedRow(const Properties& row) const;
    QString artOf(const Properties& row) const;
};

/// What a `game.json` declares. Paths are absolute, and labels are in the language in which it was read.
struct GameDefinition {
    struct Ground {
        QString art;
        QSize cells{1, 1}; ///< The area that one copy of the art covers.
    };

    QString id;
    QString path;        ///< Of the `game.json`.
    qint64 modified = 0; ///< The file's time when it was read.
    QString label;
    QString help;
    QByteArray textContext; ///< Where translations of its words are filed. Empty where they are the user's own.
    QSize size;
    QSize cellSize;
    bool infinite = false;
    int brush = 1; ///< Tools paint aligned squares of this many cells a side, unless asked for single cells.
    QColor background;
    Ground ground; ///< Repeats under the terrain.
    std::vector<TileType> tiles;
    std::vector<ThingType> things;
    Fields settings;
    std::vector<TableType> tables;
    QList<Properties> generator;     ///< The default steps.
    QList<Properties> starterThings; ///< What a new level holds: `type`, `x`, `y` and fields.
    QStringList samples;             ///< Level files, from easy to hard.
    /// `tiles` as a tileset: a tile's id is its index, and its type is its name. It is every game level's first.
    std::shared_ptr<const Tileset> tileset;

    bool isBuiltIn() const { return path.startsWith(':'); }
    /// One of its words, or the name of a sample, in the present language.
    QString translated(const QString& word) const;
    /// Empty for a name that is no tile.
    Cell cellOf(QAnyStringView tileId) const;
    const TileType* tileOf(Cell cell) const;
};

} // namespace tw
