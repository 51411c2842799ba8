#pragma once

#include "model/present/draw_list.h"
#include "model/present/key.h"

namespace tw::sim {

/// The colours and the text size of the program around the game.
struct Theme {
    Color field, button, border, text, muted, accent;
    double textHeight = 13;

    draw::Font font(double scale, draw::Font::Weight weight = draw::Font::Weight::Normal) const {
        return {textHeight * scale, weight};
    }
};

/// A game's own controls, under its cards. All places are in the panel's pixels.
class Panel {
public:
    struct Button {
        std::string label;
        std::string help;
        bool isEnabled = true;
        bool isPrimary = false;
    };
    /// How it stands now.
    struct Status {
        std::string name;
        std::string help;
        std::string content; ///< In words, for a screen reader.
        Spot leastSize;
        bool takesInput = false; ///< It then gets the focus, and scrolls.
        bool isDragging = false;
        std::optional<Area> busiest; ///< What to scroll to after an input.
        std::vector<Button> buttons; ///< In a row below it. They are always as many.
    };

    virtual ~Panel() = default;
    void resize(Spot size) { m_size = size; }

    virtual Status status() const = 0;
    /// It need draw only what touches `visible`.
    virtual DrawList paint(const Theme& theme, const Area& visible, bool hasFocus) const = 0;

    virtual void press(Spot /*pixel*/) {}
    virtual void drag(Spot /*pixel*/) {}
    virtual void release() {}
    virtual void click(int /*button*/) {}

protected:
    Spot m_size;
};

} // namespace tw::sim
