#include "model/formats/faithful/file_rewrites.h"
#include "model/formats/level_file/level_file.h"
#include "model/formats/tiled/plain_map.h"

namespace tw {

using namespace formats;

namespace {

struct Writing {
    Q_DECLARE_TR_FUNCTIONS(Writing)
};

Written writeFiles(const QString& path, const WriteOptions& options, const std::function<void(WriteJob&)>& write) {
    FileSet files(options.files);
    WriteJob job{path, Folder::of(path), options, &files};
    write(job);
    if (options.strict)
        job.refuseIfAnyLeftOut();
    files.commit();
    QStringList paths = files.paths();
    paths.removeOne(path);
    return {job.leftOut, QStringList(path) + paths};
}

} // namespace

Written writeLevel(const Level& level, const QString& path, Format format, const WriteOptions& options) {
    return writeLevels({&level, 1}, path, format, options);
}

Written writeLevels(std::span<const Level> levels, const QString& path, Format format, const WriteOptions& options) {
    if (!format->canWrite())
        throw FileError(path, Writing::tr("the format “%1” can be read, but not written").arg(format->label()));
    if (levels.empty() || (levels.size() > 1 && !format->holdsMany))
        throw FileError(path, Writing::tr("this format holds one level a file, not %1").arg(levels.size()));
    std::vector<Level> styled(levels.begin(), levels.end());
    for (Level& level : styled) {
        refuseTooManyCells(level, format, path);
        level.storage.encoding = options.encoding.value_or(level.storage.encoding);
        if (options.embedTilesets)
            embedTilesets(level);
    }
    return writeFiles(path, options, [&](WriteJob& job) {
        if (format->rewrite && !options.original.isNull())
            job.add(format->rewrite(styled.front(), options.original, job));
        else
            format->write(styled, job);
    });
}

bool canSaveAs(const Level& level, Format format) {
    return format->holdsWhole && format->holdsWhole(level);
}

QByteArray levelBytes(const Level& level, const QString& folder) {
    QByteArray bytes;
    Output out(bytes);
    writeLevelFile(out, level, Folder(folder));
    out.flush();
    return bytes;
}

Written writeTileset(const Tileset& tileset, const QString& path, const WriteOptions& options) {
    return writeFiles(path, options, [&](WriteJob& job) {
        job.add(rewriteTileset(tileset, syntaxOfLinkedFile(path), options.original, job));
    });
}

Written writeTemplate(const ObjectTemplate& source, const QString& path, const WriteOptions& options) {
    return writeFiles(path, options, [&](WriteJob& job) {
        job.add(rewriteTemplate(source, syntaxOfLinkedFile(path), options.original, job));
    });
}

Written convertLinkedFile(const Original& source, const QString& target, const WriteOptions& options) {
    LinkedFiles linked;
    QStringList warnings;
    if (kindOfFile(source) == FileKind::Template)
        return writeTemplate(*readTemplate(source, linked, warnings), target, options);
    return writeTileset(*readTileset(source, linked, warnings), target, options);
}

} // namespace tw
