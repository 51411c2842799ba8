#include "model/sim/motion.h"

#include <cstdlib>

namespace tw::sim {

bool Projectile::homeOn(Vec target) {
    motion.rest();
    const Vec way = target - motion.at;
    const Length distance = lengthOf(way);
    const bool arrives = distance <= speed;
    motion.at = arrives ? target : motion.at + Vec{way.x * speed / distance, way.y * speed / distance};
    return arrives;
}

Length lengthOf(Vec way) {
    // Newton's method, from a guess that is never too small.
    const int64_t square = squaredLength(way);
    Length root = std::abs(way.x) + std::abs(way.y);
    while (root * root > square)
        root = (root + square / root) / 2;
    return root;
}

} // namespace tw::sim
