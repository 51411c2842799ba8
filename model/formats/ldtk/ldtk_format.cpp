#include "model/formats/ldtk/ldtk_io.h"

namespace tw {

using namespace formats;

namespace {

std::vector<LoadedLevel> readIfLdtk(Node root, const ReadJob& job) {
    if (root.isXml() || !isLdtk(root))
        return {};
    return readLdtk(root, job);
}

/// Levels go back into their own project, and any others into a new one.
void writeAsLdtk(std::span<const Level> levels, WriteJob& job) {
    if (const std::optional<Spelling> kept = rewriteLdtk(levels, job.options.original, job))
        return job.add(*kept);
    refuseToReplaceLdtk(job, levels.size());
    writeLdtk(levels, job);
}

} // namespace

const FormatInfo LdtkFormat{
    .id = "ldtk",
    .label = [] { return FormatInfo::tr("LDtk project"); },
    .endings = {".ldtk"},
    .readTree = readIfLdtk,
    .write = writeAsLdtk,
    .holdsWhole = isFromLdtk,
    .holdsMany = true,
};

} // namespace tw
