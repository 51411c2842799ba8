#include "model/edit/documents/saver.h"

#include "model/formats/save.h"

#include <QtConcurrentRun>

namespace tw {

Saver::Saver() {
    connect(&m_run, &QFutureWatcherBase::finished, this, [this] {
        if (m_isBusy && m_run.future().isFinished())
            report();
    });
}

void Saver::start(std::vector<FileCopy> copies, Done done) {
    Q_ASSERT(!m_isBusy);
    m_isBusy = true;
    m_copies = std::move(copies);
    m_done = std::move(done);
    m_run.setFuture(QtConcurrent::run(&m_writer, write, m_copies));
}

Saver::Result Saver::write(const std::vector<FileCopy>& copies) {
    Result result;
    try {
        Save save;
        for (const FileCopy& copy : copies) {
            if (copy.fits && !copy.fits())
                return {{FileError(copy.path, tr("its format cannot hold the whole level; use Save As")).text(),
                         copy.path}};
            if (!copy.addTo)
                continue;
            // Where one file holds several documents, each builds on the one before.
            const Original earlier =
                result.files.contains(copy.path) ? result.files[copy.path].original : copy.original;
            const Original written = copy.addTo(save, earlier);
            result.files.insert(copy.path, {written.path(), written});
        }
        save.commit();
    } catch (const std::exception& error) {
        return {{QString::fromUtf8(error.what())}};
    }
    for (KnownFile& file : result.files)
        file.stamp = FileStamp::of(file.path);
    return result;
}

bool Saver::report() {
    const Result result = m_run.result();
    const std::vector<FileCopy> copies = std::move(m_copies);
    const Done done = m_done;
    m_copies.clear();
    m_done = nullptr;
    m_isBusy = false;
    for (const FileCopy& copy : copies)
        if (copy.saved && result.files.contains(copy.path))
            copy.saved(result.files[copy.path]);
    done(result.outcome);
    emit finished();
    return result.outcome.isDone();
}

bool Saver::wait() {
    bool areDone = true;
    while (m_isBusy) {
        m_run.waitForFinished();
        areDone = report() && areDone;
    }
    return areDone;
}

} // namespace tw
