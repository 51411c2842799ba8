#include "model/pack/pack.h"

#include "model/pack/archive.h"
#include "model/pack/land_beyond.h"
#include "model/pack/registry.h"

#include <fstream>
#include <sstream>

namespace tw {
namespace {

/// Raise the number with any change to the members of a type in a pack.
constexpr std::string_view Signature = "Tilewright pack 2\n";

/// What follows the signature.
struct Envelope {
    int rulesVersion = 0;
    std::string body;
    uint64_t checksum = 0;

    uint64_t rightChecksum() const { return sim::Digest().add(rulesVersion).add(body).hash(); }
    void serialize(auto& archive) { archive(rulesVersion, body, checksum); }
};

} // namespace

Pack Pack::load(const std::filesystem::path& file) {
    const std::ifstream stream(file, std::ios::binary);
    if (!stream)
        throw PackError("the file cannot be opened");
    std::ostringstream bytes;
    bytes << stream.rdbuf();
    return fromBytes(bytes.str());
}

Pack Pack::fromBytes(std::string_view bytes) {
    if (!bytes.starts_with(Signature))
        throw PackError("this is not a pack of this version; make one with \"tilewright pack\"");
    const auto envelope = archive::fromBytes<Envelope>(bytes.substr(Signature.size()));
    const bool isWhole = envelope && envelope->checksum == envelope->rightChecksum();
    std::optional<Pack> pack = isWhole ? archive::fromBytes<Pack>(envelope->body) : std::nullopt;
    if (!envelope || !pack)
        throw PackError("the pack is damaged");
    if (pack->rules().version != envelope->rulesVersion)
        throw PackError("the pack is for another version of the rules; pack the level again");
    if (pack->land)
        surround(pack->level.terrain, *pack->land);
    return std::move(*pack);
}

std::string Pack::bytes() const {
    Envelope envelope{rules().version, archive::bytesOf(*this)};
    envelope.checksum = envelope.rightChecksum();
    return std::string(Signature) + archive::bytesOf(envelope);
}

const sim::Rules& Pack::rules() const {
    const sim::Rules* found = rulesOf(level.game);
    if (!found)
        throw PackError("there are no rules for the game \"" + level.game + '"');
    return *found;
}

} // namespace tw
