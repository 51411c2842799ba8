#include "tests/support/relay.h"

#include <QDeadlineTimer>
#include <QTcpSocket>
#include <QTimer>

#include <deque>

namespace tw::test {

Relay::Relay(quint16 hostPort, int delay) : m_delay(delay) {
    m_server.listen(QHostAddress::LocalHost);
    connect(&m_server, &QTcpServer::newConnection, this, [this, hostPort] {
        while (QTcpSocket* guest = m_server.nextPendingConnection()) {
            auto* host = new QTcpSocket(guest);
            host->connectToHost(QHostAddress::LocalHost, hostPort);
            carry(guest, host, false);
            carry(host, guest, true);
            ++m_connections;
        }
    });
}

void Relay::carry(QTcpSocket* from, QTcpSocket* to, bool toGuest) {
    // An empty piece stands for the end of the stream.
    const auto pieces = std::make_shared<std::deque<std::pair<QDeadlineTimer, QByteArray>>>();
    const auto due = [this] { return QDeadlineTimer(m_delay + m_random.bounded(-m_delay / 5, m_delay / 5 + 1)); };
    connect(from, &QTcpSocket::readyRead, this, [=, this] {
        while (from->bytesAvailable() > 0)
            pieces->emplace_back(due(), from->read(m_random.bounded(1, 4 + int(from->bytesAvailable()))));
    });
    connect(from, &QTcpSocket::disconnected, this, [=] { pieces->emplace_back(due(), QByteArray()); });
    auto* clock = new QTimer(to);
    connect(clock, &QTimer::timeout, to, [=, this] {
        to->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        for (; !pieces->empty() && pieces->front().first.hasExpired() && to->isWritable(); pieces->pop_front()) {
            const QByteArray& piece = pieces->front().second;
            m_bytesToGuest += toGuest ? piece.size() : 0;
            piece.isEmpty() ? to->disconnectFromHost() : void(to->write(piece));
            to->flush();
        }
    });
    clock->start(2);
}

void Relay::cut() {
    for (QTcpSocket* socket : m_server.findChildren<QTcpSocket*>())
        socket->abort();
}

} // namespace tw::test
