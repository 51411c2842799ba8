#pragma once

#include "model/exports/all_formats.h"
#include "model/formats/io/folder.h"
#include "model/formats/level_io.h"

// Converting many files, for the command line and the Batch Convert dialog alike.
namespace tw {

struct ConversionRequest {
    QStringList inputs; ///< Files, and folders to walk.
    QString output;     ///< A folder if it ends in a slash or is one.
    std::optional<Format> format;
    /// The id of the game of plain grids, or the path of its game.json.
    QString game;
    ReadOptions read;
    WriteOptions write;
    /// Otherwise a conversion to the input's own format keeps its bytes.
    bool writesAfresh = false;
    int jobs = 0; ///< 0 for one a core.
    /// Files that a walk passes over, by identityOf: what a watch has written itself.
    QSet<QString> earlierOutputs;
};

/// The request cannot be carried out as a whole, and nothing was written.
class ConversionError : public std::runtime_error {
public:
    explicit ConversionError(const QString& reason) : std::runtime_error(reason.toStdString()) {}
};

/// One input and where it goes, or several that make a bundle.
struct ConversionTask {
    QStringList inputs;
    QString output;
    /// Found in a folder, where a file that holds no level is passed over.
    bool wasFound = false;
    /// All levels go into `output`. Otherwise several each get a file, with their name after that of `output`.
    bool isBundle = false;
    /// A tileset or a template.
    bool isLinkedFile = false;
};

struct ConversionPlan {
    ConversionRequest request;
    Format format = LevelFormat;
    std::vector<ConversionTask> tasks;
};

struct ConversionResult {
    enum class Status { Converted, Failed, Skipped, Cancelled };

    Status status = Status::Cancelled;
    QString input;
    QStringList outputs;   ///< One for each level.
    QStringList sideFiles; ///< Those that go with the outputs, such as tables and images.
    QString problem;       ///< Why it failed or was skipped.
    QStringList warnings;
    QStringList leftOut;
    QStringList parts; ///< The other files that the outputs depend on.
    /// Whether it has file properties, which lead to converted files where the batch has those.
    bool hasLinks = false;
};

/// The files that may hold levels, relative to `folder` and in natural order, without those in `outputFolder`.
QStringList levelFilesUnder(const QString& folder, const QString& outputFolder = {});
/// Finds the inputs and names the outputs. Throws a ConversionError if two would be one, or one would be an input.
ConversionPlan planConversion(const ConversionRequest& request, const GameCatalog& games);

/// Called after each task, from any thread but never from two at once.
using ConversionProgress = std::function<void(size_t task, const ConversionResult& result)>;

/// Carries on past a bad file, and stops when `request.write.files.cancelled` is raised. `only` picks tasks by index;
/// the others count as cancelled.
std::vector<ConversionResult> convert(const ConversionPlan& plan, const GameCatalog& games,
                                      const ConversionProgress& progress = {},
                                      const std::function<bool(size_t)>& only = {});

/// Such as "12 converted, 1 failed".
QString summaryOf(std::span<const ConversionResult> results);

/// Reads as the request says: with its game and legend.
std::vector<LoadedLevel> readInput(const Original& file, const ConversionRequest& request, const GameCatalog& games,
                                   LinkedFiles* linked = nullptr);
/// The file of each level of a task that is no bundle.
QStringList outputsOf(const ConversionTask& task, std::span<const LoadedLevel> levels);

} // namespace tw
