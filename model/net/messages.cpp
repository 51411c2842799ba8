#include "model/net/messages.h"

#include "model/pack/archive.h"
#include "model/sim/timeline.h"

namespace cereal {

template <typename Archive>
std::string save_minimal(const Archive& /*archive*/, const QByteArray& bytes) {
    return bytes.toStdString();
}

template <typename Archive>
void load_minimal(const Archive& /*archive*/, QByteArray& bytes, const std::string& stored) {
    bytes = QByteArray::fromStdString(stored);
}

} // namespace cereal

namespace tw::net {
namespace {

bool isTick(sim::Tick tick) {
    return tick >= 0 && tick <= 2 * sim::LongestRun;
}

/// Whether a message's values are in their ranges. A batch is checked as it is read, and again by the Lockstep.
struct IsSound {
    bool operator()(const Hello& hello) const { return isTick(hello.lastTick); }
    bool operator()(const RunState& state) const {
        return isTick(state.tick) && isTick(state.lastTick) && state.start.stage >= 1 && !state.start.funds;
    }
    bool operator()(const Checksum& sum) const { return isTick(sum.tick); }
    bool operator()(const Bye& bye) const { return bye.reason <= Bye::Reason::BrokeRules; }
    bool operator()(const auto& /*other*/) const { return true; }
};

} // namespace

void save(auto& writer, const Batch& batch) {
    writer(batch.through, batch.inputs);
}

void load(auto& reader, Batch& batch) {
    cereal::size_type count = 0;
    reader(batch.through, cereal::make_size_tag(count));
    archive::require(count <= Lockstep::MostInputs);
    // Grown as they are read, so that a count alone allocates nothing.
    for (; count > 0; --count) {
        reader(batch.inputs.emplace_back());
        archive::require(batch.inputs.back().facing <= sim::Direction::Left);
    }
}

void serialize(auto& archive, Hello& hello) {
    archive(hello.protocol, hello.code, hello.lastTick);
}

void serialize(auto& archive, RunState& state) {
    archive(state.run, state.level, state.levelHash, state.rulesVersion, state.start, state.tick, state.lastTick,
            state.paused, state.host, state.guest);
}

void serialize(auto& archive, Inputs& inputs) {
    archive(inputs.run, inputs.batch);
}

void serialize(auto& archive, Checksum& sum) {
    archive(sum.run, sum.tick, sum.hash);
}

void serialize(auto& archive, Pause& pause) {
    archive(pause.paused);
}

void serialize(auto& archive, Ping& ping) {
    archive(ping.sentAt, ping.isAnswer);
}

void serialize(auto& archive, Bye& bye) {
    archive(bye.reason);
}

QByteArray encoded(const Message& message) {
    return QByteArray::fromStdString(archive::bytesOf(message));
}

std::optional<Message> decoded(const QByteArray& bytes) {
    std::optional<Message> message = archive::fromBytes<Message>({bytes.data(), size_t(bytes.size())});
    if (message && !std::visit(IsSound(), *message))
        return std::nullopt;
    return message;
}

} // namespace tw::net
