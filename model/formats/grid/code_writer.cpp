#include "model/formats/grid/code_writer.h"

#include "model/formats/grid/code_grid.h"
#include "model/formats/grid/csv_text.h"
#include "model/formats/level_file/game_data.h"
#include "model/formats/level_file/level_file.h"
#include "model/formats/level_file/rows.h"
#include "model/formats/syntax/cell_numbers.h"
#include "model/level/game_level.h"

namespace tw::formats {
namespace {

const Layer* mainLayerOf(const Level& level) {
    const Layer* main = level.game ? level.findLayer(TerrainLayer, LayerKind::Tiles) : nullptr;
    forEachLayer(level.layers, [&main](const Layer& layer) {
        if (!main && layer.kind == LayerKind::Tiles)
            main = &layer;
    });
    return main;
}

const Tileset* importedCodesOf(const Level& level) {
    const Tileset* first = level.tilesets.size() == 1 ? level.tilesets.front().tileset.get() : nullptr;
    return first && first->properties.contains(EmptyCodeKey) ? first : nullptr;
}

} // namespace

CodeWriter::CodeWriter(const Level& level, Format format, WriteJob& job, const Layer* layer)
    : m_level(level), m_format(format), m_job(job), m_layer(layer ? layer : mainLayerOf(level)),
      m_area(level.usedCells()) {
    if (!m_layer)
        throw FileError(job.path, tr("the level has no tile layer to write as a grid"));
    m_cells = m_layer->cells;
    if (level.game)
        m_area |= QRect({0, 0}, level.geometry.size);
    if (const QString fault = limits::CellBudget().faultAfter(m_area.size()); !fault.isEmpty())
        throw FileError(job.path, fault);
    if (level.game) {
        m_book.emplace(*level.game, job.options.legend, format == TextFormat, job.path);
        spellGameTiles();
        if (!holdsGameData()) {
            m_step = job.options.cellsPerCode > 0 ? job.options.cellsPerCode
                     : format == JsFormat         ? level.game->brush
                                                  : 1;
            sampleTiles();
        }
        stampThings();
    } else {
        spellImportedCodes();
    }
    m_row.resize(size_t(m_area.width()));
}

void CodeWriter::addSpelling(const QString& code) {
    m_codes.append(code);
    const bool isNumber = numberIn(code.toStdString()).toText() == code && !code.isEmpty();
    if (isNumber || m_format == TextFormat)
        m_spellings.push_back(code.toStdString());
    else if (m_format == CsvFormat)
        m_spellings.push_back(csvField(code).toStdString());
    else
        m_spellings.push_back(jsonText(code).toStdString());
}

void CodeWriter::spellGameTiles() {
    const GameDefinition& game = *m_level.game;
    addSpelling(m_book->codeOf(EmptyMeaning));
    for (const TileType& tile : game.tiles)
        addSpelling(m_book->codeOf(tile.id));
    bool hasFlips = false, hasForeign = false;
    m_layer->cells.forEachCell([&](QPoint place, Cell cell) {
        const TileType* tile = game.tileOf(cell);
        if (tile && m_codes[cell.gid()].isNull())
            throw FileError(m_job.path, tr("the legend leaves no code for the tile “%1”").arg(tile->id));
        hasFlips |= cell.flips() != 0;
        hasForeign |= !tile;
        if (!tile || cell.flips() != 0)
            m_cells.set(place, {tile ? cell.gid() : 0});
    });
    if (hasFlips)
        m_job.leaveOut(tr("the flips of tiles"));
    if (hasForeign)
        m_job.leaveOut(tr("tiles that are not the game's"));
}

/// A map that came from a grid with no game goes back in the codes that it came in.
void CodeWriter::spellImportedCodes() {
    const Tileset* set = importedCodesOf(m_level);
    const QString empty = set ? set->properties[EmptyCodeKey].toText() : QString();
    if (!set || set->tiles.empty()) {
        m_countsFromZero = empty == u"-1";
        return;
    }
    if (highestIn(m_cells) > set->tiles.size())
        return m_job.leaveOut(tr("the grid's own codes, since some tiles have none"));
    addSpelling(empty);
    for (const auto& [id, tile] : set->tiles)
        addSpelling(tile.type);
}

/// Gives each square of cells the tile that most of them have.
void CodeWriter::sampleTiles() {
    if (m_step == 1)
        return;
    const TileGrid fine = m_cells;
    m_cells = {};
    const QPoint origin = m_area.topLeft();
    const QSize size = m_area.size();
    m_area.setSize({(size.width() + m_step - 1) / m_step, (size.height() + m_step - 1) / m_step});
    bool isExact = m_area.size() * m_step == size;
    std::vector<Cell> square(size_t(m_step) * size_t(m_step));
    for (int y = 0; y < m_area.height(); ++y) {
        for (int x = 0; x < m_area.width(); ++x) {
            for (int part = 0; part < m_step; ++part)
                fine.readRow(origin + QPoint(x * m_step, y * m_step + part),
                             std::span(square).subspan(size_t(part) * m_step, m_step));
            const auto weight = [&square](Cell cell) {
                return std::pair(std::ranges::count(square, cell), !cell.isEmpty());
            };
            const bool isEven = weight(square[0]).first == std::ssize(square);
            isExact &= isEven;
            m_cells.set(origin + QPoint(x, y), isEven ? square[0] : std::ranges::max(square, {}, weight));
        }
    }
    if (!isExact)
        m_job.leaveOut(tr("detail finer than %1 x %1 cells (--cells-per-code 1 keeps it)").arg(m_step));
}

void CodeWriter::stampThings() {
    QHash<QString, int> places;
    QHash<QString, Cell> marks;
    QPoint previous(INT_MIN, INT_MIN);
    forEachLayer(m_level.layers, [&](const Layer& layer) {
        for (const Object& object : layer.objects) {
            const ThingType* type = findById(m_level.game->things, object.type);
            const QString code = type ? m_book->codeOf(type->id) : QString();
            const QPoint cell = anchorCell(m_level, object) - m_area.topLeft();
            const QPoint place = m_area.topLeft() + QPoint(cell.x() / m_step, cell.y() / m_step);
            // A format that lists its things also gives them a code where the user's legend asks for one.
            if (code.isNull() || (holdsGameData() && !m_book->isInLegend(code)) || !m_area.contains(place))
                continue;
            const Cell below = m_cells.at(place);
            const TileType* tile = m_level.game->tileOf(below);
            if (!below.isEmpty() && !tile) // Another thing has the cell.
                continue;
            if (!marks.contains(code)) {
                marks.insert(code, {uint32_t(m_spellings.size())});
                addSpelling(code);
            }
            m_cells.set(place, marks[code]);
            m_stamped.insert(object.id);
            if (holdsGameData()) {
                if (tile)
                    m_covered.emplace_back(Properties{{"x", place.x()}, {"y", place.y()}, {"tile", tile->id}});
                continue;
            }
            if (tile)
                m_job.leaveOut(tr("the tiles under “%1”").arg(type->id));
            // A reader counts things from the top left, and gives them their default fields.
            Properties counted;
            const int number = ++places[type->id];
            for (const Field& field : type->fields)
                if (field.counts)
                    counted.append(field.id, number);
            const bool isInOrder = std::pair(previous.y(), previous.x()) < std::pair(place.y(), place.x());
            previous = place;
            if (object.properties != completed({}, type->fields, counted) || (!isInOrder && !counted.isEmpty()))
                m_job.leaveOut(tr("the fields of “%1”").arg(type->id));
            if (cell.x() % m_step != 0 || cell.y() % m_step != 0)
                m_job.leaveOut(tr("the exact position of “%1”").arg(type->id));
        }
    });
}

bool CodeWriter::isOneCharacterEach() const {
    if (m_spellings.empty())
        return !m_countsFromZero && highestIn(m_cells) <= 9;
    return std::ranges::all_of(m_codes, [](const QString& code) { return code.isNull() || code.toUcs4().size() == 1; });
}

void CodeWriter::writeRow(Output& out, int row, char separator) {
    m_cells.readRow(m_area.topLeft() + QPoint(0, row), m_row);
    if (m_spellings.empty() && !m_countsFromZero && separator)
        return writeCellNumbers(out, m_row, separator);
    for (const Cell& cell : m_row) {
        if (separator && &cell != m_row.data())
            out << separator;
        if (m_spellings.empty())
            out.whole(m_countsFromZero ? qint64(int32_t(cell.bits - 1)) : qint64(cell.bits));
        else
            out << m_spellings[cell.bits];
    }
}

QString CodeWriter::legendText() const {
    std::map<QString, QString> entries;
    for (const QString& code : m_codes)
        if (m_book && !code.isNull())
            entries.emplace(code, m_book->meaningOf(code));
    QStringList parts;
    for (const auto& [code, meaning] : entries)
        parts.append(code + ' ' + meaning);
    return parts.join(", ");
}

void CodeWriter::writeExtras(BraceEmitter& out) const {
    writeGameName(out, m_level, m_job.folder);
    const QSize size = m_level.game ? m_level.geometry.size : m_area.size();
    out.whole("width", size.width());
    out.whole("height", size.height());
    out.members(m_level.unknown);
    if (!m_level.game || !m_book)
        return;
    if (!m_area.topLeft().isNull()) {
        out.whole("x", m_area.x());
        out.whole("y", m_area.y());
    }
    Properties legend;
    for (const auto& [code, meaning] : m_book->tileCodes())
        legend.append(code, meaning);
    for (const QString& code : m_codes.sliced(qsizetype(m_level.game->tiles.size()) + 1))
        legend.append(code, m_book->meaningOf(code));
    out.value("legend", legend);
    if (!m_covered.empty())
        out.value("covered", m_covered);
    writeSettings(out, m_level);
    writeGenerator(out, m_level.generator);
    if (!m_level.generator.steps.isEmpty()) // Or the next seed would wipe what was painted.
        writeHandMade(out, m_layer->handMade, m_level.geometry);
    if (const Layer* things = m_level.findLayer(ThingsLayer, LayerKind::Objects))
        writeObjectLines(out, things->objects, m_level, m_job.folder);
    writeTables(out, m_level);
}

std::vector<const Layer*> CodeWriter::otherLayers() const {
    std::vector<const Layer*> others;
    forEachLayer(m_level.layers, [&](const Layer& layer) {
        if (&layer != m_layer && !layer.cells.isEmpty())
            others.push_back(&layer);
    });
    return others;
}

void CodeWriter::reportLosses(std::span<const Layer* const> unwritten) {
    const auto report = [this](bool isLost, const QString& what) {
        if (isLost)
            m_job.leaveOut(what);
    };
    for (const Layer* layer : unwritten)
        m_job.leaveOut(tr("the tile layer “%1”").arg(layer->name));
    const Layer* things = holdsGameData() ? m_level.findLayer(ThingsLayer, LayerKind::Objects) : nullptr;
    std::map<QString, int> objects;
    forEachLayer(m_level.layers, [&](const Layer& layer) {
        for (const Object& object : layer.objects)
            if (&layer != things && !m_stamped.contains(object.id))
                ++objects[m_level.game ? object.type : QString()];
        LayerAttributes plain{.id = layer.id, .kind = layer.kind, .name = layer.name, .image = layer.image};
        report(layer.kind == LayerKind::Image, tr("the image layer “%1”").arg(layer.name));
        report(layer.attributes() != plain, tr("the properties and looks of layers"));
        const bool keepsMarks = holdsGameData() && &layer == m_layer;
        report(!keepsMarks && !layer.handMade.isEmpty() && !m_level.generator.steps.isEmpty(),
               tr("which cells were painted by hand"));
    });
    for (const auto& [type, count] : objects)
        m_job.leaveOut(type.isEmpty() ? tr("objects (%1)").arg(count)
                                      : tr("the things “%1” (%2)").arg(type).arg(count));
    const bool hasExtras = holdsGameData() || m_format == GridFormat;
    report(!m_level.properties.isEmpty(), tr("the level's properties"));
    report(!m_level.name.isEmpty() && !hasExtras, tr("the level's name"));
    report(!m_level.unknown.isEmpty() && !hasExtras, tr("keys that this version does not know"));
    report(m_level.tilesets.size() > (m_level.game || importedCodesOf(m_level) ? 1u : 0u), tr("tilesets"));
    report(m_level.geometry.orientation != Orientation::Orthogonal, tr("the map's orientation"));
    report(!m_area.topLeft().isNull() && !holdsGameData(),
           tr("that the first cell is at %1, %2").arg(m_area.x()).arg(m_area.y()));
    report(!m_layer->cells.isEmpty() && !m_level.geometry.paintable().contains(m_layer->cells.bounds()),
           tr("cells outside the map"));
    if (m_level.game && !holdsGameData())
        reportGameLosses();
}

/// What differs from the level that reading the grid would give.
void CodeWriter::reportGameLosses() {
    Level implied = bareLevel(m_level.game);
    completeGridLevel(implied);
    if (m_level.settings != implied.settings)
        m_job.leaveOut(tr("settings"));
    for (const Table& table : m_level.tables)
        if (const Table* other = implied.findTable(table.id); !other || *other != table)
            m_job.leaveOut(tr("the table “%1”").arg(table.id));
    if (!m_level.generator.steps.isEmpty())
        m_job.leaveOut(tr("generator steps"));
}

} // namespace tw::formats
