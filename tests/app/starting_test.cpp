#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QProcess>

using namespace tw;
using namespace tw::test;

class StartingTest : public QObject {
    Q_OBJECT

    void start(QProcess& program, const QString& path) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("XDG_CONFIG_HOME", m_scratch.path("config"));
        environment.insert("XDG_DATA_HOME", m_scratch.path("data"));
        program.setProcessEnvironment(environment);
        program.start(path, {m_scratch.put("a map.tmx", tmxWith("<layer/>"))});
    }

    Scratch m_scratch;

private slots:
    void aFileOpensInTheEditor() {
        QProcess program;
        start(program, PROGRAM_PATH);
        // It lists the file among its recent ones.
        QTRY_VERIFY_WITH_TIMEOUT(m_scratch.bytes("config/Tilewright/Tilewright.conf").contains("a map.tmx"), 30'000);
        program.kill();
        program.waitForFinished();
    }

    void aMissingEditorIsNamed() {
        const QString alone = m_scratch.path("tilewright");
        QVERIFY(QFile::copy(PROGRAM_PATH, alone));
        QProcess program;
        start(program, alone);
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 1);
        QVERIFY(program.readAllStandardError().contains("tilewright-editor"));
    }
};

TW_SUITE(StartingTest)
#include "starting_test.moc"
