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
          m_grid{{&level.geometry}, [](Level& target, const auto& change) { change(target.geometry); }} {}

    PropertyRows all() const {
        PropertyRows rows{groupRow(m_level.game ? tr("%1 level").arg(m_level.game->label) : tr("Map"), basics())};
        if (m_level.game) {
            const Subject<Properties> settings{{&m_level.settings},
                                               [](Level& target, const auto& change) { change(target.settings); }};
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
            rows.push_back(m_map.member(
                numberField(tr("Parallax origin X"), tr("px")),
                [](Level & l) -> auto& { return l.parallaxOrigin.rx(); }));
            rows.push_back(m_map.member(
                numberField(tr("Parallax origin Y"), tr("px")),
                [](Level & l) -> auto& { return l.parallaxOrigin.ry(); }));
        }
        return rows;
    }

    PropertyRows grid() const {
        const Geometry& geometry = m_level.geometry;
        const auto pixels = [](const QString& label, int lowest) { return wholeField(label, lowest, 4096, tr("px")); };
        PropertyRows rows{
            m_grid.member({.label = tr("Orientation"), .choices = orientationLabels()}, &Geometry::orientation),
            m_grid.member(
                pixels(tr("Cell width"), 1), [](Geometry & g) -> auto& { return g.cellSize.rwidth(); }),
            m_grid.member(
                pixels(tr("Cell height"), 1), [](Geometry & g) -> auto& { return g.cellSize.rheight(); }),
            m_map.row(
                {.label = tr("Infinite"), .type = Field::Type::Bool},
                [](const Level& l) { return l.geometry.infinite; },
                [](Level& l, const Value& value) { setInfinite(l, value.toBool()); }),
            m_grid.member({.label = tr("Draw order"),
                           .choices = {tr("Right, down"), tr("Right, up"), tr("Left, down"), tr("Left, up")}},
                          &Geometry::renderOrder)};
        if (geometry.isStaggered()) {
            rows.push_back(
                m_grid.member({.label = tr("Stagger axis"), .choices = {tr("X"), tr("Y")}}, &Geometry::staggerAxis));
            rows.push_back(m_grid.member({.label = tr("Stagger index"), .choices = {tr("Odd"), tr("Even")}},
                                         &Geometry::staggerIndex));
        }
        if (geometry.orientation == Orientation::Hexagonal)
            rows.push_back(m_grid.member(pixels(tr("Side length"), 0), &Geometry::hexSide));
        if (geometry.orientation == Orientation::Oblique) {
            rows.push_back(m_grid.member(
                pixels(tr("Skew X"), -4096), [](Geometry & g) -> auto& { return g.skew.rx(); }));
            rows.push_back(m_grid.member(
                pixels(tr("Skew Y"), -4096), [](Geometry & g) -> auto& { return g.skew.ry(); }));
        }
        return rows;
    }

    PropertyRows storage() const {
        const QStringList encodings{tr("CSV"),          tr("XML"),          tr("Base64"),
                                    tr("Base64, gzip"), tr("Base64, zlib"), tr("Base64, Zstandard")};
        return {
            m_map.member(
                {.label = tr("Cell encoding"),
                 .help = tr("How TMX and Tiled JSON store the cells"),
                 .choices = encodings},
                [](Level & l) -> auto& { return l.storage.encoding; }),
            m_map.member(
                wholeField(tr("Compression"), -1, 22), [](Level & l) -> auto& { return l.storage.compressionLevel; })};
    }

    const Level& m_level;
    Subject<Level> m_map;
    Subject<Geometry> m_grid;
};

} // namespace

QStringList orientationLabels() {
    return {LevelRows::tr("Orthogonal"), LevelRows::tr("Isometric"), LevelRows::tr("Staggered"),
            LevelRows::tr("Hexagonal"), LevelRows::tr("Oblique")};
}

PropertyRows levelRows(const Level& level) {
    return LevelRows(level).all();
}

} // namespace tw
