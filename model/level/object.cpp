#include "model/level/object.h"

#include "model/level/tileset.h"

#include <tuple>

namespace tw {

bool Object::operator==(const Object& other) const {
    const auto plain = [](const Object& o) {
        return std::tie(o.id, o.tile, o.name, o.type, o.position, o.size, o.rotation, o.opacity, o.visible, o.generated,
                        o.shape, o.overrides, o.points, o.properties, o.unknown);
    };
    const auto sameTarget = [](const auto& a, const auto& b) { return a == b || (a && b && *a == *b); };
    return plain(*this) == plain(other) && sameTarget(text, other.text) && sameTarget(source, other.source);
}

} // namespace tw
