#pragma once

#include "model/net/link.h"

#include <QTcpServer>

namespace tw::net {

/// Eight letters and digits that cannot be mistaken for each other, from the system's random source.
QString newJoinCode();
/// A code as it is compared: people type it in any case, and with spaces or dashes.
QString plainCode(QString code);

/// Listens for guests, and lets through only one who knows the code. Nothing else is sent before that.
class Doorway : public QObject {
    Q_OBJECT

public:
    Doorway(const QString& code, std::chrono::milliseconds patience);

    QTcpServer& server() { return m_server; }

signals:
    /// The receiver takes the link.
    void admitted(tw::net::Link* link, const tw::net::Hello& hello);
    void turnedAway(const QString& reason);

private:
    struct Caller {
        Link* link;
        QHostAddress address;
        bool hasSpoken = false;
    };

    void accept();
    void hear(Link* link, const Message& message);
    void dismiss(Link* link, std::optional<Bye::Reason> reason);

    QString m_code;
    std::chrono::milliseconds m_patience;
    QTcpServer m_server;
    std::vector<Caller> m_callers; ///< Oldest first.
    QHash<QHostAddress, int> m_wrongGuesses;
};

} // namespace tw::net
