#include "model/analysis/diff.h"

#include "model/analysis/diff_facts.h"
#include "model/formats/grid/code_grid.h"
#include "model/formats/syntax/cell_numbers.h"
#include "model/formats/tiled/plain_map.h"
#include "model/level/game_definition.h"

namespace tw {
namespace {

using facts::Facts;
using Part = Difference::Part;

QString lineOfFacts(const Facts& facts) {
    QStringList parts;
    for (const auto& [name, text] : facts)
        parts.append(name + ' ' + text);
    return parts.isEmpty() ? QString("") : parts.join(", ");
}

/// Calls `paired(a, b)` for items with the same key, in their order, and takes those out of both lists.
template <typename Item, typename KeyOf, typename Paired>
void pairOff(std::vector<Item>& before, std::vector<Item>& after, KeyOf keyOf, Paired paired) {
    QHash<QString, QList<size_t>> waiting;
    for (size_t at = 0; at < after.size(); ++at)
        waiting[keyOf(after[at])].append(at);
    std::vector<bool> taken(after.size());
    std::vector<Item> restBefore, restAfter;
    for (Item& item : before) {
        const auto found = waiting.find(keyOf(item));
        if (found == waiting.end() || found->isEmpty()) {
            restBefore.push_back(std::move(item));
            continue;
        }
        taken[found->first()] = true;
        paired(item, after[found->takeFirst()]);
    }
    for (size_t at = 0; at < after.size(); ++at)
        if (!taken[at])
            restAfter.push_back(std::move(after[at]));
    before = std::move(restBefore);
    after = std::move(restAfter);
}

struct NamedLayer {
    QString path;
    const Layer* layer;
};

void listLayers(const std::vector<Layer>& layers, const QString& prefix, std::vector<NamedLayer>& list) {
    for (const Layer& layer : layers) {
        list.push_back({prefix + layer.name, &layer});
        listLayers(layer.children, prefix + layer.name + '/', list);
    }
}

class Comparison {
    Q_DECLARE_TR_FUNCTIONS(Comparison)

public:
    Comparison(const Level& before, const Level& after, qint64 listed)
        : m_before(before), m_after(after), m_listed(listed) {
        for (Level* level : {&m_before, &m_after}) {
            formats::detachTemplates(*level);
            formats::embedTilesets(*level);
        }
    }

    LevelDiff run() {
        compare(Part::Map, tr("map"), facts::of(m_before), facts::of(m_after));
        compare(Part::Setting, tr("settings"), facts::of(m_before.settings), facts::of(m_after.settings));
        compareTilesets();
        compareLayers();
        QStringList tables;
        for (const Table& table : m_before.tables + m_after.tables)
            tables.append(table.id);
        tables.removeDuplicates();
        for (const QString& id : tables)
            compareRows(id);
        return std::move(m_diff);
    }

private:
    void add(Part part, const QString& subject, const QString& before, const QString& after) {
        m_diff.differences.push_back({part, subject, before, after});
    }

    /// Whether any differ.
    bool compare(Part part, const QString& subject, const Facts& before, const Facts& after) {
        const size_t count = m_diff.differences.size();
        for (const auto& [name, text] : before) {
            const auto other = after.find(name);
            if (other == after.end() || !facts::agree(text, other->second))
                add(part, subject + ": " + name, text, other == after.end() ? QString() : other->second);
        }
        for (const auto& [name, text] : after)
            if (!before.contains(name))
                add(part, subject + ": " + name, {}, text);
        return m_diff.differences.size() > count;
    }

    /// A game's own tileset, and the colours made up for a plain grid, are not the level's.
    void compareTilesets() {
        const auto listOf = [](const Level& level) {
            std::vector<TilesetRef> list = level.tilesets;
            std::erase_if(list, [](const TilesetRef& ref) {
                return ref.tileset->origin == Tileset::Origin::Game ||
                       ref.tileset->properties.contains(formats::EmptyCodeKey);
            });
            return list;
        };
        const auto nameOf = [](const TilesetRef& ref) {
            return ref.tileset->source.isEmpty() ? ref.tileset->name : ref.tileset->source;
        };
        std::vector<TilesetRef> before = listOf(m_before), after = listOf(m_after);
        pairOff(before, after, nameOf, [&](const TilesetRef& old, const TilesetRef& now) {
            if (old.firstGid != now.firstGid)
                m_firstGidsBefore.insert(now.tileset.get(), old.firstGid);
            if (*old.tileset != *now.tileset)
                compare(Part::Tileset, tr("tileset %1").arg(nameOf(old)), facts::of(*old.tileset),
                        facts::of(*now.tileset));
        });
        for (const TilesetRef& ref : before)
            add(Part::Tileset, tr("tileset %1").arg(nameOf(ref)), "", {});
        for (const TilesetRef& ref : after)
            add(Part::Tileset, tr("tileset %1").arg(nameOf(ref)), {}, "");
    }

    /// A cell of the second level, as the first would number it.
    Cell asBefore(Cell cell) const {
        const TileRef tile = m_firstGidsBefore.isEmpty() ? TileRef() : m_after.tileOf(cell);
        const auto first = m_firstGidsBefore.constFind(tile.tileset);
        return first == m_firstGidsBefore.cend() ? cell : Cell{(*first + uint32_t(tile.id)) | cell.flips()};
    }

    static QString nameOf(Cell cell, const Level& level) {
        const TileType* tile = level.game ? level.game->tileOf(cell) : nullptr;
        QString name = cell.isEmpty() ? tr("empty") : tile ? tile->id : QString::number(cell.gid());
        for (const auto& [bit, letter] : {std::pair(Cell::FlipHorizontal, 'H'),
                                          {Cell::FlipVertical, 'V'},
                                          {Cell::FlipDiagonal, 'D'},
                                          {Cell::Turn120, 'R'}})
            if (cell.bits & bit)
                name += QString("+") + letter;
        return name;
    }

    void compareLayers() {
        std::vector<NamedLayer> before, after;
        listLayers(m_before.layers, {}, before);
        listLayers(m_after.layers, {}, after);
        const std::vector<NamedLayer> allAfter = after;
        QStringList orderBefore, orderAfter;
        QSet<const Layer*> matched;
        const auto comparePair = [&](const NamedLayer& old, const NamedLayer& now) {
            orderBefore.append(now.path);
            matched.insert(now.layer);
            if (old.path != now.path)
                add(Part::Layer, tr("layer %1").arg(old.path) + ": name", old.path, now.path);
            compare(Part::Layer, tr("layer %1").arg(old.path), facts::of(old.layer->attributes()),
                    facts::of(now.layer->attributes()));
            compareContent(old.path, *old.layer, *now.layer);
        };
        const auto kindOf = [](const NamedLayer& named) { return QString::number(int(named.layer->kind)); };
        pairOff(
            before, after, [&kindOf](const NamedLayer& named) { return kindOf(named) + named.path; }, comparePair);
        for (const NamedLayer& named : allAfter)
            if (matched.contains(named.layer))
                orderAfter.append(named.path);
        if (orderBefore != orderAfter)
            add(Part::Layer, tr("order of layers"), orderBefore.join(", "), orderAfter.join(", "));
        pairOff(before, after, kindOf, comparePair); // Renamed, or a plain grid's one layer.
        for (const NamedLayer& named : before) {
            add(Part::Layer, tr("layer %1").arg(named.path), "", {});
            compareContent(named.path, *named.layer, {});
        }
        for (const NamedLayer& named : after) {
            add(Part::Layer, tr("layer %1").arg(named.path), {}, "");
            compareContent(named.path, {}, *named.layer);
        }
    }

    void compareContent(const QString& path, const Layer& before, const Layer& after) {
        TileGrid renumbered = after.cells;
        if (!m_firstGidsBefore.isEmpty())
            after.cells.forEachCell([&](QPoint place, Cell cell) { renumbered.set(place, asBefore(cell)); });
        QList<QRect> areas = before.cells.differences(renumbered);
        std::ranges::sort(areas, {}, [](const QRect& area) { return std::pair(area.y(), area.x()); });
        qint64 count = 0;
        std::array<Cell, TileGrid::ChunkSide> others, marks;
        for (const QRect& area : areas) {
            formats::forEachRow(before.cells, area, [&](std::span<Cell> row, int y) {
                const QPoint start(area.left(), y);
                renumbered.readRow(start, std::span(others).first(row.size()));
                m_diff.cells.readRow(start, std::span(marks).first(row.size()));
                for (size_t at = 0; at < row.size(); ++at) {
                    if (row[at] == others[at])
                        continue;
                    marks[at] = {1};
                    if (const QPoint place(start.x() + int(at), y); ++count <= m_listed)
                        add(Part::Cell,
                            QString("%1 (%2, %3)").arg(path, QString::number(place.x()), QString::number(y)),
                            nameOf(row[at], m_before), nameOf(after.cells.at(place), m_after));
                }
                m_diff.cells.writeRow(start, std::span(marks).first(row.size()));
            });
        }
        m_diff.cellCount += count;
        m_diff.unlistedCells += std::max<qint64>(0, count - m_listed);
        if (before.objects != after.objects || !m_firstGidsBefore.isEmpty())
            compareObjects(path, before.objects, after.objects);
    }

    void compareObjects(const QString& path, const ObjectList& listBefore, const ObjectList& listAfter) {
        struct Entry {
            const Object* object;
            Facts facts;
        };
        const auto entriesOf = [this](const ObjectList& list, const ObjectList& other, const Level& level) {
            std::vector<Entry> entries;
            std::vector<const Object*> objects = list.notIn(other);
            for (const Object& object : list) // An equal number is another tile once tilesets have moved.
                if (!m_firstGidsBefore.isEmpty() && !object.tile.isEmpty() && other.find(object.id) &&
                    *other.find(object.id) == object)
                    objects.push_back(&object);
            for (const Object* object : objects) {
                entries.push_back({object, facts::of(*object, level)});
                if (!object->tile.isEmpty())
                    entries.back().facts["tile"] =
                        nameOf(&level == &m_after ? asBefore(object->tile) : object->tile, m_before);
            }
            return entries;
        };
        std::vector<Entry> before = entriesOf(listBefore, listAfter, m_before),
                           after = entriesOf(listAfter, listBefore, m_after);
        const auto subjectOf = [&path](const Entry& entry) {
            const QString name = (entry.object->type + ' ' + entry.object->name).trimmed();
            return tr("%1: %2 at (%3, %4)")
                .arg(path, name.isEmpty() ? tr("object") : name, entry.facts.at("x"), entry.facts.at("y"));
        };
        const auto changed = [&](const Entry& old, const Entry& now) {
            if (compare(Part::Object, subjectOf(old), old.facts, now.facts)) {
                m_diff.objectsBefore.push_back(*old.object);
                m_diff.objectsAfter.push_back(*now.object);
            }
        };
        pairOff(
            before, after, [](const Entry& entry) { return lineOfFacts(entry.facts); },
            [](const Entry&, const Entry&) {});
        pairOff(before, after, subjectOf, changed);
        pairOff(
            before, after,
            [](const Entry& entry) { return QString::number(entry.object->id.value) + ' ' + entry.object->type; },
            changed);
        for (const Entry& entry : before) {
            add(Part::Object, subjectOf(entry), "", {});
            m_diff.objectsBefore.push_back(*entry.object);
        }
        for (const Entry& entry : after) {
            add(Part::Object, subjectOf(entry), {}, "");
            m_diff.objectsAfter.push_back(*entry.object);
        }
    }

    /// Equal rows pair off first, so that one row put in does not make all later ones differ.
    void compareRows(const QString& id) {
        using Row = std::pair<qsizetype, Facts>;
        const auto rowsOf = [&id](const Level& level) {
            std::vector<Row> rows;
            if (const Table* table = level.findTable(id))
                for (const Properties& row : table->rows)
                    rows.emplace_back(rows.size() + 1, facts::of(row));
            return rows;
        };
        std::vector<Row> before = rowsOf(m_before), after = rowsOf(m_after);
        const auto subjectOf = [&id](const Row& row) { return tr("%1 row %2").arg(id, QString::number(row.first)); };
        qsizetype furthest = 0;
        pairOff(
            before, after, [](const Row& row) { return lineOfFacts(row.second); },
            [&](const Row& old, const Row& now) {
                if (now.first < furthest)
                    add(Part::Row, subjectOf(old) + ": " + tr("place"), QString::number(old.first),
                        QString::number(now.first));
                furthest = std::max(furthest, now.first);
            });
        const TableType* type = m_before.game ? findById(m_before.game->tables, id) : nullptr;
        const auto keyOf = [type](const Row& row) {
            return type && row.second.contains(type->key) ? row.second.at(type->key) : QString();
        };
        pairOff(before, after, keyOf,
                [&](const Row& old, const Row& now) { compare(Part::Row, subjectOf(old), old.second, now.second); });
        for (const Row& row : before)
            add(Part::Row, subjectOf(row), lineOfFacts(row.second), {});
        for (const Row& row : after)
            add(Part::Row, subjectOf(row), {}, lineOfFacts(row.second));
    }

    Level m_before;
    Level m_after;
    qint64 m_listed;
    QHash<const Tileset*, uint32_t>
        m_firstGidsBefore; ///< Of the second level's tilesets that the first numbers otherwise.
    LevelDiff m_diff;
};

} // namespace

QString Difference::text() const {
    QString line = before.isNull() ? "+ " : after.isNull() ? "- " : "~ ";
    line += subject;
    if (!before.isNull() && !after.isNull())
        line += ": " + (before.isEmpty() ? "\"\"" : before) + " → " + (after.isEmpty() ? "\"\"" : after);
    else if (!(before + after).isEmpty())
        line += ": " + before + after;
    return line.replace('\n', "\\n");
}

LevelDiff compareLevels(const Level& before, const Level& after, qint64 cellsListedPerLayer) {
    return Comparison(before, after, cellsListedPerLayer).run();
}

} // namespace tw
