#pragma once

#include "model/exports/batch/conversion.h"

namespace tw {

/// Keeps the outputs as a fresh run would make them. It converts what has changed since it last looked: inputs, new
/// files in input folders, all that they read, and outputs. What it wrote for a level that is gone, it removes. It
/// compares times and sizes, which works on every file system and for every way of saving.
class ConversionWatch {
public:
    ConversionWatch(ConversionRequest request, const GameCatalog& games)
        : m_request(std::move(request)), m_games(games) {}

    /// The first call converts everything. A failure is tried again at each call, and given only while it is news.
    /// Throws a ConversionError as planConversion does.
    std::vector<ConversionResult> convertChanged(const ConversionProgress& progress = {});

private:
    struct Stamp {
        qint64 changed = 0;
        qint64 size = -1; ///< For a file that is missing.

        static Stamp of(const QString& path);
        bool operator==(const Stamp&) const = default;
    };
    using Stamps = std::map<QString, Stamp>;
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

    ConversionRequest m_request;
    const GameCatalog& m_games;
    Tasks m_tasks;
    Stamps m_written;
    bool m_linksMayDiffer = false; ///< A level has come or gone since those with links were converted.
};

} // namespace tw
