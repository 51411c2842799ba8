#include "model/level/game_definition.h"

#include "model/level/game_keys.h"

namespace tw {

QString TableType::kindOf(const Properties& row) const {
    const QString like = row[game_key::Like].toText();
    return like.isEmpty() ? row[key].toText() : like;
}

QString TableType::labelOf(const QString& name) const {
    const Field* names = findById(columns, key);
    return names ? names->labelOf(name) : name;
}

QStringList TableType::defaultKinds() const {
    QStringList kinds;
    for (const Properties& row : defaultRows)
        kinds.append(row[key].toText());
    return kinds;
}

Properties TableType::completedRow(const Properties& row) const {
    if (!key.isEmpty()) {
        const QString kind = kindOf(row);
        for (const Properties& candidate : defaultRows)
            if (candidate[key].toText() == kind)
                return completed(row, columns, candidate);
    }
    return completed(row, columns);
}

QString TableType::artOf(const Properties& row) const {
    return QString(art).replace("{}", kindOf(row));
}

QString GameDefinition::translated(const QString& word) const {
    return textContext.isEmpty() || word.isEmpty()
               ? word
               : QCoreApplication::translate(textContext.constData(), word.toUtf8().constData());
}

Cell GameDefinition::cellOf(QAnyStringView tileId) const {
    const TileType* tile = findById(tiles, tileId);
    return {tile ? uint32_t(tile - tiles.data()) + 1 : 0};
}

const TileType* GameDefinition::tileOf(Cell cell) const {
    return !cell.isEmpty() && cell.gid() <= tiles.size() ? &tiles[cell.gid() - 1] : nullptr;
}

} // namespace tw
