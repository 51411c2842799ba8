#include "model/level/game_level.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

using namespace tw;
using namespace tw::test;

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void anyMapComesBackTheSame_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"out/map.level.json", "out/map.tmx", "out/map.tmj"})
            QTest::newRow(name) << name;
    }
    void anyMapComesBackTheSame() {
        QFETCH(QString, name);
        const Scratch scratch;
        for (uint32_t seed = 1; seed <= 60; ++seed) {
            Level map = randomMap(seed, scratch);
            if (name.endsWith("tmj") && map.storage.encoding == CellEncoding::Xml)
                map.storage.encoding = CellEncoding::Csv;
            QCOMPARE(scratch.write(map, name).leftOut, QStringList());
            const QByteArray bytes = scratch.bytes(name);
            const Level back = scratch.read(name);
            QCOMPARE(differencesOf(map, back), QStringList());
            QVERIFY2(back == map, qPrintable(QString::number(seed)));
            scratch.write(back, name);
            QCOMPARE(scratch.bytes(name), bytes);
            QVERIFY(canSaveAs(map, *formatOfFileName(name)));
        }
    }

    void whatWeWriteIsStrictJsonAndXml() {
        const Scratch scratch;
        for (uint32_t seed = 1; seed <= 20; ++seed) {
            for (const char* name : {"a.level.json", "a.tmj", "a.ldtk", "a.grid.json"}) {
                scratch.write(randomMap(seed, scratch), name);
                QVERIFY2(QJsonDocument::fromJson(scratch.bytes(name)).isObject(), name);
                QVERIFY(!scratch.bytes(name).contains("</script"));
            }
            scratch.write(randomMap(seed, scratch), "a.tmx");
            QXmlStreamReader xml(scratch.bytes("a.tmx"));
            while (!xml.atEnd())
                xml.readNext();
            QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        }
    }

    void aGameLevelComesBackTheSame_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"a.level.json", "a.tmx", "a.tmj", "a.grid.json", "a.csv"})
            QTest::newRow(name) << name;
    }
    void aGameLevelComesBackTheSame() {
        QFETCH(QString, name);
        const Scratch scratch;
        for (const auto& game : scratch.games.builtIn()) {
            for (uint32_t seed = 1; seed <= 3; ++seed) {
                Level level = randomGameLevel(seed, game);
                if (!name.contains("grid") && !name.contains("csv"))
                    level.layers[0].handMade.set({1, 2}, HandMadeMark);
                QCOMPARE(scratch.write(level, name).leftOut, QStringList());
                const Level back = scratch.read(name);
                QCOMPARE(differencesOf(level, back), QStringList());
                QVERIFY2(back == level, qPrintable(game->id));
            }
        }
    }

    void theSchemaKnowsEveryKeyThatIsWritten() {
        QFile file(":/schema/level.schema.json");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonObject schema = QJsonDocument::fromJson(file.readAll()).object();
        const auto unknownKeys = [](const QJsonValue& record, std::initializer_list<QJsonValue> definitions) {
            QStringList keys = record.toObject().keys();
            for (const QJsonValue& definition : definitions)
                keys.removeIf(
                    [&definition](const QString& key) { return definition["properties"].toObject().contains(key); });
            return keys;
        };
        const QJsonValue definitions = schema["definitions"];
        const Scratch scratch;
        for (uint32_t seed = 1; seed <= 20; ++seed) {
            const QJsonObject level = QJsonDocument::fromJson(levelBytes(randomMap(seed, scratch))).object();
            QCOMPARE(unknownKeys(level, {schema}), QStringList());
            for (const QJsonValue layer : level["layers"].toArray()) {
                QCOMPARE(unknownKeys(layer, {definitions["layer"]}), QStringList());
                for (const QJsonValue object : layer["objects"].toArray())
                    QCOMPARE(unknownKeys(object, {definitions["object"], definitions["attributes"]}), QStringList());
            }
        }
    }
};

TW_SUITE(RoundTripTest)
#include "round_trip_test.moc"
