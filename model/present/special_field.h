#pragma once

#include "model/present/draw_list.h"
#include "model/present/words.h"

namespace tw::sim {

/// Builds a special field's text from clicks. It is shown as a dialog, and always has the same buttons.
class Picker {
public:
    struct Button {
        std::string name;
        Picture picture; ///< Null for an empty one.
        Point place;     ///< In its group's grid.
        bool isChosen = false;
    };
    struct Group {
        std::string title;
        std::vector<Button> buttons;
        bool isChoice = false; ///< A row of which one is chosen, and not a grid to fill in.
    };
    struct Page {
        std::string title;
        std::string hint;
        std::vector<Group> groups;
        std::string text;    ///< The field's value. Empty while there is none.
        std::string caption; ///< Under its picture.
    };

    virtual ~Picker() = default;
    virtual Page page(const Words& words) const = 0;
    virtual void click(int group, int button) = 0;
};

/// A type of text field that one game adds, and that any `game.json` may name.
struct SpecialField {
    std::string_view type;
    /// In words that can follow the field's name.
    std::optional<Phrase> (*faultIn)(std::string_view text) = nullptr;
    /// A null picture for a text with a fault.
    Picture (*pictureOf)(std::string_view text) = nullptr;
    std::unique_ptr<Picker> (*pickerFor)(std::string_view text) = nullptr;
};

} // namespace tw::sim
