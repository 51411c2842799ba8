#include "model/formats/tiled/file_ids.h"

namespace tw::formats {
namespace {

void addTargets(const Value& value, QSet<ObjectId>& targets) {
    if (const ObjectId* id = value.as<ObjectId>())
        targets.insert(*id);
    for (const Property& member : value.members())
        addTargets(member.value, targets);
    for (const Value& item : value.items())
        addTargets(item, targets);
}

/// The objects that some property refers to.
QSet<ObjectId> targetsIn(const Level& level) {
    QSet<ObjectId> targets;
    addTargets(level.properties, targets);
    forEachLayer(level.layers, [&targets](const Layer& layer) {
        addTargets(layer.properties, targets);
        for (const Object& object : layer.objects)
            addTargets(object.properties, targets);
    });
    return targets;
}

struct Ids {
    std::vector<LayerId> layers;
    std::vector<ObjectId> objects;

    explicit Ids(const Level& level) {
        forEachLayer(level.layers, [this](const Layer& layer) {
            layers.push_back(layer.id);
            for (const Object& object : layer.objects)
                objects.push_back(object.id);
        });
    }
};

} // namespace

Level withFileIds(const Level& level) {
    Level result = level;
    if (level.repeatedIds == RepeatedIds())
        return result;
    const QSet<ObjectId> targets = targetsIn(level);
    forEachLayer(result.layers, [&](Layer& layer) {
        layer.id = level.repeatedIds.inFile(layer.id);
        layer.objects.changeEach([&](Object& object) {
            if (!targets.contains(object.id))
                object.id = level.repeatedIds.inFile(object.id);
        });
    });
    return result;
}

void takeIdsFrom(const Level& written, Level& read) {
    const Ids wanted(written);
    const Ids given(read);
    if (wanted.layers.size() != given.layers.size() || wanted.objects.size() != given.objects.size())
        return;
    read.nextLayerId = written.nextLayerId;
    read.nextObjectId = written.nextObjectId;
    read.repeatedIds = written.repeatedIds;
    if (wanted.layers == given.layers && wanted.objects == given.objects)
        return;
    // Where a reference depends on an id, the difference must show, so that the id gets into the file.
    const QSet<ObjectId> targets = targetsIn(written);
    auto layerId = wanted.layers.begin();
    auto objectId = wanted.objects.begin();
    forEachLayer(read.layers, [&](Layer& layer) {
        layer.id = *layerId++;
        layer.objects.changeEach([&](Object& object) {
            const ObjectId id = *objectId++;
            if (!targets.contains(id))
                object.id = id;
        });
    });
}

} // namespace tw::formats
