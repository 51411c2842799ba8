#pragma once

namespace tw {

class EditorTab;
class ImageStore;

/// Finds every cell of one tile, and selects them or gives them another.
void askToReplaceTiles(EditorTab& tab, ImageStore& images);

} // namespace tw
