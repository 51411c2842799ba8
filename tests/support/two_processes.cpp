#include "tests/support/two_processes.h"

#include "model/formats/level_io.h"
#include "tests/support/games.h"

#include <QJsonDocument>
#include <QTest>
#include <QTimer>

namespace tw::test {

TwoProcesses::TwoProcesses() {
    const QString open = "................ ";
    const QString map = open.repeated(4) + QString("..##..####..##.. ").repeated(4) + open.repeated(4) +
                        "......@@@@...... ......@@@@...... ......@..@...... ......@..@......";
    writeLevel(
        drawnLevel(
            "tanks", map,
            R"({type: "player", x: 2, y: 14}, {type: "player", x: 12, y: 14}, {type: "base", x: 7, y: 14}, {type: "spawn", x: 0, y: 0}, {type: "spawn", x: 14, y: 0})",
            R"(settings: {lives: 99, maxAlive: 2}, tables: {waves: [{enemy: "basic", count: 10000, interval: 4}], drops: []})"),
        path("duel.level.json"), LevelFormat);
    hostSide.setWorkingDirectory(m_folder.path());
    guestSide.setWorkingDirectory(m_folder.path());
}

quint16 TwoProcesses::host(const QStringList& options) {
    hostSide.start(PROGRAM_PATH,
                   QStringList{"play", "duel.level.json", "--host", "127.0.0.1:0", "--code", "SESAME", "--json"} +
                       options);
    hostSide.setReadChannel(QProcess::StandardError);
    while (!hostSide.canReadLine() && hostSide.waitForReadyRead()) {
    }
    return hostSide.readLine().trimmed().split(':').last().toUShort();
}

void TwoProcesses::join(quint16 port, const QStringList& options, const QString& code) {
    guestSide.start(PROGRAM_PATH,
                    QStringList{"play", "--join", QString("127.0.0.1:%1").arg(port), "--code", code, "--json"} +
                        options);
}

QJsonObject TwoProcesses::reportOf(QProcess& side, int seconds) {
    QEventLoop loop;
    QObject::connect(&side, &QProcess::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(seconds * 1000, &loop, &QEventLoop::quit);
    if (side.state() != QProcess::NotRunning)
        loop.exec();
    return QJsonDocument::fromJson(side.readAllStandardOutput()).object();
}

} // namespace tw::test
