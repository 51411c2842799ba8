#include "model/design/step_types.h"

#include "model/design/waves.h"
#include "model/level/game_level.h"

namespace tw {
namespace {

class StepTypes {
    Q_DECLARE_TR_FUNCTIONS(StepTypes)
    using Kind = Parameter::Kind;

public:
    static StepType describe(StepKind kind) {
        switch (kind) {
        case StepKind::Noise:
            return painting(
                {kind, "noise", tr("Noise"), tr("Rolling noise, cut into bands that each give a tile"), noise()});
        case StepKind::Spread:
            return painting({kind,
                             "spread",
                             tr("Spread"),
                             tr("Patches in some of the chunks of 16 × 16 cells"),
                             {special(Kind::Tiles, "tiles", tr("Tiles")), whole("oneIn", tr("One chunk in"), 3, 1, 20),
                              strength(20)}});
        case StepKind::Scatter:
            return painting({kind, "scatter", tr("Scatter"), tr("Each cell drawn by weight"), {scatter()}});
        case StepKind::Caves:
            return painting({kind,
                             "caves",
                             tr("Caves"),
                             tr("Random walls, smoothed into caves"),
                             {special(Kind::Tile, "wall", tr("Wall")), special(Kind::Tile, "floor", tr("Floor")),
                              number("fill", tr("Fill"), 0.45, 0, 1), whole("passes", tr("Smoothing"), 4, 0, 12)}});
        case StepKind::Road:
            return painting({kind, "road", tr("Road"), tr("A winding way between two points or things"), road()});
        case StepKind::Mirror:
            return {kind,
                    "mirror",
                    tr("Mirror"),
                    tr("Makes what the steps above made symmetric"),
                    {flag("leftToRight", tr("Left to right"), true), flag("topToBottom", tr("Top to bottom"), false),
                     layer()}};
        case StepKind::Clearing:
            return painting({kind,
                             "clearing",
                             tr("Clearing"),
                             tr("Empties the ground around things that were placed by hand"),
                             {special(Kind::Thing, "around", tr("Around"), tr("With none chosen, every thing")),
                              whole("margin", tr("Margin"), 0, 0, 16),
                              special(Kind::Tile, "wall", tr("Wall"), tr("Built right around the thing"))}});
        case StepKind::Deposits:
            return painting({kind,
                             "deposits",
                             tr("Deposits"),
                             tr("One patch of each tile, in a ring around a thing or the middle"),
                             {special(Kind::Tiles, "tiles", tr("Tiles")), special(Kind::Thing, "around", tr("Around")),
                              whole("distance", tr("Distance"), 14, 4, 100), strength(16)}});
        case StepKind::Waves: break;
        }
        return {kind, "waves", tr("Waves"),
                tr("Fills the Waves table. Editing that table by hand switches this step off"), waves()};
    }

    static QStringList faults(const Level& level, const Properties& values, const std::vector<Parameter>& parameters) {
        QStringList found;
        for (const Parameter& parameter : parameters) {
            const Value& value = values[parameter.field.id];
            const auto add = [&](const QString& fault) { found.append(parameter.field.sentenceOf(fault)); };
            const bool isList = parameter.kind == Kind::Tiles || parameter.kind == Kind::Rows;
            if (isList && value.type() != Value::Type::List)
                add(tr("must be a list"));
            for (const Value& item : isList ? value.items() : Value::List{value}) {
                const QString name = item.toText();
                if (parameter.kind == Kind::Rows)
                    found += faults(level, item.members(), parameter.columns);
                else if (parameter.kind == Kind::Plain && !parameter.field.fault(item).isEmpty())
                    add(parameter.field.fault(item));
                else if (parameter.kind == Kind::Layer && !level.findLayer(name, LayerKind::Tiles))
                    add(tr("names “%1”, which is not a tile layer").arg(name));
                else if (parameter.kind == Kind::Thing && !name.isEmpty() && !thingTypeOf(level, name))
                    add(tr("names “%1”, which is not a thing of this game").arg(name));
                else if ((parameter.kind == Kind::Tile || parameter.kind == Kind::Tiles) && !name.isEmpty() &&
                         name != u"." && tileNamed(level, name).isEmpty())
                    add(tr("names “%1”, which is not a tile").arg(name));
            }
        }
        return found;
    }

private:
    static Parameter whole(const QString& id, const QString& label, int value, int low, int high,
                           const QString& help = {}) {
        return {{.id = id,
                 .label = label,
                 .help = help,
                 .type = Field::Type::Int,
                 .defaultValue = value,
                 .minimum = low,
                 .maximum = high}};
    }

    static Parameter number(const QString& id, const QString& label, double value, double low, double high,
                            const QString& help = {}) {
        return {{.id = id,
                 .label = label,
                 .help = help,
                 .type = Field::Type::Number,
                 .defaultValue = value,
                 .minimum = low,
                 .maximum = high}};
    }

    static Parameter flag(const QString& id, const QString& label, bool value) {
        return {{.id = id, .label = label, .type = Field::Type::Bool, .defaultValue = value}};
    }

    static Parameter special(Kind kind, const QString& id, const QString& label, const QString& help = {}) {
        const bool isList = kind == Kind::Tiles || kind == Kind::Rows;
        return {{.id = id,
                 .label = label,
                 .help = help,
                 .defaultValue = isList ? Value(Value::List()) : Value(),
                 .optional = true},
                kind};
    }

    static Parameter layer() { return special(Kind::Layer, "layer", tr("Layer")); }
    static Parameter strength(int value) {
        return whole("strength", tr("Strength"), value, 2, 60, tr("How far a patch grows"));
    }
    static Parameter variant() {
        return whole("variant", tr("Variant"), 0, 0, 99, tr("Gives this step other chances under the same seed"));
    }

    static StepType painting(StepType type) {
        type.parameters.push_back(special(Kind::Tiles, "over", tr("Only over"),
                                          tr("The tiles that this step may replace; with none listed, any")));
        if (type.kind != StepKind::Clearing)
            type.parameters.push_back(variant());
        type.parameters.push_back(layer());
        return type;
    }

    static std::vector<Parameter> noise() {
        Parameter bands =
            special(Kind::Rows, "bands", tr("Bands"),
                    tr("A cell takes the first band that its noise is under. A band with no tile leaves it alone"));
        bands.columns = {special(Kind::Tile, "tile", tr("Tile")), number("upTo", tr("Up to"), 1, 0, 1)};
        return {number("scale", tr("Scale"), 12, 1, 512, tr("The cells from one hill to the next")),
                whole("octaves", tr("Octaves"), 3, 1, 8, tr("How many ever finer layers are added")),
                number("persistence", tr("Persistence"), 0.5, 0, 1, tr("Each octave's height, against the one before")),
                number("lacunarity", tr("Lacunarity"), 2, 1, 4, tr("Each octave's frequency, against the one before")),
                whole("offsetX", tr("Offset X"), 0, -1000, 1000),
                whole("offsetY", tr("Offset Y"), 0, -1000, 1000),
                bands};
    }

    static Parameter scatter() {
        const QString range = tr("The thing's first number is drawn between the least and the most");
        Parameter entries = special(Kind::Rows, "entries", tr("Entries"),
                                    tr("An entry with no tile and no thing leaves the cell alone"));
        entries.columns = {special(Kind::Tile, "tile", tr("Tile")), whole("weight", tr("Weight"), 10, 0, 1000),
                           special(Kind::Thing, "thing", tr("Thing")),
                           whole("least", tr("Least"), 0, 0, 1'000'000, range),
                           whole("most", tr("Most"), 0, 0, 1'000'000, range)};
        for (Parameter& bound : std::span(entries.columns).last(2)) {
            bound.field.defaultValue = {};
            bound.field.optional = true;
        }
        return entries;
    }

    static std::vector<Parameter> road() {
        const auto end = [](const char* id, const QString& label, double usual, const char* unless) {
            Parameter share =
                number(id, label, usual, 0, 1,
                       tr("As a share of the map. It counts when no thing is chosen, or the level has none"));
            share.unless = unless;
            return share;
        };
        return {special(Kind::Tile, "tile", tr("Tile"), tr("With none, the road clears its way")),
                number("winding", tr("Winding"), 0.5, 0, 1),
                whole("width", tr("Width"), 1, 1, 16),
                whole("spacing", tr("Spacing"), 3, 2, 32, tr("Between its parallel stretches")),
                special(Kind::Thing, "from", tr("From each")),
                special(Kind::Thing, "to", tr("To")),
                end("fromX", tr("From X"), 0, "from"),
                end("fromY", tr("From Y"), 0.2, "from"),
                end("toX", tr("To X"), 1, "to"),
                end("toY", tr("To Y"), 0.8, "to"),
                flag("mirrored", tr("Mirrored"), false)};
    }

    static std::vector<Parameter> waves() {
        const Parameter curve{
            {.id = "curve",
             .label = tr("Curve"),
             .help = tr("When the growth comes"),
             .type = Field::Type::Choice,
             .defaultValue = "steady",
             .choices = {"steady", "late", "early", "surges"},
             .valueLabels = {
                 {"steady", tr("steady")}, {"late", tr("late")}, {"early", tr("early")}, {"surges", tr("surges")}}}};
        return {whole("waves", tr("Waves"), 5, 1, 100),
                whole("enemies", tr("Enemies"), 30, 1, 10'000, tr("In all the waves together")),
                number("growth", tr("Growth"), 3, 1, 20, tr("How many times larger the last wave is than the first")),
                curve,
                number("firstDelay", tr("First delay"), 5, 0, 120, tr("Seconds before the very first enemy")),
                number("interval", tr("Interval"), 3, 0.1, 60,
                       tr("Seconds between the first wave's enemies; larger waves come closer together")),
                variant()};
    }
};

Properties completedValues(const Properties& given, const std::vector<Parameter>& parameters, Fields fields) {
    for (const Parameter& parameter : parameters)
        fields.push_back(parameter.field);
    Properties values = completed(given, fields);
    for (const Parameter& parameter : parameters) {
        if (parameter.kind != Parameter::Kind::Rows || values[parameter.field.id].type() != Value::Type::List)
            continue;
        Value::List rows;
        for (const Value& row : values[parameter.field.id].items())
            rows.emplace_back(completedValues(row.members(), parameter.columns, {}));
        values.set(parameter.field.id, rows);
    }
    return values;
}

QString usualLayerOf(const Level& level) {
    QString lowest;
    forEachLayer(level.layers, [&lowest](const Layer& layer) {
        lowest = lowest.isNull() && layer.kind == LayerKind::Tiles ? layer.name : lowest;
    });
    return level.game ? TerrainLayer.toString() : lowest;
}

} // namespace

std::vector<StepType> allStepTypes() {
    std::vector<StepType> types;
    using enum StepKind;
    for (const StepKind kind : {Noise, Spread, Scatter, Caves, Road, Mirror, Clearing, Deposits, Waves})
        types.push_back(StepTypes::describe(kind));
    return types;
}

std::optional<StepType> stepTypeOf(const Properties& step) {
    const std::vector<StepType> types = allStepTypes();
    const StepType* type = findById(types, step["step"].toText().toLower());
    return type ? std::optional(*type) : std::nullopt;
}

bool suits(const StepType& type, const Level& level) {
    if (type.kind == StepKind::Waves)
        return wavesTableOf(level) != nullptr;
    return type.kind != StepKind::Clearing || level.game;
}

Properties completedStep(const Properties& step, const Level& level) {
    const std::optional<StepType> type = stepTypeOf(step);
    if (!type)
        return step;
    Properties given = step;
    if (type->kind != StepKind::Waves && given["layer"].isNull())
        given.set("layer", usualLayerOf(level));
    return completedValues(given, type->parameters,
                           {{.id = "step"}, {.id = "on", .type = Field::Type::Bool, .defaultValue = true}});
}

Properties newStep(StepKind kind, const Level& level, Cell tile) {
    const StepType type = StepTypes::describe(kind);
    const Value name = tileName(level, tile);
    Properties step{{"step", type.id}};
    if (kind == StepKind::Noise)
        step.set("bands", Value::List{Properties{{"tile", name}, {"upTo", 0.4}}});
    else if (kind == StepKind::Scatter)
        step.set("entries", Value::List{Properties{{"weight", 90}}, Properties{{"tile", name}, {"weight", 10}}});
    else if (kind == StepKind::Spread || kind == StepKind::Deposits)
        step.set("tiles", tile.isEmpty() ? Value::List() : Value::List{name});
    else if (kind == StepKind::Caves || kind == StepKind::Road)
        step.set(kind == StepKind::Caves ? "wall" : "tile", name);
    // A second step of one kind would otherwise fall exactly on the first.
    for (const Properties& other : level.generator.steps)
        if (other["step"] == step["step"] && other.contains("variant"))
            step.set("variant", std::min<qint64>(99, std::max(step["variant"].toInt(), other["variant"].toInt() + 1)));
    return completedStep(step, level);
}

QStringList stepFaults(const Properties& step, const Level& level) {
    const std::optional<StepType> type = stepTypeOf(step);
    if (!type)
        return {StepTypes::tr("“%1” is not a kind of step").arg(step["step"].toText())};
    return StepTypes::faults(level, completedStep(step, level), type->parameters);
}

QString tileName(const Level& level, Cell cell) {
    if (const TileType* own = level.game ? level.game->tileOf(cell) : nullptr)
        return own->id;
    const TileRef tile = level.tileOf(cell);
    if (!tile)
        return {};
    // Tilesets of one name are told apart by a mark for each that comes earlier.
    QString name = tile.tileset->name + ':';
    for (auto used = level.tilesets.begin(); used->tileset.get() != tile.tileset; ++used)
        name += used->tileset->name == tile.tileset->name ? ":" : "";
    return name + QString::number(tile.id);
}

Cell tileNamed(const Level& level, const QString& name) {
    if (level.game && !level.game->cellOf(name).isEmpty())
        return level.game->cellOf(name);
    const int id = name.section(':', -1).toInt();
    for (const TilesetRef& used : level.tilesets)
        if (id >= 0 && tileName(level, used.cellOf(id)) == name && !name.isEmpty())
            return used.cellOf(id);
    return {};
}

} // namespace tw
