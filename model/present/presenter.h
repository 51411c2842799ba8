#pragma once

#include "model/present/display.h"
#include "model/present/panel.h"

namespace tw::sim {

/// How one game looks and is controlled. It adds to a Display the half that turns pointer and keys into inputs.
class Presenter : public Display {
public:
    using Display::Display;

    /// Framed for the game as it is now.
    Camera& camera();
    /// Null for a game that has none.
    virtual Panel* panel() { return nullptr; }
    /// Whether the wheel pans, and zooms only with Ctrl.
    virtual bool wheelScrolls() const { return false; }

    virtual void chooseCard(const std::string& tool);
    /// `dropped` is false while the button is still down. By default, a card that is dropped on the map is placed.
    virtual void dragCard(const std::string& tool, Spot panelPixel, bool dropped);
    /// Places are in cells.
    void hover(std::optional<Spot> place) { m_hand.pointer = place; }
    /// The left button. False when the game has no use for a drag from here, which then pans.
    virtual bool press(Spot place);
    virtual void drag(Spot /*place*/) {}
    virtual void release() {}
    /// Puts down the card, and lets go of the inspected unit.
    virtual void cancel();
    /// True when the key was used. By default digits choose cards, and arrows and Enter stand in for the mouse.
    virtual bool keyDown(const KeyPress& pressed);
    virtual void keyUp(Key /*key*/) {}
    virtual void focusLost() {}

    /// The moment for inputs that follow held keys. `ahead` is the game as it will be when they apply.
    virtual void beforeStep(const Simulation& /*ahead*/) {}
    /// The run went to another tick than the next.
    virtual void jumped() {}
    virtual void levelChanged() {}

protected:
    virtual Hand::Pick pickAt(Spot place) const { return {.cell = cellUnder(place)}; }
    /// What a click on `cell` would do with the card in hand.
    virtual Input inputAt(Point cell) const { return {.tool = m_hand.tool, .cell = cell}; }
    /// The same for the cell under the pointer. None without a card.
    std::optional<Input> offer() const;

private:
    void clickAtPointer();

    Camera m_camera;
};

/// Gives a game's presenter its own types.
template <typename Game>
class PresenterOf : public Presenter {
public:
    using Presenter::Presenter;

protected:
    const Game& game() const { return static_cast<const Game&>(m_shell.game()); }
    const auto& state() const { return game().state(); }
    const auto& plan() const { return game().plan(); }
};

} // namespace tw::sim
