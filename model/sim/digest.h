#pragma once

#include <cstdint>
#include <optional>
#include <ranges>
#include <tuple>
#include <type_traits>

namespace tw::sim {

/// Walks a state, and gives its hash and the memory that it holds. It takes whole numbers, enums, pairs, optionals,
/// ranges, and any type whose `fields()` ties its members. The hash does not depend on byte order or padding.
class Digest {
public:
    template <typename T>
    Digest& add(const T& value) {
        if constexpr (std::is_same_v<T, char>) {
            mix(uint8_t(value));
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            mix(uint64_t(value));
        } else if constexpr (requires { value.fields(); }) {
            add(value.fields());
        } else if constexpr (std::ranges::sized_range<T>) {
            mix(std::ranges::size(value));
            m_heapBytes += heapBytesOf(value);
            for (const auto& item : value)
                add(item);
        } else if constexpr (requires { value.has_value(); }) {
            mix(value.has_value());
            if (value)
                add(*value);
        } else {
            addMembers(value);
        }
        return *this;
    }

    uint64_t hash() const { return m_hash; }
    /// About what a copy of all that was added would allocate.
    size_t heapBytes() const { return m_heapBytes; }

private:
    template <size_t First = 0, typename Tuple>
    void addMembers(const Tuple& members) {
        if constexpr (First < std::tuple_size_v<Tuple>) {
            add(std::get<First>(members));
            addMembers<First + 1>(members);
        }
    }

    template <typename Range>
    static size_t heapBytesOf(const Range& range) {
        constexpr size_t perAllocation = 16;
        constexpr size_t perNode = 32 + perAllocation;
        constexpr size_t itemBytes = sizeof(std::ranges::range_value_t<Range>);
        if constexpr (requires { range.capacity(); })
            return range.empty() ? 0 : range.size() * itemBytes + perAllocation;
        else if constexpr (requires { range.key_comp(); })
            return range.size() * (itemBytes + perNode);
        else
            return 0;
    }

    void mix(uint64_t word) {
        m_hash = (m_hash ^ word) * 0x9e37'79b9'7f4a'7c15;
        m_hash ^= m_hash >> 29;
    }

    uint64_t m_hash = 0xcbf2'9ce4'8422'2325;
    size_t m_heapBytes = 0;
};

} // namespace tw::sim
