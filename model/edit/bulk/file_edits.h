#pragma once

#include "model/edit/bulk/assignment.h"
#include "model/edit/bulk/renames.h"
#include "model/edit/bulk/tile_swap.h"
#include "model/formats/level_io.h"

// The same edits in many files on disk: in all of them, or in none.
namespace tw {

struct FileEditRequest {
    QStringList inputs; ///< Files, and folders to walk.
    /// They are made in this order.
    std::vector<Rename> properties;
    std::vector<Rename> classes;
    std::vector<TileSwap> tiles;
    std::vector<Assignment> values;
    bool isDryRun = false;
    const std::atomic<bool>* cancelled = nullptr;
};

/// How many places of each kind changed.
struct EditCounts {
    qint64 properties = 0;
    qint64 classes = 0;
    qint64 tiles = 0;
    qint64 values = 0;

    bool isEmpty() const { return properties + classes + tiles + values == 0; }
};

struct FileEditReport {
    struct File {
        QString path;
        EditCounts counts;
    };

    std::vector<File> changed;
    qsizetype filesRead = 0;
    /// Such as a linked tileset that has the old name too, and was not among the inputs.
    QStringList warnings;
};

/// Called after each file, from any thread but never from two at once.
using FileEditProgress = std::function<void(size_t done, size_t count)>;

/// Throws a FileError, or formats::Cancelled, with every file as it was.
FileEditReport editFiles(const FileEditRequest& request, const GameCatalog& games,
                         const FileEditProgress& progress = {});

} // namespace tw
