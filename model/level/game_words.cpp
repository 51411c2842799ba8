#include "model/level/game_words.h"

namespace tw {
namespace {

void translateFields(Fields& fields, const GameDefinition& game, const TableType* owner = nullptr) {
    for (Field& field : fields) {
        for (QString* word : {&field.label, &field.help, &field.unit, &field.singularUnit})
            *word = game.translated(*word);
        for (QString& label : field.valueLabels)
            label = game.translated(label);
        const TableType* named = owner && field.id == owner->key ? owner : findById(game.tables, field.table);
        for (const QString& value : named ? named->defaultKinds() : field.choices)
            if (const QString label = game.translated(value); label != value && !field.valueLabels.contains(value))
                field.valueLabels.insert(value, label);
    }
}

} // namespace

void translateWords(GameDefinition& game) {
    const auto translateEntry = [&game](auto& entry) {
        entry.label = game.translated(entry.label);
        entry.help = game.translated(entry.help);
    };
    if (game.isBuiltIn()) // Any other has the name that its author gave it.
        game.label = game.translated(game.label);
    game.help = game.translated(game.help);
    std::ranges::for_each(game.tiles, translateEntry);
    translateFields(game.settings, game);
    for (ThingType& thing : game.things) {
        translateEntry(thing);
        translateFields(thing.fields, game);
    }
    for (TableType& table : game.tables) {
        translateEntry(table);
        translateFields(table.columns, game, &table);
    }
}

} // namespace tw
