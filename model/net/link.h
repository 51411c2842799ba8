#pragma once

#include "model/net/messages.h"

#include <QElapsedTimer>
#include <QHostAddress>
#include <QTimer>

class QTcpSocket;

namespace tw::net {

/// Whole messages over one socket. It measures the round trip, and ends when the peer is silent or malformed.
class Link : public QObject {
    Q_OBJECT

public:
    enum class End { Closed, Silent, Malformed };

    /// Takes the socket, which is connected or connecting. A message past `longest` bytes is malformed.
    Link(QTcpSocket* socket, qint64 longest, std::chrono::milliseconds patience, QObject* parent);

    void allow(qint64 longest) { m_longest = longest; }
    void send(const Message& message);
    /// Says why, lets that go out, and then deletes itself. It signals nothing more.
    void close(std::optional<Bye::Reason> reason);

    QHostAddress peer() const;
    QString socketError() const;
    /// About how long a message takes one way, with room for jitter.
    double millisecondsOneWay() const { return m_roundTrip / 2 + m_jitter; }

signals:
    void received(const tw::net::Message& message);
    /// The receiver should `close` it.
    void ended(tw::net::Link::End end);

private:
    void read();
    void answer(const Ping& ping);

    QTcpSocket* m_socket;
    qint64 m_longest;
    QTimer m_heartbeat;
    QTimer m_silence;
    QElapsedTimer m_clock;
    double m_roundTrip = 0;
    double m_jitter = 0;
    bool m_isOpen = true;
};

} // namespace tw::net
