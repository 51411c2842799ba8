#include "model/edit/properties/tileset_rows.h"

#include "model/edit/properties/custom_rows.h"
#include "model/edit/structure/tileset_edits.h"
#include "model/edit/tilesets/tile_edits.h"
#include "model/level/images/image_file.h"

namespace tw {
namespace {

struct TilesetRows {
    Q_DECLARE_TR_FUNCTIONS(TilesetRows)

public:
    static Subject<Tileset> subjectOf(const TilesetRef& used) {
        return {{used.tileset.get()}, [firstGid = used.firstGid](Level& level, const auto& change) {
                    changeTileset(level, firstGid, change);
                }};
    }

    static PropertyRow sheet(const Subject<Tileset>& set) {
        const auto changeCut = [change = set.change](Level& level, const Subject<Tileset>::Change& edit) {
            change(level, [&edit](Tileset& own) {
                Tileset next = own;
                edit(next);
                next = withSheetSize(next, imageSizeOf(own.image.path));
                if (next.tileCount > 0)
                    own = next;
            });
        };
        const Subject<Tileset> cut{set.items, changeCut};
        const auto pixels = [](const QString& label, int lowest) { return wholeField(label, lowest, 4096, tr("px")); };
        const auto setFile = [](Tileset& own, const Value& file) {
            if (!file.toText().isEmpty())
                own.image = {.path = file.toText(), .size = own.image.size, .transparent = own.image.transparent};
        };
        return groupRow(
            tr("Image"),
            {set.row(
                 {.label = tr("File")}, [](const Tileset& own) { return FilePath{own.image.path}; }, setFile),
             set.part(&Tileset::image).member({.label = tr("Transparent colour")}, &ImageRef::transparent),
             cut.coordinate<&QSize::rwidth>(pixels(tr("Tile width"), 1), &Tileset::tileSize),
             cut.coordinate<&QSize::rheight>(pixels(tr("Tile height"), 1), &Tileset::tileSize),
             cut.member(pixels(tr("Margin"), 0), &Tileset::margin),
             cut.member(pixels(tr("Spacing"), 0), &Tileset::spacing)});
    }

    static PropertyRow basics(const Subject<Tileset>& set) {
        using Anchor = Tileset::Alignment;
        const Labelled<Anchor> anchors{{Anchor::Unspecified, tr("As usual")},
                                       {Anchor::TopLeft, tr("Top left")},
                                       {Anchor::Top, tr("Top")},
                                       {Anchor::TopRight, tr("Top right")},
                                       {Anchor::Left, tr("Left")},
                                       {Anchor::Center, tr("Centre")},
                                       {Anchor::Right, tr("Right")},
                                       {Anchor::BottomLeft, tr("Bottom left")},
                                       {Anchor::Bottom, tr("Bottom")},
                                       {Anchor::BottomRight, tr("Bottom right")}};
        const auto offset = [](const QString& label) { return wholeField(label, -4096, 4096, tr("px")); };
        return groupRow(
            tr("Tileset"),
            {set.member({.label = tr("Name")}, &Tileset::name), set.member({.label = tr("Class")}, &Tileset::className),
             set.shown(
                 {.label = tr("Stored in")},
                 [](const Tileset& own) { return own.source.isEmpty() ? Value(tr("The map")) : FilePath{own.source}; }),
             set.coordinate<&QPoint::rx>(offset(tr("Offset X")), &Tileset::tileOffset),
             set.coordinate<&QPoint::ry>(offset(tr("Offset Y")), &Tileset::tileOffset),
             set.choice({.label = tr("Object anchor")}, &Tileset::objectAlignment, anchors),
             set.choice({.label = tr("Drawn at")}, &Tileset::renderSize,
                        {{Tileset::RenderSize::Tile, tr("Tile size")}, {Tileset::RenderSize::Grid, tr("Cell size")}}),
             set.choice({.label = tr("Fill")}, &Tileset::fillMode,
                        {{Tileset::FillMode::Stretch, tr("Stretch")},
                         {Tileset::FillMode::PreserveAspect, tr("Keep shape")}})});
    }

    static PropertyRow turns(const Subject<Tileset>& set) {
        using Turns = Tileset::Transformations;
        const auto flag = [&set](const QString& label, bool Turns::*member) {
            return set.part(&Tileset::transformations).member({.label = label}, member);
        };
        return groupRow(tr("Terrains may"),
                        {flag(tr("Flip across"), &Turns::flipHorizontally),
                         flag(tr("Flip down"), &Turns::flipVertically), flag(tr("Rotate"), &Turns::rotate),
                         flag(tr("Prefer unturned"), &Turns::preferUntransformed)});
    }

    static Field probability() {
        return {.label = tr("Probability"),
                .help = tr("How often random mode and terrains pick it, beside the others"),
                .type = Field::Type::Number,
                .minimum = 0};
    }
};

PropertyRows heldBy(const TilesetRef& used, PropertyRows rows) {
    for (PropertyRow& row : rows)
        row.holder = used.tileset->source;
    return rows;
}

} // namespace

PropertyRows tilesetRows(const Level& level, uint32_t firstGid) {
    const TilesetRef* used = findTileset(level, firstGid);
    if (!used)
        return {};
    const Subject<Tileset> set = TilesetRows::subjectOf(*used);
    PropertyRows rows{TilesetRows::basics(set), TilesetRows::turns(set), customRows(propertiesOf(set))};
    if (!used->tileset->isCollection())
        rows.insert(rows.begin() + 1, TilesetRows::sheet(set));
    return heldBy(*used, rows);
}

PropertyRows tileRows(const Level& level, uint32_t firstGid, const QList<int>& tiles) {
    const TilesetRef* used = findTileset(level, firstGid);
    if (!used || tiles.isEmpty())
        return {};
    Subject<Tile> subject{.change = [firstGid, tiles](Level& target, const auto& change) {
        changeTileset(target, firstGid, [&](Tileset& set) {
            for (const int id : tiles)
                changeTile(set, id, change);
        });
    }};
    const Tile plain;
    for (const int id : tiles)
        subject.items.push_back(used->tileset->findTile(id) ? used->tileset->findTile(id) : &plain);
    PropertyRows rows{subject.member({.label = TilesetRows::tr("Class")}, &Tile::type),
                      subject.member(TilesetRows::probability(), &Tile::probability)};
    if (used->tileset->isCollection() && tiles.size() == 1)
        rows.push_back(subject.row(
            {.label = TilesetRows::tr("Image")}, [](const Tile& tile) { return FilePath{tile.image.path}; },
            [](Tile& tile, const Value& file) {
                if (!file.toText().isEmpty())
                    tile.image = {.path = file.toText(), .size = imageSizeOf(file.toText())};
            }));
    const QString title = tiles.size() == 1 ? TilesetRows::tr("Tile %1").arg(tiles.first())
                                            : TilesetRows::tr("%1 tiles").arg(tiles.size());
    return heldBy(*used, {groupRow(title, std::move(rows)), customRows(propertiesOf(subject))});
}

PropertyRows frameRows(const Level& level, uint32_t firstGid, int tile) {
    const TilesetRef* used = findTileset(level, firstGid);
    const Tile* entry = used ? used->tileset->findTile(tile) : nullptr;
    if (!entry || entry->animation.empty())
        return {};
    using Frames = std::vector<Frame>;
    const auto onFrames = [firstGid, tile](Level& target, const std::function<void(Frames&)>& change) {
        changeTileset(target, firstGid,
                      [&](Tileset& set) { changeTile(set, tile, [&](Tile& own) { change(own.animation); }); });
    };
    const auto rowOf = [&](const QString& label, size_t first, size_t count) {
        Subject<Frame> frames{.change = [=](Level& target, const auto& change) {
            onFrames(target, [&](Frames& all) { std::ranges::for_each(std::span(all).subspan(first, count), change); });
        }};
        for (const Frame& frame : std::span(entry->animation).subspan(first, count))
            frames.items.push_back(&frame);
        PropertyRow row = frames.member(wholeField(label, 1, 3'600'000, TilesetRows::tr("ms")), &Frame::milliseconds);
        row.remove = [=](Level& target) {
            onFrames(target, [&](Frames& all) { all.erase(all.begin() + first, all.begin() + first + count); });
        };
        return row;
    };
    PropertyRows rows{rowOf(TilesetRows::tr("All frames"), 0, entry->animation.size())};
    for (size_t at = 0; at < entry->animation.size(); ++at)
        rows.push_back(rowOf(TilesetRows::tr("%1: tile %2").arg(at + 1).arg(entry->animation[at].tile), at, 1));
    return {groupRow(TilesetRows::tr("Frames of tile %1").arg(tile), std::move(rows))};
}

PropertyRows wangRows(const Level& level, uint32_t firstGid, int wangSet, int color) {
    const TilesetRef* used = findTileset(level, firstGid);
    if (!used || wangSet < 0 || wangSet >= std::ssize(used->tileset->wangSets))
        return {};
    const Subject<WangSet> set{{&used->tileset->wangSets[wangSet]}, [=](Level& target, const auto& change) {
                                   changeTileset(target, firstGid,
                                                 [&](Tileset& own) { change(own.wangSets[wangSet]); });
                               }};
    const Labelled<WangSet::Type> types{{WangSet::Type::Corner, TilesetRows::tr("Corners")},
                                        {WangSet::Type::Edge, TilesetRows::tr("Edges")},
                                        {WangSet::Type::Mixed, TilesetRows::tr("Mixed")}};
    const PropertyRow setRow = groupRow(TilesetRows::tr("Terrain set"),
                                        {set.member({.label = TilesetRows::tr("Name")}, &WangSet::name),
                                         set.choice({.label = TilesetRows::tr("Matches by")}, &WangSet::type, types)});
    if (color < 1 || color > std::ssize(set.items.front()->colors))
        return heldBy(*used, {setRow, customRows(propertiesOf(set))});
    const Subject<WangColor> terrain{{&set.items.front()->colors[color - 1]},
                                     [onSet = set.change, color](Level& target, const auto& change) {
                                         onSet(target, [&](WangSet& own) { change(own.colors[color - 1]); });
                                     }};
    return heldBy(*used, {groupRow(TilesetRows::tr("Terrain"),
                                   {terrain.member({.label = TilesetRows::tr("Name")}, &WangColor::name),
                                    terrain.member({.label = TilesetRows::tr("Colour")}, &WangColor::color),
                                    terrain.member(TilesetRows::probability(), &WangColor::probability)}),
                          setRow, customRows(propertiesOf(terrain))});
}

} // namespace tw
