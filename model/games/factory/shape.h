#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <tuple>

// Shapes, their keys, and what machines do to them.
namespace tw::sim::factory {

enum class Form : uint8_t { None, Circle, Square, Star, Windmill };
/// Red, green and blue are bits, so mixing is a bitwise OR.
enum class Colour : uint8_t { Uncoloured, Red, Green, Yellow, Blue, Purple, Cyan, White };
constexpr std::string_view FormLetters = "-CRSW";
constexpr std::string_view ColourLetters = "urgybpcw";

constexpr Colour mixed(Colour a, Colour b) {
    return Colour(uint8_t(a) | uint8_t(b));
}

struct Quarter {
    Form form = Form::None;
    Colour colour = Colour::Uncoloured;

    bool isEmpty() const { return form == Form::None; }
    auto operator<=>(const Quarter&) const = default;
    auto fields() const { return std::tie(form, colour); }
};

struct Shape {
    static constexpr int MostLayers = 4;
    /// Clockwise from the top right.
    using Layer = std::array<Quarter, 4>;

    /// Bottom first. Empty ones are only at the top.
    std::array<Layer, MostLayers> layers{};

    /// None for a key that is not valid.
    static std::optional<Shape> fromKey(std::string_view key);
    /// As it is mined.
    static Shape whole(Form form);

    std::string key() const;
    int height() const;
    bool isEmpty() const { return height() == 0; }

    Shape westHalf() const;
    Shape eastHalf() const;
    Shape turned(int quartersClockwise) const;
    Shape painted(Colour colour) const;
    Shape under(const Shape& top) const;

    auto operator<=>(const Shape&) const = default;
    auto fields() const { return std::tie(layers); }
};

} // namespace tw::sim::factory
