#include "model/formats/ldtk/ldtk_records.h"

namespace tw::formats {
namespace {

int wholePixels(double pixels) {
    return qRound(std::clamp(pixels, -1e9, 1e9));
}

} // namespace

void LdtkTile::write(Output& out) const {
    (out << R"({ "px": [)").whole(pixel.x());
    (out << ',').whole(pixel.y());
    (out << R"(], "src": [)").whole(source.x());
    (out << ',').whole(source.y());
    (out << R"(], "f": )").whole(flips);
    (out << R"(, "t": )").whole(id);
    (out << R"(, "d": [)").whole(cell);
    out << R"(], "a": 1 })";
}

int ldtkFlipsOf(Cell cell) {
    return (cell.bits & Cell::FlipHorizontal ? 1 : 0) | (cell.bits & Cell::FlipVertical ? 2 : 0);
}

int ldtkTilesAlong(int pixels, const Tileset& cut) {
    const int stride = cut.tileSize.width() + cut.spacing;
    return std::max(1, (pixels - 2 * cut.margin + stride - 1) / stride);
}

QRect ldtkRectOf(const Tileset& cut, int id) {
    const int columns = std::max(1, cut.columns);
    const qint64 stride = cut.tileSize.width() + cut.spacing;
    const auto pixels = [&](int tiles) { return int(std::min<qint64>(cut.margin + tiles * stride, INT_MAX / 2)); };
    return {QPoint(pixels(id % columns), pixels(id / columns)), cut.tileSize};
}

qint64 ldtkIdOf(const Tileset& cut, int id) {
    const int columns = std::max(1, cut.columns);
    return qint64(id / columns) * std::max(columns, ldtkTilesAlong(cut.image.size.width(), cut)) + id % columns;
}

QPoint LdtkEntity::pixel() const {
    return {wholePixels(area.x() + pivot.x() * area.width()), wholePixels(area.y() + pivot.y() * area.height())};
}

QSize LdtkEntity::size() const {
    return {wholePixels(area.width()), wholePixels(area.height())};
}

Properties LdtkEntity::record() const {
    const QPoint place = pixel();
    // A pivot on the far edge lies in the cell before it.
    const QPoint inside = place - QPoint(pivot.x() == 1 ? 1 : 0, pivot.y() == 1 ? 1 : 0);
    Properties record{{"__identifier", identifier},
                      {"__grid", Value::List{inside.x() / grid, inside.y() / grid}},
                      {"__pivot", Value::List{pivot.x(), pivot.y()}},
                      {"__tags", tags},
                      {"__tile", tile},
                      {"__smartColor", color},
                      {"iid", iid},
                      {"width", size().width()},
                      {"height", size().height()},
                      {"defUid", definition},
                      {"px", Value::List{place.x(), place.y()}},
                      {"fieldInstances", fields}};
    if (iid.isEmpty())
        record.remove("iid");
    if (levelInWorld) {
        record.append("__worldX", qint64(levelInWorld->x()) + place.x());
        record.append("__worldY", qint64(levelInWorld->y()) + place.y());
    }
    return record;
}

QRectF areaOf(const Level& level, const Object& object) {
    QRectF area(object.position, object.size);
    if (const TileRef tile = level.tileOf(object).first) {
        const Tileset::Alignment given = tile.tileset->objectAlignment;
        const int place = int(given == Tileset::Alignment::Unspecified ? Tileset::Alignment::BottomLeft : given) - 1;
        const int column = place % 3;
        const int row = place / 3;
        area.translate(-object.size.width() * column / 2, -object.size.height() * row / 2);
    }
    return area;
}

} // namespace tw::formats
