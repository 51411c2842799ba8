#pragma once

#include "model/games/factory/shape.h"

#include <map>
#include <vector>

namespace tw::sim::factory {

/// A dye or a shape, in four bytes. A shape's number means something only to the ItemTable that gave it.
enum class Item : int32_t { None = 0, FirstDye = 1, FirstShape = 9 };

constexpr Item dyeOf(Colour colour) {
    return Item(int(Item::FirstDye) + int(colour));
}
constexpr Colour colourOf(Item dye) {
    return Colour(int(dye) - int(Item::FirstDye));
}
constexpr bool isShape(Item item) {
    return item >= Item::FirstShape;
}

/// Numbers the shapes that a run has seen.
class ItemTable {
public:
    /// An empty shape is no item.
    Item itemOf(const Shape& shape) {
        if (shape.isEmpty())
            return Item::None;
        const auto [entry, isNew] = m_items.try_emplace(shape, Item(int(Item::FirstShape) + int(m_shapes.size())));
        if (isNew)
            m_shapes.push_back(shape);
        return entry->second;
    }
    Shape shapeOf(Item item) const { return m_shapes[int(item) - int(Item::FirstShape)]; }

    auto fields() const { return std::tie(m_shapes, m_items); }

private:
    std::vector<Shape> m_shapes;
    std::map<Shape, Item> m_items;
};

} // namespace tw::sim::factory
