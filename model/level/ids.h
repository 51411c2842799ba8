#pragma once

#include <QHashFunctions>

#include <compare>

namespace tw {

/// A number that names one thing in a level and cannot be mixed up with another kind. Zero names nothing.
template <typename Tag>
struct Id {
    int value = 0;

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id&) const = default;
    friend size_t qHash(Id id, size_t seed = 0) { return ::qHash(id.value, seed); }
};

using LayerId = Id<struct LayerTag>;
using ObjectId = Id<struct ObjectTag>;

} // namespace tw
