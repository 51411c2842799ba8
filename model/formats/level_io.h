#pragma once

#include "model/formats/format.h"
#include "model/formats/io/file_set.h"
#include "model/formats/io/original.h"
#include "model/formats/tiled/cell_style.h"
#include "model/level/file_error.h"
#include "model/level/game_catalog.h"

// The way in and out for levels, in every format. Each failure is a FileError with the file and, where known, the line.
namespace tw {

class LinkedFiles;

/// What the codes of a plain grid stand for: the id of one of the game's tiles or things, or "empty".
using Legend = std::map<QString, QString>;

struct ReadOptions {
    /// The game of a plain grid that does not name its own.
    std::shared_ptr<const GameDefinition> game;
    Legend legend;
    /// The side of the square of cells that one code of a plain grid fills; 0 for what is usual in its format.
    int cellsPerCode = 0;
    /// Of a CSV, text or script file that has no byte order mark, such as "GBK". Empty for UTF-8.
    QString textEncoding;
    /// For a preview: a code with no meaning leaves its cells empty, where it would otherwise be a failure.
    bool skipsUnknownCodes = false;
    /// Whether a LoadedLevel holds on to its file's bytes, for a save that is to keep them.
    bool keepsOriginal = false;
    /// Lets many reads share their external tilesets and templates.
    LinkedFiles* linked = nullptr;
};

struct GridCode {
    QString code;
    qint64 count = 0;
    QString meaning; ///< As in a Legend; empty for an unknown code.
};

struct LoadedLevel {
    Level level;
    Format format = LevelFormat;
    /// Such as a missing image. The level is whole all the same.
    QStringList warnings;
    /// The other files that went into it, such as tilesets or a project.
    QStringList parts;
    /// Only for a plain grid that names no game: the codes in it, which the user may want to map.
    std::vector<GridCode> codes;
    /// The file that it was read from, where the options ask for it.
    Original original;
    formats::PackedLayers packedLayers;
};

/// The file is sound, but holds something else, such as a tileset or a program.
class NotALevel : public FileError {
public:
    using FileError::FileError;
};

/// All levels of a file, at least one. `path` may be a Qt resource.
std::vector<LoadedLevel> readLevels(const QString& path, const GameCatalog& games, const ReadOptions& options = {});
/// The first of them, with a warning where there are more.
LoadedLevel readLevel(const QString& path, const GameCatalog& games, const ReadOptions& options = {});
/// As if the file `path` held these bytes.
std::vector<LoadedLevel> readLevels(const QByteArray& bytes, const QString& path, const GameCatalog& games,
                                    const ReadOptions& options = {});

struct WriteOptions {
    /// Of the cells in Tiled's formats. By default, the one that the level was read with.
    std::optional<CellEncoding> encoding;
    bool embedTilesets = false;
    /// Makes it a failure, with nothing written, if anything would be left out.
    bool strict = false;
    Legend legend;
    /// As in ReadOptions.
    int cellsPerCode = 0;
    /// Of a picture.
    double scale = 1;
    QSet<LayerId> hiddenLayers;
    /// As they were read. Those that still hold are not compressed again.
    formats::PackedLayers packedLayers;
    /// The file that the level came from. If that is in the format being written, all that still holds keeps its bytes.
    Original original;
    formats::FileSet::Options files;
};

struct Written {
    /// What the format could not hold, each as words that can follow "Left out:".
    QStringList leftOut;
    /// The level's file first, then any that go with it.
    QStringList files;
};

/// Writes every file or none, and makes missing folders.
Written writeLevel(const Level& level, const QString& path, Format format, const WriteOptions& options = {});
/// Several levels need a format that holds many.
Written writeLevels(std::span<const Level> levels, const QString& path, Format format,
                    const WriteOptions& options = {});
/// Whether Save can put the level back into a file of this format with nothing lost. If not, it must be Save As.
bool canSaveAs(const Level& level, Format format);

/// The level file. Its paths count from `folder`; with none they are absolute, as the clipboard and recovery want them.
QByteArray levelBytes(const Level& level, const QString& folder = {});
/// The inverse of levelBytes.
Level levelFromBytes(const QByteArray& bytes, const GameCatalog& games, const QString& folder = {});
/// The same for bytes from another machine, called `name` in errors. A level that names any file is refused.
Level levelFromStranger(const QByteArray& bytes, const GameCatalog& games, const QString& name);

/// A Map is a level file or one of Tiled's.
enum class FileKind { Map, Tileset, Template, Other };
/// Throws a FileError for a damaged file, unless nothing in it suggests one of those kinds.
FileKind kindOfFile(const Original& file);

/// Throws a NotALevel for a name whose format can only be written.
void refuseUnreadable(const QString& path, Formats among = levelFormats());

/// Turns a tileset or template file into XML or JSON, by the ending of `target`.
Written convertLinkedFile(const Original& source, const QString& target, const WriteOptions& options = {});
/// A TSX or JSON tileset file.
std::shared_ptr<const Tileset> readTileset(const Original& file, LinkedFiles& linked, QStringList& warnings);
/// As JSON if the name ends in .tsj or .json, else as TSX.
Written writeTileset(const Tileset& tileset, const QString& path, const WriteOptions& options = {});
/// The same for an object template.
std::shared_ptr<const ObjectTemplate> readTemplate(const Original& file, LinkedFiles& linked, QStringList& warnings);
Written writeTemplate(const ObjectTemplate& source, const QString& path, const WriteOptions& options = {});

} // namespace tw
