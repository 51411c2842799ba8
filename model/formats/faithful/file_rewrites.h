#pragma once

#include "model/formats/jobs.h"

// Faithful saves of Tiled's files and of the level file. Each gives the job's file as a rewrite of `original`, or
// afresh where that is null or in another format. The job takes what is left out, and no files.
namespace tw::formats {

Spelling rewriteLevel(const Level& level, Format format, const Original& original, WriteJob& job);
/// The same as a format's `rewrite`.
template <const FormatInfo& Which>
Spelling rewriteLevelAs(const Level& level, const Original& original, WriteJob& job) {
    return rewriteLevel(level, Which, original, job);
}
Spelling rewriteTileset(const Tileset& tileset, Format format, const Original& original, WriteJob& job);
Spelling rewriteTemplate(const ObjectTemplate& source, Format format, const Original& original, WriteJob& job);

} // namespace tw::formats
