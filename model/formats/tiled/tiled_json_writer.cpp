#include "model/formats/tiled/tiled_json_writer.h"

#include "model/level/parallel.h"

#include <mutex>

namespace tw::formats {

/// Sorting takes as long as spelling, so the most common kind of object is written in Tiled's order at once.
void TiledJsonWriter::writePlacedObject(const Object& object) {
    if (object.source || object.shape != Shape::Rectangle || !object.id)
        return writeObject(object, true);
    m_json.openSortedRecord();
    if (object.tile.bits != 0)
        m_json.whole("gid", object.tile.bits);
    m_json.number("height", object.size.height());
    m_json.whole("id", object.id.value);
    m_json.text("name", object.name);
    m_json.number("opacity", object.opacity);
    writeProperties(object.properties, Layout::Inline);
    m_json.number("rotation", object.rotation);
    m_json.text("type", object.type);
    m_json.flag("visible", object.visible);
    m_json.number("width", object.size.width());
    m_json.number("x", object.position.x());
    m_json.number("y", object.position.y());
    m_json.close();
}

void TiledJsonWriter::openProperty(const Property& property) {
    if (property.value.customType.isEmpty())
        m_json.openSortedRecord();
    else
        m_json.openRecord({});
}

void TiledJsonWriter::writeObjects(const ObjectList& objects) {
    constexpr size_t inBatch = 512;
    constexpr size_t usualBytes = 600;
    constexpr qsizetype worthThreads = 1024;
    if (objects.size() <= worthThreads)
        return TmjWriter::writeObjects(objects);
    std::vector<const Object*> all;
    all.reserve(size_t(objects.size()));
    for (const Object& object : objects)
        all.push_back(&object);
    struct Batch {
        Output text{};
        int count = 0;
        QStringList leftOut;
    };
    Output unused;
    const TiledJsonEmitter start(unused, m_json, 0);
    std::mutex mutex;
    std::map<size_t, Batch> waiting; // For those before them.
    size_t next = 0;
    forEachInParallel((all.size() + inBatch - 1) / inBatch, [&](size_t index) {
        const size_t first = index * inBatch;
        Batch batch{.count = int(std::min(inBatch, all.size() - first))};
        batch.text.room(inBatch * usualBytes);
        TiledJsonEmitter json(batch.text, start, int(first));
        TiledJsonWriter writer(json, m_folder);
        for (const Object* object : std::span(all).subspan(first, size_t(batch.count)))
            writer.writePlacedObject(*object);
        batch.leftOut = writer.leftOut();

        const std::scoped_lock lock(mutex);
        waiting.emplace(index, std::move(batch));
        for (; waiting.contains(next); ++next) {
            const Batch due = std::move(waiting.extract(next).mapped());
            m_json.addItems(due.text.held(), due.count);
            for (const QString& what : due.leftOut)
                leaveOut(what);
        }
    });
}

} // namespace tw::formats
