#include "model/formats/faithful/file_rewrites.h"
#include "model/formats/grid/grid_io.h"
#include "model/formats/ldtk/ldtk_io.h"
#include "model/formats/level_file/level_file.h"
#include "model/formats/level_file/rows.h"
#include "model/formats/tiled/file_ids.h"
#include "model/formats/tiled/plain_map.h"
#include "model/formats/tiled/tiled_io.h"
#include "model/render/picture.h"

#include <QIODevice>

namespace tw {

using namespace formats;

namespace {

struct Writing {
    Q_DECLARE_TR_FUNCTIONS(Writing)
};

/// Qt's image writers cannot be left by an exception, so a failure waits here until they return.
class OutputDevice : public QIODevice {
public:
    explicit OutputDevice(Output& out) : m_out(out) { QIODevice::open(WriteOnly | Unbuffered); }

    void rethrowFailure() const {
        if (m_failure)
            std::rethrow_exception(m_failure);
    }

private:
    qint64 readData(char*, qint64) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override {
        try {
            if (!m_failure)
                m_out << std::string_view(data, size_t(size));
        } catch (...) {
            m_failure = std::current_exception();
        }
        return size;
    }

    Output& m_out;
    std::exception_ptr m_failure;
};

void writePicture(const Level& level, Format format, const WriteJob& job) {
    job.add(job.path, [&](Output& out) {
        ImageStore images;
        OutputDevice device(out);
        (format == Format::Png ? renderPng : renderSvg)(level, images, job.options.picture, job.path, device);
        device.rethrowFailure();
    });
}

void writeInFormat(std::span<const Level> levels, Format format, WriteJob& job) {
    const Level& level = levels.front();
    if (canRewrite(format) && !job.options.original.isNull())
        return job.add(rewriteLevel(level, format, job.options.original, job));
    switch (format) {
    case Format::Level:
        return job.add(job.path, [&](Output& out) { writeLevelFile(out, withFileIds(level), job.folder); });
    case Format::Tmx:
    case Format::Tmj:
    case Format::Lua: return writeTiledMap(withFileIds(level), format, job);
    case Format::Ldtk:
        if (const std::optional<Spelling> kept = rewriteLdtk(levels, job.options.original, job))
            return job.add(*kept);
        refuseToReplaceLdtk(job, levels.size());
        return writeLdtk(levels, job);
    case Format::Csv: return writeCsv(level, job);
    case Format::Text: return writeTextGrid(level, job);
    case Format::Js: return writeScript(levels, job);
    case Format::Grid: return writeJsonGrid(level, job);
    case Format::Png:
    case Format::Svg: return writePicture(level, format, job);
    case Format::Ogmo:
    case Format::Stage: break;
    }
    throw FileError(job.path, Writing::tr("the format “%1” can be read, but not written").arg(infoOf(format).label));
}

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
    if (levels.empty() || (levels.size() > 1 && !infoOf(format).holdsMany))
        throw FileError(path, Writing::tr("this format holds one level a file, not %1").arg(levels.size()));
    std::vector<Level> styled(levels.begin(), levels.end());
    for (Level& level : styled) {
        refuseTooManyCells(level, format, path);
        level.storage.encoding = options.encoding.value_or(level.storage.encoding);
        if (options.embedTilesets)
            embedTilesets(level);
    }
    return writeFiles(path, options, [&](WriteJob& job) { writeInFormat(styled, format, job); });
}

bool canSaveAs(const Level& level, Format format) {
    if (format == Format::Ldtk)
        return isFromLdtk(level);
    if (format != Format::Tmx && format != Format::Tmj)
        return format == Format::Level;
    // A trial without the cells, which are what takes the time and which both formats hold.
    Level outline = level;
    bool hasStrayCells = false;
    forEachLayer(outline.layers, [&](Layer& layer) {
        const QRect used = std::exchange(layer.cells, {}).bounds();
        hasStrayCells |= !used.isEmpty() && !level.geometry.infinite && (used.x() < 0 || used.y() < 0);
    });
    outline.geometry.infinite = true;
    const WriteOptions options;
    WriteJob trial{.options = options};
    writeTiledMap(outline, format, trial);
    return trial.leftOut.isEmpty() && !hasStrayCells && faultOfWholeRows(level).isEmpty();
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

Written convertLinkedFile(const QString& source, const QString& target, const WriteOptions& options) {
    const Original file = Original::read(source);
    LinkedFiles linked;
    QStringList warnings;
    if (kindOfFile(file) == FileKind::Template)
        return writeTemplate(*readTemplate(file, linked, warnings), target, options);
    return writeTileset(*readTileset(file, linked, warnings), target, options);
}

} // namespace tw
