#pragma once

#include <string>
#include <type_traits>
#include <variant>
#include <vector>

// What a game says, in no language yet. `translations/update` collects the texts of `phrase`, `say` and `translatable`.

namespace tw::sim {

/// A tool, thing, tile or enemy. It is shown by its label.
struct Name {
    std::string id;
    bool inLowerCase = false;
    bool operator==(const Name&) const = default;
};

struct Phrase {
    using Argument = std::variant<std::string, Name>;

    std::string_view text; ///< In English, with %1 to %9 for the arguments.
    std::vector<Argument> arguments;
    bool operator==(const Phrase&) const = default;
};

template <typename Value>
Phrase::Argument argumentOf(Value value) {
    if constexpr (std::is_integral_v<Value>)
        return std::to_string(value);
    else
        return value;
}

/// Each argument is a whole number, a text that is shown as it is, or a Name.
template <typename... Values>
Phrase phrase(std::string_view text, Values... values) {
    return {text, {argumentOf(std::move(values))...}};
}

/// Marks a text that is translated where it is shown.
constexpr std::string_view translatable(std::string_view text) {
    return text;
}

} // namespace tw::sim
