#pragma once

#include "model/present/presentation.h"
#include "model/sim/rules.h"

namespace tw {

/// The built-in games. The build writes this function, from the folders given to `tilewright_games`.
std::span<const sim::Rules* const> allRules();

/// Null for a game that has only a definition.
inline const sim::Rules* rulesOf(std::string_view game) {
    const auto found = std::ranges::find(allRules(), game, &sim::Rules::game);
    return found == allRules().end() ? nullptr : *found;
}

/// Null for a type that no game adds.
inline const sim::SpecialField* findSpecialField(std::string_view type) {
    for (const sim::Rules* rules : allRules())
        if (const sim::SpecialField* field = rules->presentation->field; field && field->type == type)
            return field;
    return nullptr;
}

} // namespace tw
