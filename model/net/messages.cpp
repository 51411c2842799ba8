#include "model/net/messages.h"

#include "model/play/timeline.h"

#include <QDataStream>
#include <QIODevice>

namespace tw::net {
namespace {

/// Reads or writes, so that each message's layout is written down once.
class Wire {
public:
    Wire(QDataStream& stream, bool reads) : m_stream(stream), m_reads(reads) { stream.setVersion(QDataStream::Qt_6_0); }

    void operator()(Hello& hello) { pass(hello.protocol), pass(hello.code), tick(hello.lastTick); }
    void operator()(Inputs& inputs) { pass(inputs.run), batch(inputs.batch); }
    void operator()(Checksum& sum) { pass(sum.run), tick(sum.tick), pass(sum.hash); }
    void operator()(Pause& pause) { pass(pause.paused); }
    void operator()(Ping& ping) { pass(ping.sentAt), pass(ping.isAnswer); }
    void operator()(Bye& bye) { within(bye.reason, 0, qint64(Bye::Reason::BrokeRules)); }

    void operator()(RunState& state) {
        pass(state.run), pass(state.level), pass(state.levelHash), pass(state.rulesVersion), pass(state.paused);
        uint32_t seed = state.start.seed.value_or(0);
        pass(seed);
        state.start.seed = seed;
        within(state.start.stage, 1, INT32_MAX);
        tick(state.tick), tick(state.lastTick), batch(state.host), batch(state.guest);
    }

private:
    template <typename T>
    void pass(T& value) {
        if (m_reads)
            m_stream >> value;
        else
            m_stream << value;
    }

    template <typename T>
    void within(T& value, qint64 low, qint64 high) {
        auto number = qint64(value);
        pass(number);
        if (number < low || number > high)
            m_stream.setStatus(QDataStream::ReadCorruptData);
        else
            value = T(number);
    }

    void tick(sim::Tick& value) { within(value, 0, 2 * LongestRun); }

    void batch(Batch& value) {
        tick(value.through);
        size_t count = value.inputs.size();
        within(count, 0, Lockstep::MostInputs);
        // Grown as they are read, so that a count alone allocates nothing.
        for (size_t at = 0; at < count && m_stream.status() == QDataStream::Ok; ++at) {
            sim::Input& input = m_reads ? value.inputs.emplace_back() : value.inputs[at];
            tick(input.tick);
            within(input.action, qint64(sim::Action::Steer), qint64(sim::Action::Fire));
            within(input.facing, 0, 3);
        }
    }

    QDataStream& m_stream;
    bool m_reads;
};

template <size_t... Kinds>
std::optional<Message> blankMessage(size_t kind, std::index_sequence<Kinds...> /*all*/) {
    std::optional<Message> message;
    ((kind == Kinds ? void(message.emplace(std::in_place_index<Kinds>)) : void()), ...);
    return message;
}

} // namespace

QByteArray encoded(Message message) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << quint8(message.index());
    std::visit(Wire(stream, false), message);
    return bytes;
}

std::optional<Message> decoded(const QByteArray& bytes) {
    QDataStream stream(bytes);
    quint8 kind = 0;
    stream >> kind;
    std::optional<Message> message = blankMessage(kind, std::make_index_sequence<std::variant_size_v<Message>>());
    if (message)
        std::visit(Wire(stream, true), *message);
    return stream.status() == QDataStream::Ok && stream.atEnd() ? message : std::nullopt;
}

} // namespace tw::net
