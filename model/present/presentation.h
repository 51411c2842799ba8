#pragma once

#include "model/present/presenter.h"
#include "model/present/special_field.h"

namespace tw::sim {

/// A game's own page beside a playtest's results: a list of entries, and a diagram of the chosen one.
struct Guide {
    struct Entry {
        std::string title;
        Picture icon;
        bool isFaulty = false;
        std::string text; ///< Says what the diagram shows, or stands in for it.
        DrawList diagram;
        Spot size; ///< Of the diagram, or none.
    };

    /// These are translatable.
    std::string_view title, listName, listHelp, diagramName, diagramHelp, whenEmpty;
    /// For any level. It may be called on any thread.
    std::vector<Entry> (*entries)(const Description&, const Words&, const Theme&) = nullptr;
};

/// All that the program shows of one game.
struct Presentation {
    std::unique_ptr<Presenter> (*presenter)(Shell&) = nullptr;
    const SpecialField* field = nullptr;
    const Guide* guide = nullptr;
};

template <typename Own>
std::unique_ptr<Presenter> makePresenter(Shell& shell) {
    return std::make_unique<Own>(shell);
}

} // namespace tw::sim
