#include "model/edit/tables/table_words.h"

#include "model/edit/tables/table_edits.h"
#include "model/formats/syntax/tree.h"
#include "model/language/every_language.h"
#include "model/level/file_error.h"
#include "model/level/game_keys.h"

namespace tw {
namespace {

/// By column. A definition that was read holds its labels only in the present language.
QHash<QString, QString> untranslatedLabels(const GameDefinition& game, const QString& tableId) {
    QHash<QString, QString> labels;
    if (game.textContext.isEmpty())
        return labels;
    try {
        const formats::Tree tree{formats::Source(game.path)};
        for (const formats::Node table : tree.root()["tables"].items())
            if (table["id"].text() == tableId)
                for (const formats::Node column : table["columns"].items())
                    labels.insert(column["id"].text(), column["label"].text());
    } catch (const FileError&) { // It is being edited. Ids and the present labels still serve.
    }
    return labels;
}

} // namespace

TableWords::TableWords(const Level& level, const TableType& table) {
    const EveryLanguage languages;
    const char* context = level.game->textContext.constData();
    const QHash<QString, QString> labels = untranslatedLabels(*level.game, table.id);
    for (const Field& column : table.columns) {
        const bool isAddedLike = column.id == game_key::Like && !labels.contains(column.id);
        const QStringList words = isAddedLike ? languages.wordsFor("GameReader", "Like")
                                              : languages.wordsFor(context, labels.value(column.id));
        for (const QString& word : words + QStringList(column.label))
            m_columns.insert(word.toLower(), &column);

        QStringList choices = withChoices(level, column).choices;
        if (column.id == table.key && column.type == Field::Type::Text) {
            choices = table.defaultKinds();
            for (const Properties& row : level.findTable(table.id)->rows)
                choices.append(row[table.key].toText());
        }
        QHash<QString, QString>& meanings = m_choices[column.id];
        for (const QString& choice : std::as_const(choices))
            for (const QString& word : languages.wordsFor(context, choice) + QStringList(column.labelOf(choice)))
                meanings.insert(word.toLower(), choice);
        for (const QString& choice : std::as_const(choices)) // A row's own name comes before another's label.
            meanings.insert(choice, choice);
    }
    for (const Field& column : table.columns)
        m_columns.insert(column.id.toLower(), &column);
}

Value TableWords::meantBy(const Field& column, const Value& value) const {
    const QHash<QString, QString> meanings = m_choices.value(column.id);
    for (const QString& word : {value.toText(), value.toText().toLower()})
        if (meanings.contains(word))
            return meanings[word];
    return value;
}

} // namespace tw
