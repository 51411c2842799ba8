#include "model/formats/tiled/tiled_json_writer.h"

#include "model/level/parallel.h"

namespace tw::formats {

void TiledJsonWriter::writeObjects(const ObjectList& objects) {
    constexpr size_t inBatch = 256;
    constexpr size_t batchesAtOnce = 16;
    constexpr qsizetype worthThreads = 1024;
    if (objects.size() <= worthThreads)
        return TmjWriter::writeObjects(objects);
    struct Batch {
        std::vector<const Object*> objects;
        Output text;
        QStringList leftOut;
    };
    std::array<Batch, batchesAtOnce> batches;
    for (auto next = objects.begin(); next != objects.end();) {
        for (Batch& batch : batches) {
            batch.objects.clear();
            for (; next != objects.end() && batch.objects.size() < inBatch; ++next)
                batch.objects.push_back(&*next);
        }
        forEachInParallel(batches.size(), [&](size_t index) {
            Batch& batch = batches[index];
            TiledJsonEmitter json(batch.text, m_json, int(index * inBatch));
            TiledJsonWriter writer(json, m_folder);
            for (const Object* object : batch.objects)
                writer.writeObject(*object, true);
            batch.leftOut = writer.leftOut();
        });
        for (Batch& batch : batches) {
            m_json.addItems(batch.text.held(), int(batch.objects.size()));
            batch.text.erase(0, batch.text.held().size());
            for (const QString& what : std::as_const(batch.leftOut))
                leaveOut(what);
        }
    }
}

} // namespace tw::formats
