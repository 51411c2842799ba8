#pragma once

#include "model/exports/batch/conversion.h"
#include "model/formats/io/file_watcher.h"

namespace tw {

/// Keeps the outputs as a fresh run would make them. It converts what has changed since it last looked: inputs, new
/// files in input folders, all that they read, and outputs. What it wrote for a level that is gone, it removes.
class ConversionWatch {
public:
    ConversionWatch(ConversionRequest request, const GameCatalog& games)
        : m_request(std::move(request)), m_games(games) {}

    /// The first call converts everything. A failure is tried again at each call, and given only while it is news.
    /// Throws a ConversionError as planConversion does.
    std::vector<ConversionResult> convertChanged(const ConversionProgress& progress = {});

    /// Returns when it is worth calling that again, or once `interrupted` is raised.
    void waitForChange(const std::atomic<bool>& interrupted);

private:
    using Stamps = std::map<QString, FileStamp>;
    /// How a task last went.
    struct Done {
        QStringList inputs;
        Stamps read;
        QStringList written;
        QString failure;
        bool hasLinks = false;
    };
    using Tasks = std::map<QString, Done>;

    bool isOutOfDate(const Done& done) const;
    void note(Done& done, const ConversionResult& result, qint64 start);
    void removeOrphans();
    void watchInputFolders();
    void watchKnownFiles();

    ConversionRequest m_request;
    const GameCatalog& m_games;
    Tasks m_tasks;
    Stamps m_written;
    FileWatcher m_watcher;
    QSet<QString> m_watched;
    /// Whether the watcher knows every file that could make a difference.
    bool m_isSettled = false;
    std::chrono::milliseconds m_lookTime{}; ///< Of the last look. Looking may take a tenth of the time.
    bool m_linksMayDiffer = false;          ///< A level has come or gone since those with links were converted.
};

} // namespace tw
