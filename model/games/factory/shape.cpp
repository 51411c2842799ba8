#include "model/games/factory/shape.h"

#include <algorithm>

namespace tw::sim::factory {
namespace {

Shape halfOf(const Shape& shape, int firstQuarter) {
    Shape half;
    int height = 0;
    for (const Shape::Layer& layer : shape.layers) {
        Shape::Layer kept{};
        std::copy_n(layer.begin() + firstQuarter, 2, kept.begin() + firstQuarter);
        if (kept != Shape::Layer{})
            half.layers[height++] = kept;
    }
    return half;
}

std::optional<Quarter> quarterOf(std::string_view letters) {
    if (letters == "--")
        return Quarter{};
    const size_t form = FormLetters.find(letters[0], 1);
    const size_t colour = ColourLetters.find(letters[1]);
    if (form == std::string_view::npos || colour == std::string_view::npos)
        return std::nullopt;
    return Quarter{Form(form), Colour(colour)};
}

} // namespace

std::optional<Shape> Shape::fromKey(std::string_view key) {
    constexpr size_t stride = 9; // Four quarters and a colon.
    const size_t count = (key.size() + 1) / stride;
    if ((key.size() + 1) % stride != 0 || count > MostLayers)
        return std::nullopt;
    Shape shape;
    for (size_t layer = 0; layer < count; ++layer) {
        for (size_t place = 0; place < 4; ++place) {
            const std::optional<Quarter> quarter = quarterOf(key.substr(layer * stride + 2 * place, 2));
            if (!quarter)
                return std::nullopt;
            shape.layers[layer][place] = *quarter;
        }
        if (shape.layers[layer] == Layer{} || (layer > 0 && key[layer * stride - 1] != ':'))
            return std::nullopt;
    }
    return shape;
}

Shape Shape::whole(Form form) {
    Shape shape;
    shape.layers[0].fill({form});
    return shape;
}

std::string Shape::key() const {
    std::string key;
    for (int layer = 0; layer < height(); ++layer) {
        if (layer > 0)
            key += ':';
        for (const Quarter quarter : layers[layer])
            key += {FormLetters[size_t(quarter.form)], quarter.isEmpty() ? '-' : ColourLetters[size_t(quarter.colour)]};
    }
    return key;
}

int Shape::height() const {
    return int(std::ranges::find(layers, Layer{}) - layers.begin());
}

Shape Shape::westHalf() const {
    return halfOf(*this, 2);
}

Shape Shape::eastHalf() const {
    return halfOf(*this, 0);
}

Shape Shape::turned(int quartersClockwise) const {
    Shape shape = *this;
    for (Layer& layer : shape.layers)
        std::rotate(layer.begin(), layer.end() - (quartersClockwise & 3), layer.end());
    return shape;
}

Shape Shape::painted(Colour colour) const {
    Shape shape = *this;
    for (Layer& layer : shape.layers)
        for (Quarter& quarter : layer)
            if (!quarter.isEmpty())
                quarter.colour = colour;
    return shape;
}

Shape Shape::under(const Shape& top) const {
    // The top comes to rest where some quarter of it first meets one of ours.
    int rest = 0;
    for (int place = 0; place < 4; ++place)
        for (int ours = 0; ours < MostLayers; ++ours)
            for (int theirs = 0; theirs < MostLayers; ++theirs)
                if (!layers[ours][place].isEmpty() && !top.layers[theirs][place].isEmpty())
                    rest = std::max(rest, ours - theirs + 1);
    Shape shape = *this;
    for (int layer = rest; layer < MostLayers; ++layer)
        for (int place = 0; place < 4; ++place)
            if (const Quarter quarter = top.layers[layer - rest][place]; !quarter.isEmpty())
                shape.layers[layer][place] = quarter;
    return shape;
}

} // namespace tw::sim::factory
