#pragma once

namespace tw {

class EditorTab;
class ImageStore;

void askToResize(EditorTab& tab, ImageStore& images);
void askToOffset(EditorTab& tab);
void askToGoToCell(EditorTab& tab);

} // namespace tw
