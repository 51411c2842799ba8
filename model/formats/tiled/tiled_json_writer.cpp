#include "model/formats/tiled/tiled_json_writer.h"

#include "model/level/parallel.h"

#include <mutex>

namespace tw::formats {

void TiledJsonWriter::writeObjects(const ObjectList& objects) {
    constexpr size_t inBatch = 256;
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
        TiledJsonEmitter json(batch.text, start, int(first));
        TiledJsonWriter writer(json, m_folder);
        for (const Object* object : std::span(all).subspan(first, size_t(batch.count)))
            writer.writeObject(*object, true);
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
