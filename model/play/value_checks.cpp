#include "model/play/value_checks.h"

#include "model/design/step_types.h"
#include "model/level/game_keys.h"
#include "model/level/game_level.h"
#include "model/pack/registry.h"
#include "model/play/wording.h"

namespace tw {
namespace {

class ValueChecks {
    Q_DECLARE_TR_FUNCTIONS(ValueChecks)

public:
    explicit ValueChecks(const Level& level) : m_level(level) {
        for (const TableType& type : level.game->tables)
            if (const Table* table = level.findTable(type.id); table && !type.key.isEmpty())
                for (const Properties& row : table->rows)
                    m_keys[type.id].insert(row[type.key].toText());
    }

    std::vector<Problem> run() {
        for (const Field& setting : m_level.game->settings)
            checkValue(setting, m_level.settings, {.setting = setting.id});
        for (const TableType& type : m_level.game->tables)
            if (const Table* table = m_level.findTable(type.id))
                checkTable(type, *table);
        forEachLayer(m_level.layers, [this](const Layer& layer) {
            for (const Object& object : layer.objects)
                checkThing(object, layer.name == ThingsLayer);
        });
        return std::move(m_problems);
    }

private:
    void checkValue(const Field& field, const Properties& values, Place place) {
        const Value& value = values[field.id];
        // Looking a name up first spares a search of its table for each row that uses it.
        if (field.type == Field::Type::Row && value.as<QString>() && m_keys[field.table].contains(value.toText()))
            return;
        QString fault = faultIn(m_level, field, value);
        if (fault.isEmpty())
            fault = specialFault(field, value);
        if (fault.isEmpty())
            return;
        if (place.setting.isEmpty())
            place.column = field.id;
        m_problems.push_back({Severity::Error, field.sentenceOf(fault), std::move(place), true});
    }

    void checkTable(const TableType& type, const Table& table) {
        const Field* like = findById(type.columns, game_key::Like);
        QSet<QString> names;
        for (int index = 0; index < table.rows.size(); ++index) {
            const Properties& row = table.rows[index];
            for (const Field& column : type.columns)
                checkValue(column, row, {.table = type.id, .row = index});
            const QString name = row[type.key].toText();
            if (type.key.isEmpty() || name.isEmpty())
                continue;
            if (names.contains(name))
                m_problems.push_back({Severity::Error,
                                      tr("An earlier row is also called “%1”").arg(name),
                                      {.table = type.id, .row = index, .column = type.key}});
            else if (like && m_level.game->isBuiltIn() && row[game_key::Like].isNull() && !like->choices.contains(name))
                m_problems.push_back({Severity::Warning,
                                      tr("“%1” is not built in and Like is empty, so it plays as “%2”")
                                          .arg(name, like->choices.value(0)),
                                      {.table = type.id, .row = index, .column = like->id}});
            names.insert(name);
        }
    }

    void checkThing(const Object& object, bool amongThings) {
        const Place place{.cell = anchorCell(m_level, object), .object = object.id};
        const ThingType* type = thingTypeOf(m_level, object.type);
        if (!type) {
            if (amongThings && !object.type.isEmpty())
                m_problems.push_back({Severity::Warning, tr("This game has no thing “%1”").arg(object.type), place});
            return;
        }
        for (const Field& field : type->fields)
            checkValue(field, object.properties, place);
        if (type->limit > 0 && ++m_counts[type] > type->limit)
            m_problems.push_back({Severity::Error,
                                  tr("%1: a level can have at most %2").arg(type->label, QString::number(type->limit)),
                                  place});
    }

    const Level& m_level;
    QHash<QString, QSet<QString>> m_keys; ///< By table.
    QHash<const ThingType*, int> m_counts;
    std::vector<Problem> m_problems;
};

} // namespace

std::vector<Problem> valueProblemsOf(const Level& level) {
    std::vector<Problem> problems = level.game ? ValueChecks(level).run() : std::vector<Problem>();
    for (int step = 0; step < level.generator.steps.size(); ++step)
        for (const QString& fault : stepFaults(level.generator.steps[step], level))
            problems.push_back({Severity::Error, fault, {.step = step}});
    return problems;
}

QString specialFault(const Field& field, const Value& value) {
    const sim::SpecialField* special = findSpecialField(field.specialType.toStdString());
    if (!special || value.isNull())
        return {};
    const std::optional<sim::Phrase> fault = special->faultIn(value.toText().toStdString());
    return fault ? Wording::of(*fault) : QString();
}

} // namespace tw
