#include "model/net/link.h"

#include <QTcpSocket>
#include <QtEndian>

namespace tw::net {
namespace {

using namespace std::chrono_literals;

constexpr qint64 LengthBytes = 4;
/// A peer that has left this much unread is not reading.
constexpr qint64 LongestBacklog = 384 << 20;

} // namespace

Link::Link(QTcpSocket* socket, qint64 longest, std::chrono::milliseconds patience, QObject* parent)
    : QObject(parent), m_socket(socket), m_longest(longest) {
    socket->setParent(this);
    m_clock.start();
    m_silence.setSingleShot(true);
    m_silence.start(patience);
    m_heartbeat.start(std::min<std::chrono::milliseconds>(250ms, patience / 4));
    connect(socket, &QTcpSocket::readyRead, this, &Link::read);
    // Queued, so that a failure inside `send` does not pull the link from under its caller.
    connect(
        socket, &QTcpSocket::errorOccurred, this,
        [this] {
            read();
            emit ended(End::Closed);
        },
        Qt::QueuedConnection);
    connect(&m_silence, &QTimer::timeout, this, [this] {
        // It may be this side that was too busy to listen.
        if (!m_socket->waitForReadyRead(0))
            emit ended(End::Silent);
    });
    connect(&m_heartbeat, &QTimer::timeout, this, [this] {
        if (m_socket->bytesToWrite() > LongestBacklog)
            emit ended(End::Silent);
        else
            send(Ping{m_clock.nsecsElapsed()});
    });
}

void Link::send(const Message& message) {
    const QByteArray body = encoded(message);
    const quint32 length = qToBigEndian(quint32(body.size()));
    m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    if (m_isOpen && m_socket->isWritable())
        m_socket->write(QByteArray(reinterpret_cast<const char*>(&length), LengthBytes) + body);
}

void Link::close(std::optional<Bye::Reason> reason) {
    if (reason)
        send(Bye{*reason});
    m_isOpen = false;
    disconnect(this, &Link::received, nullptr, nullptr);
    disconnect(this, &Link::ended, nullptr, nullptr);
    m_heartbeat.stop();
    m_silence.stop();
    m_socket->flush();
    // Closing at once could reset the connection, and lose the reason on its way.
    connect(m_socket, &QTcpSocket::disconnected, this, &QObject::deleteLater);
    QTimer::singleShot(reason ? 1s : 0s, this, &QObject::deleteLater);
}

void Link::read() {
    if (!m_isOpen) {
        m_socket->skip(m_socket->bytesAvailable());
        return;
    }
    m_silence.start();
    for (quint32 length = 0;
         m_isOpen && m_socket->peek(reinterpret_cast<char*>(&length), LengthBytes) == LengthBytes;) {
        length = qFromBigEndian(length);
        if (length <= m_longest && m_socket->bytesAvailable() < LengthBytes + length)
            return;
        m_socket->skip(LengthBytes);
        const std::optional<Message> message = length <= m_longest ? decoded(m_socket->read(length)) : std::nullopt;
        if (!message)
            return emit ended(End::Malformed);
        if (const auto* ping = std::get_if<Ping>(&*message))
            answer(*ping);
        else
            emit received(*message);
    }
}

void Link::answer(const Ping& ping) {
    if (!ping.isAnswer)
        return send(Ping{ping.sentAt, true});
    const double sample = std::clamp((double(m_clock.nsecsElapsed()) - double(ping.sentAt)) / 1e6, 0.0, 2000.0);
    m_roundTrip = m_roundTrip == 0 ? sample : m_roundTrip + (sample - m_roundTrip) / 4;
    m_jitter += (std::abs(sample - m_roundTrip) - m_jitter) / 4;
}

QHostAddress Link::peer() const {
    return m_socket->peerAddress();
}

QString Link::socketError() const {
    return m_socket->errorString();
}

} // namespace tw::net
