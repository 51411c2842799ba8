#include "model/formats/level_io.h"
#include "model/games/tanks/game.h"
#include "model/net/guest.h"
#include "model/net/host.h"
#include "tests/support/games.h"
#include "tests/support/relay.h"
#include "tests/support/suite.h"
#include "tests/support/two_processes.h"

#include <QDataStream>
#include <QFile>
#include <QJsonObject>
#include <QSignalSpy>
#include <QTcpSocket>

using namespace tw;
using namespace tw::net;
using namespace std::chrono_literals;

class SessionTest : public QObject {
    Q_OBJECT

    GameCatalog m_games;

    static Level duel() { return test::sampleLevel("tanks", 1); }
    static Endpoint here(quint16 port = 0) { return {"127.0.0.1", port}; }

    static QByteArray framed(const Message& message) {
        const QByteArray body = encoded(message);
        QByteArray frame;
        QDataStream stream(&frame, QIODevice::WriteOnly);
        stream << body;
        return frame;
    }

    static std::unique_ptr<QTcpSocket> caller(const Host& host, const QByteArray& says) {
        auto socket = std::make_unique<QTcpSocket>();
        socket->connectToHost(QHostAddress::LocalHost, host.endpoint().port);
        socket->write(says);
        return socket;
    }

    /// What a guest says when a host of ours answers its call with these bytes.
    QString guestsVerdictOn(const QByteArray& answer) const {
        QTcpServer server;
        server.listen(QHostAddress::LocalHost);
        connect(&server, &QTcpServer::newConnection, &server, [&] { server.nextPendingConnection()->write(answer); });
        Guest guest(here(server.serverPort()), "CODE", m_games, nullptr, 100ms);
        QSignalSpy ended(&guest, &Session::ended);
        guest.join();
        return ended.wait(20'000) ? guest.status() : "It goes on waiting.";
    }

    static void writeFile(const QString& path, const QByteArray& bytes) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

private slots:
    void twoProcessesEndAsOneWouldWithBothInputs() {
        test::TwoProcesses pair;
        const QByteArray one =
            R"({"tick": 0, "do": "steer", "player": 1, "facing": "up"}, {"tick": 90, "do": "fire", "player": 1})";
        const QByteArray two =
            R"({"tick": 5, "do": "steer", "player": 2, "facing": "right"}, {"tick": 90, "do": "fire", "player": 2})";
        writeFile(pair.path("one.json"), '[' + one + ']');
        writeFile(pair.path("two.json"), '[' + two + R"(, {"tick": 9, "do": "steer", "player": 1, "facing": "left"}])");
        writeFile(pair.path("both.json"), '[' + one + ',' + two + ']');
        pair.join(pair.host({"--inputs", "one.json"}), {"--inputs", "two.json", "--ticks", "1000"}, "ses-ame");
        const QJsonObject report = pair.reportOf(pair.hostSide);
        QCOMPARE(pair.reportOf(pair.guestSide), report);
        QCOMPARE(report["ticks"], 1000);
        QCOMPARE(pair.hostSide.exitCode() + pair.guestSide.exitCode(), 0);

        pair.hostSide.start(PROGRAM_PATH,
                            {"play", "duel.level.json", "--inputs", "both.json", "--ticks", "1000", "--json"});
        QCOMPARE(pair.reportOf(pair.hostSide), report);
    }

    void botsPlayTenMinutesAlike_data() {
        QTest::addColumn<bool>("isRelayed");
        QTest::newRow("direct") << false;
        QTest::newRow("delayed, split and cut once") << true;
    }

    void botsPlayTenMinutesAlike() {
        QFETCH(bool, isRelayed);
        // A long input delay keeps the round trips, and so the test, few.
        const QStringList options{"--bot", "--ticks", "36000", "--delay", isRelayed ? "600" : "2"};
        test::TwoProcesses pair;
        const quint16 port = pair.host(options);
        test::Relay relay(port, 100);
        pair.join(isRelayed ? relay.port() : port, options);
        if (isRelayed) {
            QTRY_VERIFY_WITH_TIMEOUT(relay.bytesToGuest() > 0, 60'000);
            QTest::qWait(2000);
            relay.cut();
        }
        const QJsonObject report = pair.reportOf(pair.hostSide);
        QCOMPARE(pair.reportOf(pair.guestSide), report);
        QCOMPARE(report["ticks"], 36000);
        QCOMPARE(pair.hostSide.exitCode() + pair.guestSide.exitCode(), 0);
        QCOMPARE(relay.connections(), isRelayed ? 2 : 0);
    }

    void aRefusedGuestExitsOneHavingSeenNothingOfTheLevel() {
        test::TwoProcesses pair;
        const quint16 port = pair.host({"--ticks", "60"});
        test::Relay relay(port, 0);
        pair.join(relay.port(), {}, "WRONG");
        QCOMPARE(pair.reportOf(pair.guestSide), QJsonObject());
        QCOMPARE(pair.guestSide.exitCode(), 1);
        QVERIFY(pair.guestSide.readAllStandardError().contains("refused the code"));
        QVERIFY(relay.bytesToGuest() < 200);
        pair.join(port, {});
        QCOMPARE(pair.reportOf(pair.guestSide)["ticks"], 60);
        QCOMPARE(pair.reportOf(pair.hostSide)["ticks"], 60);
    }

    void strangersDoNotKeepTheGuestOut() {
        Host host("CODE");
        QVERIFY(host.listen(here()));
        host.begin(duel(), {});
        std::vector<std::unique_ptr<QTcpSocket>> strangers;
        for (int round = 0; round < 45; ++round) {
            for (const QByteArray& says :
                 {QByteArray(), QByteArray("\0\0", 2), QByteArray("GET / HTTP/1.1\r\n\r\n"), framed(Pause{true})})
                strangers.push_back(caller(host, says));
            QTest::qWait(1);
        }
        strangers.push_back(caller(host, framed(Hello{.code = "GUESS"})));
        Guest guest(host.endpoint(), "code", m_games);
        guest.join();
        QTRY_VERIFY_WITH_TIMEOUT(guest.run().playable.has_value(), 20'000);
        QCOMPARE(guest.run().playable->hash(), Playable(duel()).hash());
        for (const auto& stranger : strangers)
            QVERIFY(!stranger->readAll().contains("tilewright"));
    }

    void guessesWaitLongerThanAFirstTry() {
        Host host("CODE");
        QVERIFY(host.listen(here()));
        const QByteArray refusal = framed(Bye{Bye::Reason::WrongCode});
        std::vector<std::unique_ptr<QTcpSocket>> guessers(30);
        for (size_t guess = 0; guess < guessers.size(); ++guess)
            guessers[guess] = caller(host, framed(Hello{.code = QByteArray::number(guess)}));
        const auto answered = [&] {
            return std::ranges::count_if(guessers,
                                         [&](const auto& socket) { return socket->peek(4096).contains(refusal); });
        };
        QTRY_VERIFY(answered() > 0);
        QTRY_VERIFY_WITH_TIMEOUT(
            std::ranges::none_of(guessers,
                                 [](const auto& socket) { return socket->state() == QAbstractSocket::ConnectedState; }),
            20'000);
        QVERIFY2(answered() < 15, "Most of a burst is dropped with no answer.");
    }

    void aGuestThatBreaksTheRulesIsDroppedAndSteersOnlyPlayerTwo() {
        Host host("CODE", nullptr, 300ms);
        QVERIFY(host.listen(here()));
        host.begin(duel(), {});
        const sim::Input forOne{.tick = 1, .action = sim::tanks::Fire, .player = 1};
        const QList<std::pair<QByteArray, QString>> faults{
            {framed(Inputs{1, {5, {forOne}}}) + framed(Inputs{1, {9, {forOne}}}), "rules do not allow"},
            {framed(RunState{}), "rules do not allow"},
            {framed(Inputs{1, {9, {{.tick = 6, .action = sim::Action::Place}}}}), "rules do not allow"},
            {framed(Inputs{1, {9, {{.tick = 6, .action = sim::tanks::Fire, .tool = "gun"}}}}), "rules do not allow"},
            {framed(Inputs{1, {9, {{.tick = 6, .action = sim::tanks::Steer, .facing = sim::Direction(4)}}}}),
             "malformed"},
            {QByteArray("\x7f\xff\xff\xff"), "malformed"},
            {QByteArray(), "silent"}};
        for (const auto& [says, message] : faults) {
            const auto socket = caller(host, framed(Hello{.code = "CODE"}));
            QSignalSpy statuses(&host, &Session::statusChanged);
            QVERIFY(statuses.wait() && host.isLinked());
            socket->write(says);
            QTRY_VERIFY(!host.isLinked());
            QVERIFY2(host.status().contains(message), qPrintable(host.status()));
        }
        QCOMPARE(host.lockstep().between(0, 100).size(), 1u);
        QCOMPARE(host.lockstep().between(0, 100).front().player, 2);
    }

    void aBadHostGivesAClearMessage() {
        QVERIFY(guestsVerdictOn("HTTP/1.1 400 Bad Request\r\n\r\n").contains("does not answer as Tilewright"));
        QVERIFY(guestsVerdictOn({}).contains("no answer"));
        const auto sending = [](const QByteArray& more) {
            return framed(RunState{.level = R"({"tilewright": 1, "game": "tanks", )" + more + '}'});
        };
        for (const char* naming :
             {R"("gameFile": "/tmp/game.json")", R"("tilesets": [{"firstgid": 100, "source": "a.tsx"}])",
              R"("layers": [{"type": "imagelayer", "image": "a.png"}])",
              R"("layers": [{"objects": [{"template": "a.tx"}]}])",
              R"("properties": [{"name": "a", "type": "file", "value": "a.txt"}])"})
            QCOMPARE(guestsVerdictOn(sending(naming)),
                     "The host's level: names a file, which a received level may not");
        QVERIFY(guestsVerdictOn(sending(R"("width": 99999999, "height": 99999999)")).startsWith("The host's level:"));
    }

    void whatIsSentNamesNoneOfTheHostsFiles() {
        Level level = duel();
        level.tilesets.push_back({100, std::make_shared<const Tileset>(Tileset{.origin = Tileset::Origin::External,
                                                                               .source = "/private/decor.tsx"})});
        level.properties.set("notes", FilePath{"/private/notes.txt"});
        Host host("CODE");
        host.begin(level, {});
        QVERIFY(!levelBytes(host.run().level).contains("private"));
        QCOMPARE(host.run().playable->hash(), Playable(level).hash());
    }

    void differentGamesStopAtTheFirstHash() {
        Host host("CODE");
        QVERIFY(host.listen(here()));
        host.begin(duel(), {});
        Guest guest(host.endpoint(), "CODE", m_games);
        guest.join();
        QTRY_VERIFY(guest.run().playable.has_value());
        const std::array<Session*, 2> sides{&host, &guest};
        const std::array games{host.run().playable->start({.seed = 1}), guest.run().playable->start({.seed = 2})};
        QSignalSpy hostStops(&host, &Session::diverged), guestStops(&guest, &Session::diverged);
        const auto step = [&](int side) {
            const auto inputs =
                sides[side]->inputsFor(*games[side], [](const sim::Simulation&) { return std::vector<sim::Input>(); });
            if (inputs) {
                games[side]->step();
                sides[side]->stepped(*games[side]);
            }
            return inputs.has_value();
        };
        QVERIFY(QTest::qWaitFor([&] { return step(0), step(1), hostStops.size() + guestStops.size() == 2; }, 20'000));
        QVERIFY(!step(0) && !step(1));
        QCOMPARE(host.status(), "The two games differ at tick 30, so play has stopped.");
    }

    void damagedMessagesNeverCrash() {
        QRandomGenerator random(7);
        const QByteArray whole =
            encoded(RunState{.level = "{}", .host = {9, {{.tick = 3, .action = sim::tanks::Fire}}}});
        QVERIFY(decoded(whole).has_value());
        for (qsizetype length = 0; length < whole.size(); ++length)
            QVERIFY(!decoded(whole.first(length)));
        for (int round = 0; round < 3000; ++round) {
            QByteArray damaged = whole;
            damaged[random.bounded(int(whole.size()))] = char(random.bounded(256));
            if (const auto message = decoded(damaged))
                QVERIFY(decoded(encoded(*message)).has_value());
        }
    }
};

TW_SUITE(SessionTest)
#include "session_test.moc"
