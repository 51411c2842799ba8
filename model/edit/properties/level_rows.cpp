#include "model/edit/properties/custom_rows.h"
#include "model/edit/properties/subject_rows.h"
#include "model/edit/structure/map_edits.h"
#include "model/level/game_definition.h"

namespace tw {
namespace {

class LevelRows {
    Q_DECLARE_TR_FUNCTIONS(LevelRows)

public:
    explicit LevelRows(const Level& level)
        : m_level(level), m_map{{&level}, [](Level& target, const auto& change) { change(target); }},
          m_grid(m_map.part(&Level::geometry)) {}

    PropertyRows all() const {
        PropertyRows rows{groupRow(m_level.game ? tr("%1 level").arg(m_level.game->label) : tr("Map"), basics())};
        if (m_level.game) {
            const Subject<Properties> settings = m_map.part(&Level::settings);
            rows.push_back(groupRow(tr("Settings"), fieldRows(m_level, settings, m_level.game->settings)));
        } else {
            rows.push_back(groupRow(tr("Grid"), grid()));
            rows.push_back(groupRow(tr("Storage"), storage()));
        }
        rows.push_back(customRows(propertiesOf(m_map)));
        return rows;
    }

private:
    PropertyRows basics() const {
        const auto size = [](const Level& level) {
            return tr("%1 × %2 cells").arg(level.geometry.size.width()).arg(level.geometry.size.height());
        };
        PropertyRows rows{m_map.member({.label = tr("Name")}, &Level::name),
                          m_map.shown({.label = tr("Size"), .help = tr("Change it with Level > Resize")}, size),
                          m_map.member({.label = tr("Background")}, &Level::background)};
        if (!m_level.game) {
            rows.push_back(m_map.member({.label = tr("Class")}, &Level::className));
            rows.push_back(
                m_map.coordinate<&QPointF::rx>(numberField(tr("Parallax origin X"), tr("px")), &Level::parallaxOrigin));
            rows.push_back(
                m_map.coordinate<&QPointF::ry>(numberField(tr("Parallax origin Y"), tr("px")), &Level::parallaxOrigin));
        }
        return rows;
    }

    PropertyRows grid() const {
        const Geometry& geometry = m_level.geometry;
        const auto pixels = [](const QString& label, int lowest) { return wholeField(label, lowest, 4096, tr("px")); };
        PropertyRows rows{m_grid.choice({.label = tr("Orientation")}, &Geometry::orientation, orientationLabels()),
                          m_grid.coordinate<&QSize::rwidth>(pixels(tr("Cell width"), 1), &Geometry::cellSize),
                          m_grid.coordinate<&QSize::rheight>(pixels(tr("Cell height"), 1), &Geometry::cellSize),
                          m_map.row(
                              {.label = tr("Infinite"), .type = Field::Type::Bool},
                              [](const Level& l) { return l.geometry.infinite; },
                              [](Level& l, const Value& value) { setInfinite(l, value.toBool()); }),
                          m_grid.choice({.label = tr("Draw order")}, &Geometry::renderOrder,
                                        {{RenderOrder::RightDown, tr("Right, down")},
                                         {RenderOrder::RightUp, tr("Right, up")},
                                         {RenderOrder::LeftDown, tr("Left, down")},
                                         {RenderOrder::LeftUp, tr("Left, up")}})};
        if (geometry.isStaggered()) {
            rows.push_back(m_grid.choice({.label = tr("Stagger axis")}, &Geometry::staggerAxis,
                                         {{StaggerAxis::X, tr("X")}, {StaggerAxis::Y, tr("Y")}}));
            rows.push_back(m_grid.choice({.label = tr("Stagger index")}, &Geometry::staggerIndex,
                                         {{StaggerIndex::Odd, tr("Odd")}, {StaggerIndex::Even, tr("Even")}}));
        }
        if (geometry.orientation == Orientation::Hexagonal)
            rows.push_back(m_grid.member(pixels(tr("Side length"), 0), &Geometry::hexSide));
        if (geometry.orientation == Orientation::Oblique) {
            rows.push_back(m_grid.coordinate<&QPoint::rx>(pixels(tr("Skew X"), -4096), &Geometry::skew));
            rows.push_back(m_grid.coordinate<&QPoint::ry>(pixels(tr("Skew Y"), -4096), &Geometry::skew));
        }
        return rows;
    }

    PropertyRows storage() const {
        const Labelled<CellEncoding> encodings{
            {CellEncoding::Csv, tr("CSV")},           {CellEncoding::Xml, tr("XML")},
            {CellEncoding::Base64, tr("Base64")},     {CellEncoding::Gzip, tr("Base64, gzip")},
            {CellEncoding::Zlib, tr("Base64, zlib")}, {CellEncoding::Zstd, tr("Base64, Zstandard")}};
        const Field encoding{.label = tr("Cell encoding"), .help = tr("How TMX and Tiled JSON store the cells")};
        const Subject<Storage> storage = m_map.part(&Level::storage);
        return {storage.choice(encoding, &Storage::encoding, encodings),
                storage.member(wholeField(tr("Compression"), -1, 22), &Storage::compressionLevel)};
    }

    const Level& m_level;
    Subject<Level> m_map;
    Subject<Geometry> m_grid;
};

} // namespace

Labelled<Orientation> orientationLabels() {
    return {{Orientation::Orthogonal, LevelRows::tr("Orthogonal")},
            {Orientation::Isometric, LevelRows::tr("Isometric")},
            {Orientation::Staggered, LevelRows::tr("Staggered")},
            {Orientation::Hexagonal, LevelRows::tr("Hexagonal")},
            {Orientation::Oblique, LevelRows::tr("Oblique")}};
}

PropertyRows levelRows(const Level& level) {
    return LevelRows(level).all();
}

} // namespace tw
