#include "model/edit/items/roles.h"
#include "model/level/file_error.h"
#include "model/level/game_catalog.h"
#include "model/level/game_level.h"
#include "model/level/game_reader.h"
#include "tests/support/scratch.h"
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

    static Field settingWith(const QByteArray& keys) {
        QByteArray json = "{'id': 'own', 'settings': [{'id': 'a', " + keys + "}]}";
        return readGameDefinition(test::Scratch().put("game.json", json.replace('\'', '"')))->settings.front();
    }

private slots:
    void everyFigureHasHelpAndARange() {
        QCOMPARE(GameCatalog::builtInIds(), QStringList({"defense", "dig", "factory", "lawn", "tanks"}));
        for (const auto& game : GameCatalog().builtIn()) {
            for (const Field& field : fieldsOf(*game)) {
                QVERIFY2(!field.help.isEmpty() && (!field.isNumeric() || (field.minimum && field.maximum)),
                         qPrintable(game->id + '.' + field.id));
            }
        }
    }

    void anyGameMayUseABuiltInSpecialTypeButNoMisspeltOne() {
        const auto settingOfType = [](const QByteArray& type) { return settingWith("'type': '" + type + "'"); };
        QCOMPARE(settingOfType("Number").type, Field::Type::Number);
        QCOMPARE(settingOfType("shape").type, Field::Type::Special);
        QCOMPARE(settingOfType("shape").specialType, "shape");
        QVERIFY_THROWS_EXCEPTION(FileError, settingOfType("nubmer"));
        QVERIFY_THROWS_EXCEPTION(FileError, settingOfType(""));
    }

    void aFieldDeclaresItsSingularUnitAndItsLabels() {
        const Field field =
            settingWith("'type': 'int', 'unit': 'feet', 'singularUnit': 'foot', 'valueLabels': {'0': 'Off'}");
        QCOMPARE(displayText(0, field), "Off");
        QCOMPARE(displayText(1, field), "1 foot");
        QCOMPARE(displayText(2, field), "2 feet");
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
