#pragma once

#include "model/sim/phrase.h"
#include "model/sim/units.h"

namespace tw::sim {

/// Puts what a game says into the player's language. The base speaks English, and knows no labels.
class Words {
public:
    virtual ~Words() = default;

    virtual std::string translated(std::string_view text) const { return std::string(text); }
    /// The label of a tool, thing, tile or enemy.
    virtual std::string labelOf(const Name& name) const { return name.id; }
    /// What a thing does.
    virtual std::string helpOf(std::string_view /*thing*/) const { return {}; }
    virtual std::string digitsOf(double number) const;

    std::string say(const Phrase& said) const;
    template <typename... Values>
    std::string say(std::string_view text, Values... values) const {
        return say(phrase(text, std::move(values)...));
    }

    /// With at most two decimals.
    std::string figure(double number) const;
    /// With the language's own comma between them.
    std::string list(const std::vector<std::string>& items) const;
    std::string seconds(Tick ticks) const;
    std::string speed(Length perTick) const;
    std::string share(Amount part, Amount whole) const;
};

/// Such as "1:05".
std::string clockOf(Tick ticks);

} // namespace tw::sim
