#pragma once

#include "model/language/language.h"

class QMenu;

namespace tw {

class MainWindow;

/// The menu that remembers a choice of language, and has the window announce it.
void addLanguageMenu(MainWindow& window, QMenu* parent);
/// The system's, unless another was chosen.
Language chosenLanguage();

} // namespace tw
