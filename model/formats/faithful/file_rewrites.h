#pragma once

#include "model/formats/jobs.h"

// Faithful saves of Tiled's files and of the level file. Each gives the job's file as a rewrite of `original`, or
// afresh where that is null or in another format. The job takes what is left out, and no files.
namespace tw::formats {

inline bool canRewrite(Format format) {
    return format == Format::Level || format == Format::Tmx || format == Format::Tmj;
}

Spelling rewriteLevel(const Level& level, Format format, const Original& original, WriteJob& job);
Spelling rewriteTileset(const Tileset& tileset, Format format, const Original& original, WriteJob& job);
Spelling rewriteTemplate(const ObjectTemplate& source, Format format, const Original& original, WriteJob& job);

} // namespace tw::formats
