#pragma once

#include "model/pack/pack.h"

// The members of each type in a pack. The bindings stop compiling when a type gains one, so none is forgotten.
namespace tw::packing {

template <typename T, typename... Types>
concept OneOf = (std::is_same_v<std::remove_const_t<T>, Types> || ...);

template <typename T>
auto membersOf(T& value) {
    using namespace generate;
    if constexpr (requires { value.fields(); }) {
        // Reading fills in these members, which are const only because `fields()` is.
        return std::apply(
            []<typename... Field>(const Field&... field) { return std::tie(const_cast<Field&>(field)...); },
            value.fields());
    } else if constexpr (OneOf<T, Setting>) {
        auto& [map, edgeless, block, threads, cancelled] = value;
        return std::tie(map, edgeless, block); // The others do not bear on the cells.
    } else if constexpr (OneOf<T, Scatter>) {
        auto& [a] = value;
        return std::tie(a);
    } else if constexpr (OneOf<T, Land, Spot, NoiseBands, NoiseBands::Band, Mirror>) {
        auto& [a, b] = value;
        return std::tie(a, b);
    } else if constexpr (OneOf<T, Pack, Pack::Run, sim::Start, Step, Spread, Scatter::Entry, Clearing>) {
        auto& [a, b, c] = value;
        return std::tie(a, b, c);
    } else if constexpr (OneOf<T, Area, Caves, Deposits>) {
        auto& [a, b, c, d] = value;
        return std::tie(a, b, c, d);
    } else if constexpr (OneOf<T, Noise>) {
        auto& [a, b, c, d, e, f] = value;
        return std::tie(a, b, c, d, e, f);
    } else if constexpr (OneOf<T, Road>) {
        auto& [a, b, c, d, e, f, g] = value;
        return std::tie(a, b, c, d, e, f, g);
    } else {
        static_assert(OneOf<T, sim::Input>, "Add the type to the branch for its count of members.");
        auto& [a, b, c, d, e, f, g, h] = value;
        return std::tie(a, b, c, d, e, f, g, h);
    }
}

} // namespace tw::packing
