#pragma once

#include "model/edit/open_level.h"

// Asking where something is to be written.
namespace tw {

class EditorTab;
class MainWindow;

using Target = OpenLevel::Export;

/// None when the user calls it off, or names a file that none of `formats` fits.
std::optional<Target> askForTarget(MainWindow& window, EditorTab& tab, const QString& title,
                                   const std::vector<Format>& formats, Format first);
/// For a tileset or a template. Empty when the user calls it off.
QString askForLinkedTarget(MainWindow& window, const QString& title, DocumentKind kind, const QString& stem);

} // namespace tw
