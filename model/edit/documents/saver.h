#pragma once

#include "model/formats/io/file_watcher.h"
#include "model/formats/io/original.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace tw {

class Save;

/// A file as it was last read or written.
struct KnownFile {
    QString path;
    Original original;
    FileStamp stamp;
};

/// What a document held at one moment, on its way into a file.
struct FileCopy {
    QString path;
    Original original;
    /// These two run on another thread. Without `fits` it always does; without `addTo` nothing is written.
    std::function<bool()> fits;
    std::function<Original(Save&, const Original&)> addTo;
    /// Called on the saver's own thread, once all files are in place.
    std::function<void(const KnownFile&)> saved;
};

/// Writes copies on another thread, all or none.
class Saver : public QObject {
    Q_OBJECT

public:
    struct Outcome {
        QString failure;
        QString unfitPath; ///< A file whose format cannot hold what was to go into it.

        bool isDone() const { return failure.isEmpty(); }
    };
    using Done = std::function<void(const Outcome&)>;

    Saver();

    /// Only while it is not busy, since a copy must build on the file that the save before it wrote.
    void start(std::vector<FileCopy> copies, Done done);
    bool isBusy() const { return m_isBusy; }
    /// Returns once no save is under way, and each has been reported. False if one of them failed.
    bool wait();

signals:
    void finished();

private:
    struct Result {
        Outcome outcome;
        QHash<QString, KnownFile> files;
    };

    static Result write(const std::vector<FileCopy>& copies);
    bool report();

    bool m_isBusy = false;
    std::vector<FileCopy> m_copies;
    Done m_done;
    QFutureWatcher<Result> m_run;
    QThreadPool m_writer; ///< Its own, so that a save never queues behind a search.
};

} // namespace tw
