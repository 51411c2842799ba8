#pragma once

#include "model/formats/tiled/tiled_json_emitter.h"
#include "model/formats/tiled/tiled_writer.h"

namespace tw::formats {

/// Tiled's own JSON files. Those spell an object in many lines, so a large layer's objects take all cores.
class TiledJsonWriter final : public TmjWriter {
public:
    TiledJsonWriter(TiledJsonEmitter& out, Folder folder) : TmjWriter(out, std::move(folder)), m_json(out) {}

private:
    void writeObjects(const ObjectList& objects) override;
    void writePlacedObject(const Object& object);
    void openProperty(const Property& property) override;

    TiledJsonEmitter& m_json;
};

} // namespace tw::formats
