#pragma once

#include "model/formats/level_io.h"
#include "model/formats/tiled/linked_files.h"

// Reading one file by its path, with nothing shared and no warnings.
namespace tw {

inline std::shared_ptr<const Tileset> readTileset(const QString& path) {
    LinkedFiles linked;
    QStringList warnings;
    return readTileset(Original::read(path), linked, warnings);
}

inline std::shared_ptr<const ObjectTemplate> readTemplate(const QString& path) {
    LinkedFiles linked;
    QStringList warnings;
    return readTemplate(Original::read(path), linked, warnings);
}

} // namespace tw
