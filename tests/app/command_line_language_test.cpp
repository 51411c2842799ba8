#include "model/level/game_catalog.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

using namespace tw;

class CommandLineLanguageTest : public QObject {
    Q_OBJECT

    /// Both streams. `setting` is all that the environment says of the language.
    static QString run(const QString& setting, const QString& arguments, const QString& folder = {}) {
        QProcess program;
        program.setWorkingDirectory(folder);
        program.setEnvironment({setting, "LC_CTYPE=C.UTF-8"});
        program.setProcessChannelMode(QProcess::MergedChannels);
        program.start(PROGRAM_PATH, arguments.split(' '));
        program.waitForFinished(-1);
        return QString::fromUtf8(program.readAll());
    }

    static QMap<QString, QByteArray> filesIn(const QDir& folder) {
        QMap<QString, QByteArray> files;
        for (QDirIterator walk(folder.path(), QDir::Files, QDirIterator::Subdirectories); walk.hasNext();)
            if (QFile file(walk.next()); file.open(QIODevice::ReadOnly))
                files.insert(folder.relativeFilePath(file.fileName()), file.readAll());
        return files;
    }

    /// Without the members that are sentences for people.
    static QJsonValue dataOf(const QJsonValue& json) {
        if (json.isArray()) {
            QJsonArray items;
            for (const QJsonValue item : json.toArray())
                items.append(dataOf(item));
            return items;
        }
        QJsonObject members = json.toObject();
        for (const QString& key : members.keys())
            members[key] = QStringList{"reason", "message", "label", "leftOut", "warnings"}.contains(key)
                               ? QJsonValue()
                               : dataOf(members[key]);
        return json.isObject() ? members : json;
    }

private slots:
    void itFollowsTheSystem() {
        QVERIFY(run("LANG=zh_CN.UTF-8", "--help").contains("打开编辑器"));
        QVERIFY(run("LANG=zh_HK.UTF-8", "convert --help").contains("同時轉換的檔案數"));
        QVERIFY(run("LANGUAGE=en_US:zh_CN", "--help").contains("open the editor"));
        QVERIFY(run("LC_MESSAGES=zh_TW.UTF-8", "check none.tmx").contains("檔案不存在"));
        QVERIFY(run("LANG=zh_CN.UTF-8", "render none.tmx -o none.png").contains("文件不存在"));
    }

    void filesAndDataAreTheSameInEachLanguage_data() {
        QTest::addColumn<QString>("game");
        for (const QString& game : GameCatalog::builtInIds())
            QTest::newRow(qPrintable(game)) << game;
    }

    void filesAndDataAreTheSameInEachLanguage() {
        QFETCH(const QString, game);
        const auto outcomeIn = [&game](const QString& locale) {
            const QTemporaryDir folder;
            const auto command = [&](const QString& arguments) {
                return run("LANGUAGE=" + locale, arguments, folder.path());
            };
            command("new " + game + " -o a.level.json");
            command("new " + game + " -o b.level.json --seed 2 --set seed=5");
            for (const char* format : {"level", "tmx", "tmj", "ldtk", "lua", "csv", "text", "js", "grid", "svg"})
                command(QString("convert a.level.json -o %1/ --to %1").arg(format));
            command("pack a.level.json -o a.pack");
            QJsonArray reports;
            for (const char* arguments : {"play a.level.json --bot --ticks 600 --record run.json", "check a.level.json",
                                          "diff a.level.json b.level.json", "formats"}) {
                const QJsonDocument report = QJsonDocument::fromJson(command(arguments + QString(" --json")).toUtf8());
                reports.append(report.isArray() ? dataOf(report.array()) : dataOf(report.object()));
            }
            return std::pair(filesIn(folder.path()), reports);
        };
        const auto [files, reports] = outcomeIn("en");
        QVERIFY(files.size() > 12);
        QVERIFY(!reports.contains(QJsonObject()));
        for (const char* locale : {"zh_CN", "zh_TW"}) {
            const auto [theirFiles, theirReports] = outcomeIn(locale);
            QCOMPARE(theirFiles, files);
            QCOMPARE(theirReports, reports);
        }
    }
};

TW_SUITE(CommandLineLanguageTest)
#include "command_line_language_test.moc"
