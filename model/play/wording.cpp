#include "model/play/wording.h"

#include "model/level/game_level.h"
#include "model/play/description_of.h"

namespace tw {

QString Wording::of(sim::Refusal refusal) {
    using enum sim::Refusal;
    switch (refusal) {
    case None: break;
    case NotInThisGame: return tr("This game has no such action");
    case NoSuchTool: return tr("This level has no such tool");
    case Locked: return tr("Not unlocked yet");
    case TooDear: return tr("You cannot afford that");
    case CoolingDown: return tr("Not ready yet");
    case OutsideMap: return tr("Outside the map");
    case CellTaken: return tr("Something is there already");
    case BadGround: return tr("Not on this ground");
    case NothingThere: return tr("Nothing is there");
    case Permanent: return tr("That cannot be removed");
    case FullyUpgraded: return tr("Fully upgraded");
    case NoSuchPlayer: return tr("That player is not on the field");
    case Reloading: return tr("Still reloading");
    case BadProgram: return tr("That is not a program");
    case RepeatsOutOfRange: return tr("A loop repeats too often or too seldom");
    case OutOfStock: return tr("Not enough blocks");
    }
    return {};
}

QString Wording::of(const sim::Finding& finding, const Level& level) {
    const QString subject = labelOf(finding.subject, level);
    const QString number = QString::number(finding.number);
    using enum sim::Fault;
    switch (finding.fault) {
    case MapSize:
        return tr("To be played, the map must be from %1 to %2 cells a side").arg(number).arg(sim::LongestSide);
    case ThingMissing: return tr("The level has no %1: place one from the palette").arg(subject.toLower());
    case ThingOutside: return tr("%1 lies outside the map").arg(subject);
    case ThingOnBadGround: return tr("%1 stands on terrain that is in its way").arg(subject);
    case ThingsOverlap: return tr("%1 overlaps another thing").arg(subject);
    case NumberRepeated: return tr("%1 has the number %2, as an earlier one does").arg(subject, number);
    case NothingToMine: return tr("%1 has nothing under it to mine").arg(subject);
    case NoSuchLane: return tr("There is no lane %1").arg(number);
    case NoRoad: return tr("No road leads from this spawn to the base");
    case WalledIn: return tr("This spawn is walled in: no tank can drive from it to the base");
    case ResourceAbsent: return tr("This goal needs the resource “%1”, which is not on the map").arg(subject);
    case ResourceFar: return tr("This goal needs the resource “%1”, which is nowhere near the hub").arg(subject);
    case TunnelUnpaired: return tr("This tunnel entrance has no exit within reach");
    case TooLittleOre: return tr("The map holds at most %1 ore, which is short of the target").arg(number);
    case NoUsableBlock: return tr("The diver starts with no step or jump that it can use");
    case ToolNotListed: return tr("This pearl holds “%1”, which is not among the tools").arg(subject.toLower());
    case RepeatsReversed: return tr("The fewest repeats are more than the most, so no loop can run");
    }
    return {};
}

QString Wording::of(const Place& place, const Level& level) {
    if (place.cell)
        return tr("Cell %1, %2").arg(place.cell->x()).arg(place.cell->y());
    if (place.step >= 0)
        return tr("Generator step %1").arg(place.step + 1);
    if (!place.setting.isEmpty())
        return tr("Settings");
    const TableType* table = level.game ? findById(level.game->tables, place.table) : nullptr;
    if (!table)
        return {};
    return place.row < 0 ? table->label : tr("%1, row %2").arg(table->label, QString::number(place.row + 1));
}

QString Wording::of(const Problem& problem, const Level& level) {
    const QString place = of(problem.place, level);
    return place.isEmpty() ? problem.text : tr("%1: %2").arg(place, problem.text);
}

QString Wording::labelOf(std::string_view name, const Level& level) {
    const QString id = toQString(name);
    if (const ThingType* thing = findById(level.game->things, id))
        return thing->label;
    if (const TileType* tile = findById(level.game->tiles, id))
        return tile->label;
    for (const TableType& table : level.game->tables)
        if (const QString label = table.labelOf(id); label != id)
            return label;
    return id.left(1).toUpper() + id.mid(1);
}

QString Wording::labelOf(const Layer& layer, const Level& level) {
    if (level.game && layer.name == TerrainLayer)
        return tr("terrain");
    return level.game && layer.name == ThingsLayer ? tr("things") : layer.name;
}

QString Wording::list(const QStringList& items) {
    //: Stands between the items of a list.
    return items.join(tr(", "));
}

QString Wording::clock(sim::Tick ticks) {
    const qint64 seconds = ticks / sim::TicksPerSecond;
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

} // namespace tw
