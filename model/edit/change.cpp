#include "model/edit/change.h"

namespace tw {
namespace {

bool haveOneTree(const std::vector<Layer>& a, const std::vector<Layer>& b) {
    return std::ranges::equal(
        a, b, [](const Layer& x, const Layer& y) { return x.id == y.id && haveOneTree(x.children, y.children); });
}

void compareLayers(const std::vector<Layer>& before, const std::vector<Layer>& after, Change& change) {
    using enum Change::Aspect;
    for (size_t at = 0; at < before.size(); ++at) {
        const Layer& was = before[at];
        const Layer& is = after[at];
        Change::Content content{is.id, is.cells.differences(was.cells), was.objects.notIn(is.objects),
                                is.objects.notIn(was.objects)};
        const bool sameObjects = content.objectsBefore.empty() && content.objectsAfter.empty();
        content.reordered = sameObjects && was.objects != is.objects;
        if (was.attributes() != is.attributes())
            change.aspects |= LayerAttributes;
        if (was.handMade != is.handMade)
            change.aspects |= HandMade;
        if (!content.cells.isEmpty())
            change.aspects |= Cells;
        if (!sameObjects || content.reordered)
            change.aspects |= Objects;
        if (!content.cells.isEmpty() || !sameObjects || content.reordered)
            change.contents.push_back(std::move(content));
        compareLayers(was.children, is.children, change);
    }
}

} // namespace

Change Change::between(const Level& before, const Level& after) {
    const auto attributes = [](const Level& l) {
        return std::tie(l.name, l.className, l.background, l.parallaxOrigin, l.storage, l.properties, l.game, l.unknown,
                        l.repeatedIds);
    };
    Change change;
    change.aspects.setFlag(Aspect::Geometry, before.geometry != after.geometry);
    change.aspects.setFlag(Aspect::Map, attributes(before) != attributes(after));
    change.aspects.setFlag(Aspect::Tilesets, before.tilesets != after.tilesets);
    change.aspects.setFlag(Aspect::Settings, before.settings != after.settings);
    change.aspects.setFlag(Aspect::Tables, before.tables != after.tables);
    change.aspects.setFlag(Aspect::Generator, before.generator != after.generator);
    if (haveOneTree(before.layers, after.layers))
        compareLayers(before.layers, after.layers, change);
    else
        change.aspects |= Aspect::LayerTree;
    return change;
}

} // namespace tw
