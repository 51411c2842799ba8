#pragma once

#include "model/present/effects.h"

namespace tw::sim {

/// One figure of the heads-up display.
struct Readout {
    Picture art;
    std::string label;
    std::string value;
    bool operator==(const Readout&) const = default;
};

/// A tool as the player is offered it.
struct Card {
    std::string tool;
    Picture art;
    std::string label;
    std::string help;
    std::string price; ///< Its cost or its stock; empty when it has neither.
    std::string lock;  ///< When it unlocks; empty once it has.
    double wait = 0;   ///< The share of its cooldown that is left.
    bool affordable = true;
    bool operator==(const Card&) const = default;
};

/// What is shown of a unit that was clicked.
struct Inspection {
    struct Fact {
        std::string name;
        std::string value;
    };
    struct Deed {
        std::string label;
        Input input;
    };
    Picture art;
    std::string title;
    std::vector<Fact> facts;
    std::vector<Deed> deeds;
};

/// What the player holds, points at and has clicked on.
struct Hand {
    /// A unit that moves, by its id, or else a cell.
    struct Pick {
        int unit = 0;
        std::optional<Point> cell;
    };
    std::string tool; ///< Empty for no card.
    std::optional<Spot> pointer;
    Pick picked;
};

/// The half of a presenter that shows. It holds no state of the game: that is read from the shell each time.
class Display {
public:
    explicit Display(Shell& shell) : m_shell(shell) {}
    virtual ~Display() = default;

    const Shell& shell() const { return m_shell; }
    const Hand& hand() const { return m_hand; }

    virtual Framing framing() const = 0;
    /// Draws the world. `paintEvents` then lays effects and notices over it.
    virtual void paint(Easel& easel) = 0;
    void paintEvents(Easel& easel) const;
    virtual std::vector<Readout> readouts() const = 0;
    virtual std::vector<Card> cards() const { return {}; }
    virtual std::optional<Inspection> inspection() const { return std::nullopt; }
    /// A few words on the controls.
    virtual std::string hint() const = 0;
    /// Why the game was won or lost.
    virtual std::string verdict() const = 0;

protected:
    /// What this game calls a stage, such as "Wave 3".
    virtual std::string stageName(int64_t stage) const { return say("Wave %1", stage); }
    /// Whether a new stage gets a banner even when it unlocks nothing.
    virtual bool announcesStages() const { return true; }
    virtual EffectStyle effectStyle() const { return {}; }
    virtual void paintEvent(Easel& easel, const Event& event) const;

    const Words& words() const { return m_shell.words(); }
    template <typename... Values>
    std::string say(std::string_view text, Values... values) const {
        return words().say(text, std::move(values)...);
    }
    std::string figure(double number) const { return words().figure(number); }
    std::string labelOf(std::string name) const { return words().labelOf({std::move(name)}); }
    Picture art(std::string_view name) const { return Picture::ofGame(m_shell.description().game, name); }
    Area mapArea() const { return {{}, Spot(m_shell.description().terrain.size)}; }
    const Unlocks::Tool& toolAt(int row) const { return m_shell.game().unlocks().tools()[row]; }

    Readout stageReadout(std::string label) const;
    Readout timeReadout() const;
    /// A card for each listed tool, which `complete` gives its price and cooldown.
    std::vector<Card> toolCards(const std::function<void(int tool, Card&)>& complete) const;

    Shell& m_shell;
    Hand m_hand;

private:
    void announce(Easel& easel, const Event& newStage) const;
};

/// White where the rules would take `input`, else red.
inline Color verdictColor(const Simulation& game, const Input& input) {
    return game.refusalOf(input) == Refusal::None ? ink::White : ink::Red;
}

} // namespace tw::sim
