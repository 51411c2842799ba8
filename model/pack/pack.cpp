#include "model/pack/pack.h"

#include "model/games/all_rules.h"
#include "model/pack/encoding.h"
#include "model/pack/land_beyond.h"

#include <fstream>
#include <sstream>

namespace tw {
namespace {

/// Raise the number with any change to the members of a type in a pack.
constexpr std::string_view Signature = "Tilewright pack 1\n";

uint64_t checksumOf(std::string_view bytes) {
    return sim::Digest().add(bytes).hash();
}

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
    packing::Reader reader(bytes.substr(Signature.size()));
    const auto checksum = reader.read<uint64_t>();
    packing::Reader::require(checksum == checksumOf(reader.rest()));

    const auto rulesVersion = reader.read<int>();
    auto pack = reader.read<Pack>();
    packing::Reader::require(reader.rest().empty());
    if (pack.rules().version != rulesVersion)
        throw PackError("the pack is for another version of the rules; pack the level again");
    if (pack.land)
        surround(pack.level.terrain, *pack.land);
    return pack;
}

std::string Pack::bytes() const {
    packing::Writer body;
    body.write(rules().version);
    body.write(*this);
    packing::Writer head{std::string(Signature)};
    head.write(checksumOf(body.bytes));
    return head.bytes + body.bytes;
}

const sim::Rules& Pack::rules() const {
    const sim::Rules* found = rulesOf(level.game);
    if (!found)
        throw PackError("there are no rules for the game \"" + level.game + '"');
    return *found;
}

} // namespace tw
