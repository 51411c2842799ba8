#include "model/design/starter_game.h"
#include "tests/docs/page.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTcpServer>

#include <list>

using namespace tw;
using test::ManualPage;
using test::ShownCommand;

class ManualTest : public QObject {
    Q_OBJECT

    static constexpr int Patience = 120'000;

    static QString inSource(const QString& path) { return SOURCE_DIR "/" + path; }

    static QByteArray contentOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static QStringList filesBelow(const QString& folder, const QStringList& patterns = {}) {
        QStringList paths;
        for (QDirIterator walk(folder, patterns, QDir::Files, QDirIterator::Subdirectories); walk.hasNext();)
            paths.append(walk.next());
        return paths;
    }

    static void addPages() {
        QTest::addColumn<QString>("path");
        for (const QString& path : QStringList{inSource("README.md")} + filesBelow(inSource("docs"), {"*.md"}))
            QTest::newRow(qPrintable(QFileInfo(path).fileName())) << path;
    }

    /// What a reader has: the example files, the samples, a new game, and the files that the page spells out.
    static void furnish(const test::Scratch& scratch, const ManualPage& page) {
        const QDir examples(inSource("docs/examples/files"));
        for (const QString& path : filesBelow(examples.path())) {
            scratch.put(examples.relativeFilePath(path), contentOf(path));
            scratch.put(QDir(SOURCE_DIR).relativeFilePath(path), contentOf(path)); // As the README names it.
        }
        for (const QString& path : filesBelow(inSource("resources/games"), {"*.level.json"}))
            scratch.put(QDir(SOURCE_DIR).relativeFilePath(path), contentOf(path));
        writeStarterGame(scratch.path("my-game"), "Dungeon");
        for (const QString& name : page.files.keys())
            scratch.put(name, page.files[name]);
    }

    static QString freeAddress() {
        QTcpServer server;
        server.listen(QHostAddress::LocalHost);
        return "127.0.0.1:" + QString::number(server.serverPort());
    }

    static QString helpOf(const QStringList& command) {
        QProcess program;
        program.start(PROGRAM_PATH, command + QStringList{"--help"});
        return program.waitForFinished(Patience) ? QString::fromUtf8(program.readAllStandardOutput()) : QString();
    }

    static QStringList commandNames() {
        QStringList names;
        for (const auto& match : QRegularExpression("\n  ([a-z]+) ").globalMatch(helpOf({})))
            names.append(match.captured(1));
        return names;
    }

    /// The editor would wait for its user.
    static bool opensEditor(const ShownCommand& command) {
        return command.words.size() == 1 || command.words[1].contains('.');
    }

    static void start(QProcess& program, const ShownCommand& command, const test::Scratch& scratch,
                      const QString& address) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& name : command.environment.keys())
            environment.insert(name, command.environment[name]);
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(scratch.path({}));
        program.setProcessChannelMode(QProcess::MergedChannels);
        QStringList arguments = command.words.mid(1);
        for (QString& argument : arguments)
            argument.replace(QRegularExpression(R"(^[\d.]+:\d+$)"), address);
        program.start(command.words[0] == "node" ? "node" : PROGRAM_PATH, arguments);
    }

    static void finish(QProcess& program, const ShownCommand& command) {
        const bool ended = program.waitForFinished(Patience) && program.exitStatus() == QProcess::NormalExit;
        const QString said = QString::fromUtf8(program.readAll()).remove('\r');
        const QByteArray story = QString("line %1 said:\n%2").arg(command.line).arg(said).toUtf8();
        QVERIFY2(ended && program.exitCode() == command.status, story);
        if (command.output)
            QVERIFY2(said.trimmed() == command.output->join('\n').trimmed(), story);
    }

private slots:
    void itsCommandsRunAsShown_data() { addPages(); }
    void itsCommandsRunAsShown() {
        QFETCH(QString, path);
        const ManualPage page(path);
        const test::Scratch scratch;
        furnish(scratch, page);
        const QString address = freeAddress();
        std::list<std::pair<QProcess, const ShownCommand*>> background;
        for (const ShownCommand& command : page.commands) {
            const bool isNode = command.words.value(0) == "node";
            if (command.isPattern || (!isNode && (command.words.value(0) != "tilewright" || opensEditor(command))))
                continue;
            if (isNode && QStandardPaths::findExecutable("node").isEmpty())
                QSKIP("This page needs Node.js. .ci/package installs it, and runs the page.");
            auto& [program, shown] = background.emplace_back();
            shown = &command;
            start(program, command, scratch, address);
            if (command.inBackground) {
                QVERIFY(program.waitForReadyRead(Patience)); // A host says that it listens.
                continue;
            }
            if (command.words.contains("--watch")) {
                QByteArray said;
                while (!said.contains("Watching") && program.waitForReadyRead(Patience))
                    said += program.readAll();
                QVERIFY2(said.contains("Watching"), said);
                program.kill();
                program.waitForFinished();
            } else {
                finish(program, command);
            }
            background.pop_back();
        }
        for (auto& [program, shown] : background)
            finish(program, *shown);
    }

    void whatItsOtherCommandsNameExists_data() { addPages(); }
    void whatItsOtherCommandsNameExists() {
        QFETCH(QString, path);
        static const QStringList names = commandNames();
        static const QString tests = [] {
            QByteArray text;
            for (const QString& source : filesBelow(inSource("tests"), {"*.cpp", "CMakeLists.txt"}))
                text += contentOf(source);
            return QString::fromUtf8(text);
        }();
        for (const ShownCommand& command : ManualPage(path).commands) {
            const QString program = command.words.value(0);
            const QString first = command.words.value(1);
            if (program == "tilewright" && command.isPattern && first.contains(QRegularExpression("^[a-z]+$"))) {
                QVERIFY2(names.contains(first), qPrintable(first));
                const QString help = helpOf({first});
                for (const auto& option : QRegularExpression("--[a-z-]+").globalMatch(command.words.join(' ')))
                    QVERIFY2(help.contains(option.captured() + ' '), qPrintable(option.captured()));
            } else if (program.startsWith("build/") && program.contains("/bin/")) {
                QVERIFY2(tests.contains('(' + program.section('/', -1) + ' '), qPrintable(program));
                if (first.contains(QRegularExpression("^[A-Z]")))
                    QVERIFY2(tests.contains("TW_SUITE(" + first + ')'), qPrintable(first));
            }
            for (const QString& word : command.words)
                if (word.contains(QRegularExpression(R"(^(\./run|(\.ci|docs|resources|tests|translations)/))")))
                    QVERIFY2(QFile::exists(inSource(word)), qPrintable(word));
        }
    }

    void itsLinksLeadSomewhere_data() { addPages(); }
    void itsLinksLeadSomewhere() {
        QFETCH(QString, path);
        for (const QString& link : ManualPage(path).links) {
            const QString target =
                link.startsWith('#') ? path : QFileInfo(path).dir().filePath(link.section('#', 0, 0));
            QVERIFY2(QFile::exists(target), qPrintable(link));
            if (link.contains('#'))
                QVERIFY2(ManualPage(target).anchors.contains(link.section('#', 1)), qPrintable(link));
        }
    }

    void everyCommandIsShownAtWork() {
        QStringList unshown = commandNames();
        QVERIFY(unshown.contains("convert"));
        for (const QString& path : filesBelow(inSource("docs"), {"*.md"}))
            for (const ShownCommand& command : ManualPage(path).commands)
                if (!command.isPattern && command.words.value(0) == "tilewright")
                    unshown.removeOne(command.words.value(1));
        QCOMPARE(unshown, QStringList());
    }
};

TW_SUITE(ManualTest)
#include "manual_test.moc"
