#pragma once

#include <QRandomGenerator>
#include <QTcpServer>

namespace tw::test {

/// A bad network between two ports of this machine: it delays with jitter, splits messages, and can cut the link.
class Relay : public QObject {
public:
    /// `delay` is in milliseconds each way, give or take a fifth.
    Relay(quint16 hostPort, int delay);

    quint16 port() const { return m_server.serverPort(); }
    int connections() const { return m_connections; }
    qint64 bytesToGuest() const { return m_bytesToGuest; }
    /// Drops every connection, with whatever is on its way.
    void cut();

private:
    void carry(QTcpSocket* from, QTcpSocket* to, bool toGuest);

    QTcpServer m_server;
    QRandomGenerator m_random{1};
    int m_delay;
    int m_connections = 0;
    qint64 m_bytesToGuest = 0;
};

} // namespace tw::test
