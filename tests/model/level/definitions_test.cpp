#include "model/level/game_catalog.h"
#include "model/level/game_level.h"
#include "tests/support/suite.h"

using namespace tw;

class DefinitionsTest : public QObject {
    Q_OBJECT

    static Fields fieldsOf(const GameDefinition& game) {
        Fields fields = game.settings;
        for (const ThingType& thing : game.things)
            fields.insert(fields.end(), thing.fields.begin(), thing.fields.end());
        for (const TableType& table : game.tables)
            fields.insert(fields.end(), table.columns.begin(), table.columns.end());
        return fields;
    }

private slots:
    void everyFigureHasHelpAndARange() {
        QCOMPARE(GameCatalog::builtInIds(), QStringList({"defense", "dig", "factory", "lawn", "tanks"}));
        for (const auto& game : GameCatalog().builtIn()) {
            for (const Field& field : fieldsOf(*game)) {
                const bool isFigure = field.type == Field::Type::Int || field.type == Field::Type::Number;
                QVERIFY2(!field.help.isEmpty() && (!isFigure || (field.minimum && field.maximum)),
                         qPrintable(game->id + '.' + field.id));
            }
        }
    }

    void everyThingAndRowHasItsArt() {
        for (const auto& game : GameCatalog().builtIn()) {
            const Level level = bareLevel(game);
            for (const ThingType& thing : game->things) {
                const QString art = withFields(thing.art, makeThing(level, thing.id, {}).properties);
                QVERIFY2(QFile::exists(art), qPrintable(art));
            }
            for (const TableType& table : game->tables)
                for (const Properties& row : table.defaultRows)
                    QVERIFY2(table.art.isEmpty() || QFile::exists(table.artOf(row)), qPrintable(table.artOf(row)));
        }
    }
};

TW_SUITE(DefinitionsTest)
#include "definitions_test.moc"
