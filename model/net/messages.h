#pragma once

#include "model/net/lockstep.h"

#include <QByteArray>

#include <variant>

// What the two sides say to each other.
namespace tw::net {

constexpr quint32 ProtocolVersion = 2;

/// The guest's first words. Its bytes and those of Bye must never change, so that two versions can tell each other
/// apart.
struct Hello {
    quint32 protocol = ProtocolVersion;
    QByteArray code;        ///< In UTF-8.
    sim::Tick lastTick = 0; ///< Where the guest means to stop.
};

/// A run from its start, for a guest who has just joined or when the host begins another.
struct RunState {
    quint32 run = 0;
    QByteArray level;
    quint64 levelHash = 0;
    qint32 rulesVersion = 0;
    sim::Start start;
    sim::Tick tick = 0; ///< Where the host is.
    sim::Tick lastTick = 0;
    bool paused = false;
    Batch host;
    Batch guest;
};

/// It names no player: whose inputs they are follows from who sent them.
struct Inputs {
    quint32 run = 0;
    Batch batch;
};

struct Checksum {
    quint32 run = 0;
    sim::Tick tick = 0;
    quint64 hash = 0;
};

struct Pause {
    bool paused = false;
};

struct Ping {
    qint64 sentAt = 0;
    bool isAnswer = false;
};

struct Bye {
    enum class Reason : quint8 { Left, WrongCode, OtherVersion, Replaced, BrokeRules };
    Reason reason = Reason::Left;
};

using Message = std::variant<Hello, RunState, Inputs, Checksum, Pause, Ping, Bye>;

QByteArray encoded(const Message& message);
/// Null for bytes that are not exactly one message.
std::optional<Message> decoded(const QByteArray& bytes);

} // namespace tw::net
