#pragma once

#include "model/formats/io/output.h"
#include "model/level/level.h"

// The records that both a new project and an edited one need, with LDtk's keys in its order.
namespace tw::formats {

struct LdtkTile {
    QPoint pixel;
    QPoint source;
    int flips = 0;
    qint64 id = 0;
    qint64 cell = 0; ///< Counted along the rows.

    void write(Output& out) const;
    bool operator==(const LdtkTile&) const = default;
};

int ldtkFlipsOf(Cell cell);
/// LDtk also counts a tile that the image's edge cuts off.
int ldtkTilesAlong(int pixels, const Tileset& cut);
/// Where in its sheet a tile lies, and LDtk's id for it.
QRect ldtkRectOf(const Tileset& cut, int id);
qint64 ldtkIdOf(const Tileset& cut, int id);

struct LdtkEntity {
    QString identifier;
    QString iid; ///< Empty in a project from before LDtk 1.0.
    qint64 definition = 0;
    QPointF pivot;
    QRectF area;
    int grid = 16;
    std::optional<QPoint> levelInWorld;
    Value tags = Value::List();
    Value tile;
    QString color;
    Value::List fields;

    /// Of the pivot, in whole pixels.
    QPoint pixel() const;
    QSize size() const;
    Properties record() const;
};

/// From the top left corner, whichever point of it the object's tileset takes for its position.
QRectF areaOf(const Level& level, const Object& object);

} // namespace tw::formats
