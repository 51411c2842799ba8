#include "model/edit/items/palette_model.h"

#include "model/edit/items/roles.h"
#include "model/level/game_keys.h"

namespace tw {

void PaletteModel::show(std::vector<Entry> entries) {
    if (entries == m_entries)
        return;
    beginResetModel();
    m_entries = std::move(entries);
    endResetModel();
}

void PaletteModel::showGame(const Level& level) {
    std::vector<Entry> entries;
    for (const TileType& tile : level.game->tiles)
        entries.push_back({Brush::Load::Tiles, tile.label, tile.help, level.game->cellOf(tile.id)});
    const auto addThing = [&](const QString& name, const QString& label, const ThingType& type) {
        const QString art = withFields(type.art, makeThing(bareLevel(level.game), type.id, {}).properties);
        entries.push_back(
            {.load = Brush::Load::Thing, .label = label, .help = type.help, .art = art, .thingType = name});
    };
    for (const ThingType& type : level.game->things)
        addThing(type.id, type.label, type);
    const TableType* tools = findById(level.game->tables, game_key::Tools);
    for (const Properties& row : tools ? level.findTable(game_key::Tools)->rows : QList<Properties>()) {
        const QString name = row[tools->key].toText();
        if (const ThingType* like = thingTypeOf(level, name); like && like->id != name)
            addThing(name, name, *like);
    }
    show(std::move(entries));
}

void PaletteModel::showWangSet(const TilesetRef& tileset, int wangSet) {
    if (wangSet >= std::ssize(tileset.tileset->wangSets))
        return show({});
    const WangSet& set = tileset.tileset->wangSets[wangSet];
    std::vector<Entry> entries;
    for (const WangColor& color : set.colors) {
        const int number = int(entries.size()) + 1;
        int tile = color.tile;
        long most = 0;
        for (const auto& [id, colors] : set.tiles) {
            const long count = std::ranges::count(colors, number);
            if (color.tile < 0 && count > most) {
                tile = id;
                most = count;
            }
        }
        entries.push_back({.load = Brush::Load::Terrain,
                           .label = color.name.isEmpty() ? tr("Terrain %1").arg(number) : color.name,
                           .cell = tile >= 0 ? tileset.cellOf(tile) : Cell{},
                           .color = color.color,
                           .terrain = {tileset.firstGid, wangSet, number}});
    }
    show(std::move(entries));
}

void PaletteModel::pick(const QModelIndex& index, Brush& brush) const {
    if (!index.isValid())
        return;
    const Entry entry = m_entries[index.row()];
    if (entry.load == Brush::Load::Thing)
        brush.pick(Brush::Thing{entry.thingType, {}});
    else if (entry.load == Brush::Load::Terrain)
        brush.pick(entry.terrain);
    else
        brush.pick(Stamp::of(entry.cell));
}

QModelIndex PaletteModel::indexOf(const Brush& brush) const {
    const auto isHeld = [&brush](const Entry& entry) {
        if (entry.load != brush.load())
            return false;
        if (entry.load == Brush::Load::Tiles)
            return brush.stamp().size == QSize(1, 1) && brush.stamp().firstCell() == entry.cell;
        return entry.load == Brush::Load::Thing ? entry.thingType == brush.thing().type
                                                : entry.terrain == brush.terrain();
    };
    return index(int(std::ranges::find_if(m_entries, isHeld) - m_entries.begin()));
}

int PaletteModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_entries.size());
}

QVariant PaletteModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Entry& entry = m_entries[index.row()];
    switch (role) {
    case Qt::DisplayRole: return entry.label;
    case Qt::ToolTipRole: return entry.help.isEmpty() ? entry.label : entry.label + '\n' + entry.help;
    case Qt::DecorationRole: return entry.color.isValid() ? entry.color : QVariant();
    case CellRole: return entry.cell.bits;
    case ArtRole: return entry.art;
    default: return {};
    }
}

} // namespace tw
