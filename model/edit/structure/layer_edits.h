#pragma once

#include "model/level/level.h"

// Edits of the tree of layers.
namespace tw {

/// A place among a group's children, bottom first. No parent means the top level.
struct LayerPlace {
    LayerId parent;
    int index = 0;
};

std::optional<LayerPlace> placeOf(const Level& level, LayerId id);
const std::vector<Layer>& childrenOf(const Level& level, LayerId parent);
/// Whether the layer or a group around it is locked.
bool isLocked(const Level& level, LayerId id);
/// A game level's terrain and things, which the game finds by name, and the groups that hold them.
bool isNeededByGame(const Level& level, LayerId id);

/// Adds an empty layer just above `below`, or on top. A number is added to a name that is taken.
LayerId addLayer(Level& level, LayerKind kind, const QString& name, LayerId below);
/// Renames a layer, and the generator steps that name it.
void renameLayer(Level& level, LayerId id, const QString& name);
void removeLayer(Level& level, LayerId id);
/// `to.index` counts as things stand before the move. A group cannot go into itself.
void moveLayer(Level& level, LayerId id, LayerPlace to);
/// One step up or down, into and out of groups on the way.
void stepLayer(Level& level, LayerId id, bool upward);
LayerId duplicateLayer(Level& level, LayerId id);
/// The layer that `mergeDown` would merge this one into, if any.
LayerId mergeTarget(const Level& level, LayerId id);
void mergeDown(Level& level, LayerId id);

} // namespace tw
