#include "model/net/doorway.h"

#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QTcpSocket>
#include <QTimer>

namespace tw::net {
namespace {

using namespace std::chrono_literals;

constexpr qint64 LongestHello = 1024;
constexpr int MostCallers = 64;
constexpr int MostGuessesAtOnce = 8; ///< From one address.

} // namespace

QString plainCode(QString code) {
    return std::move(code).toUpper().removeIf([](QChar letter) { return letter.isSpace() || letter == '-'; });
}

QString newJoinCode() {
    constexpr QStringView letters = u"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
    QString code;
    for (int at = 0; at < 8; ++at)
        code += letters[QRandomGenerator::system()->bounded(letters.size())];
    return code.insert(4, '-');
}

Doorway::Doorway(const QString& code, std::chrono::milliseconds patience)
    : m_code(plainCode(code)), m_patience(patience) {
    m_server.setProxy(QNetworkProxy::NoProxy);
    connect(&m_server, &QTcpServer::newConnection, this, &Doorway::accept);
}

void Doorway::accept() {
    while (QTcpSocket* socket = m_server.nextPendingConnection()) {
        // Silent callers make room for new ones, so they cannot keep the real guest out.
        if (std::ssize(m_callers) >= MostCallers) {
            const auto silent = std::ranges::find(m_callers, false, &Caller::hasSpoken);
            dismiss((silent == m_callers.end() ? m_callers.begin() : silent)->link, std::nullopt);
        }
        auto* link = new Link(socket, LongestHello, m_patience, this);
        m_callers.push_back({link, link->peer()});
        connect(link, &Link::received, this, [this, link](const Message& message) { hear(link, message); });
        connect(link, &Link::ended, this, [this, link](Link::End end) {
            dismiss(link, std::nullopt);
            if (end != Link::End::Closed)
                emit turnedAway(tr("A caller that was not this version of Tilewright was turned away."));
        });
        QTimer::singleShot(m_patience, link, [this, link] {
            if (const auto caller = std::ranges::find(m_callers, link, &Caller::link);
                caller != m_callers.end() && !caller->hasSpoken)
                emit link->ended(Link::End::Silent);
        });
    }
}

void Doorway::hear(Link* link, const Message& message) {
    Caller& caller = *std::ranges::find(m_callers, link, &Caller::link);
    const auto* hello = std::get_if<Hello>(&message);
    const auto guessesToo = [&caller](const Caller& other) {
        return other.hasSpoken && other.address == caller.address;
    };
    if (!hello || caller.hasSpoken || std::ranges::count_if(m_callers, guessesToo) >= MostGuessesAtOnce)
        return dismiss(link, std::nullopt);
    caller.hasSpoken = true;

    // The right code waits as long as a wrong one, or the lack of an answer would be the answer.
    const bool isRight = plainCode(QString::fromUtf8(hello->code)) == m_code;
    const int wrong = m_wrongGuesses.value(caller.address);
    if (!isRight)
        m_wrongGuesses[caller.address] = std::min(wrong + 1, 5);
    QTimer::singleShot(wrong == 0 ? 0ms : 125ms * (1 << (wrong - 1)), link, [this, link, isRight, hello = *hello] {
        if (std::ranges::find(m_callers, link, &Caller::link) == m_callers.end())
            return;
        if (!isRight || hello.protocol != ProtocolVersion) {
            dismiss(link, isRight ? Bye::Reason::OtherVersion : Bye::Reason::WrongCode);
            return emit turnedAway(isRight ? tr("A guest with another version of Tilewright was turned away.")
                                           : tr("A guest with a wrong code was turned away."));
        }
        std::erase_if(m_callers, [link](const Caller& other) { return other.link == link; });
        link->disconnect(this);
        emit admitted(link, hello);
    });
}

void Doorway::dismiss(Link* link, std::optional<Bye::Reason> reason) {
    std::erase_if(m_callers, [link](const Caller& caller) { return caller.link == link; });
    link->close(reason);
}

} // namespace tw::net
