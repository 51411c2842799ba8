#include "model/play/wording.h"

#include "model/level/game_level.h"
#include "model/play/description_of.h"
#include "model/play/qt_words.h"

namespace tw {

QString Wording::of(const sim::Phrase& phrase, const Level& level) {
    return toQString(QtWords(level.game).say(phrase));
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
    return toQString(sim::clockOf(ticks));
}

} // namespace tw
