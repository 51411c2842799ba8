#pragma once

#include <cereal/archives/portable_binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

#include <cstring>
#include <sstream>

// Values as bytes that are the same on every machine, for packs and network messages.

namespace tw::archive {

/// Knows how much there is to read, so that a length alone cannot ask for memory.
struct Reader : cereal::PortableBinaryInputArchive {
    Reader(std::istream& stream, size_t size) : cereal::PortableBinaryInputArchive(stream), byteCount(size) {}
    size_t byteCount;
};

/// Ends the reading where a value cannot be right.
inline void require(bool holds) {
    if (!holds)
        throw cereal::Exception("a value is out of range");
}

template <typename T>
std::string bytesOf(const T& value) {
    std::ostringstream stream;
    cereal::PortableBinaryOutputArchive writer(stream);
    writer(value);
    return stream.str();
}

/// None for bytes that are not exactly one value.
template <typename T>
std::optional<T> fromBytes(std::string_view bytes) {
    std::istringstream stream{std::string(bytes)};
    try {
        T value;
        Reader reader(stream, bytes.size());
        reader(value);
        require(stream.peek() == EOF);
        return value;
    } catch (const cereal::Exception&) {
        return std::nullopt;
    }
}

} // namespace tw::archive

// cereal calls these after it has read a length or a truth value.
namespace cereal {

template <typename Size>
void epilogue(PortableBinaryInputArchive& reader, const SizeTag<Size>& length) {
    tw::archive::require(length.size <= static_cast<tw::archive::Reader&>(reader).byteCount);
}

inline void epilogue(PortableBinaryInputArchive& /*reader*/, const bool& flag) {
    uint8_t byte = 0;
    std::memcpy(&byte, &flag, 1);
    tw::archive::require(byte <= 1);
}

} // namespace cereal
