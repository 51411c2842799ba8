#include "model/exports/batch/watch.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QDirIterator>
#include <QEventLoop>
#include <QFileInfo>

namespace tw {
namespace {

using Status = ConversionResult::Status;

QString keyOf(const ConversionTask& task) {
    return task.isBundle ? task.output : task.inputs.first();
}

} // namespace

bool ConversionWatch::isOutOfDate(const Done& done) const {
    const auto hasChanged = [](const Stamps::value_type& known) { return FileStamp::of(known.first) != known.second; };
    const auto wasTouched = [&](const QString& path) { return hasChanged(*m_written.find(path)); };
    return done.read.empty() || !done.failure.isEmpty() || (done.hasLinks && m_linksMayDiffer) ||
           std::ranges::any_of(done.read, hasChanged) || std::ranges::any_of(done.written, wasTouched);
}

void ConversionWatch::note(Done& done, const ConversionResult& result, qint64 start) {
    if (result.status == Status::Cancelled)
        return done.read.clear();
    m_linksMayDiffer |= done.failure.isEmpty() == (result.status == Status::Failed);
    done.failure = result.status == Status::Failed ? result.problem : QString();
    if (result.status == Status::Failed) // Perhaps it is only half saved. The last good output stays.
        return;
    for (const QString& part : result.parts) {
        const bool changedMeanwhile = QFileInfo(part).metadataChangeTime().toMSecsSinceEpoch() > start;
        done.read.try_emplace(part, changedMeanwhile ? FileStamp() : FileStamp::of(part));
    }
    done.hasLinks = result.hasLinks;
    done.written = result.outputs + result.sideFiles;
    for (const QString& path : std::as_const(done.written)) {
        m_written[path] = FileStamp::of(path);
        m_request.earlierOutputs.insert(formats::realPathOf(path));
    }
}

/// A file that has changed since it was written is somebody else's by now.
void ConversionWatch::removeOrphans() {
    QSet<QString> wanted;
    for (const auto& [key, done] : m_tasks)
        for (const QString& path : done.written)
            wanted.insert(path);
    for (const auto& [path, stamp] : Stamps(m_written)) {
        if (wanted.contains(path))
            continue;
        m_request.earlierOutputs.remove(formats::realPathOf(path));
        m_written.erase(path);
        if (FileStamp::of(path) == stamp)
            QFile::remove(path);
    }
}

std::vector<ConversionResult> ConversionWatch::convertChanged(const ConversionProgress& progress) {
    m_isSettled = false;
    watchInputFolders();
    const ConversionPlan plan = planConversion(m_request, m_games);
    const qint64 start = QDateTime::currentMSecsSinceEpoch();
    Tasks tasks;
    for (const ConversionTask& task : plan.tasks) {
        m_linksMayDiffer |= !m_tasks.contains(keyOf(task));
        Done& done = tasks[keyOf(task)];
        done = m_tasks[keyOf(task)];
        if (done.inputs != task.inputs)
            done.read.clear();
        done.inputs = task.inputs;
    }
    m_linksMayDiffer |= tasks.size() != m_tasks.size();
    m_tasks = std::move(tasks);

    std::vector<bool> changed;
    for (const ConversionTask& task : plan.tasks) {
        Done& done = m_tasks[keyOf(task)];
        changed.push_back(isOutOfDate(done));
        if (!changed.back())
            continue;
        // Stamps are taken before reading, so that a change made meanwhile is seen next time.
        done.read.clear();
        for (const QString& input : task.inputs)
            done.read[input] = FileStamp::of(input);
    }
    m_linksMayDiffer = false;
    const auto isNews = [&](size_t task, const ConversionResult& result) {
        return result.status != Status::Failed || result.problem != m_tasks.at(keyOf(plan.tasks[task])).failure;
    };
    const auto report = [&](size_t task, const ConversionResult& result) {
        if (progress && isNews(task, result))
            progress(task, result);
    };
    std::vector<ConversionResult> all;
    if (std::ranges::count(changed, true) > 0)
        all = convert(plan, m_games, report, [&changed](size_t task) { return bool(changed[task]); });
    std::vector<ConversionResult> news;
    for (size_t task = 0; task < all.size(); ++task) {
        if (!changed[task])
            continue;
        if (isNews(task, all[task]))
            news.push_back(all[task]);
        note(m_tasks[keyOf(plan.tasks[task])], all[task], start);
    }
    removeOrphans();
    watchKnownFiles();
    m_lookTime = std::chrono::milliseconds(QDateTime::currentMSecsSinceEpoch() - start);
    return news;
}

void ConversionWatch::watchInputFolders() {
    QSet<QString> folders;
    for (const QString& input : std::as_const(m_request.inputs)) {
        const QString root = QDir(input).absolutePath();
        if (!QFileInfo(root).isFile())
            folders.insert(root);
        for (QDirIterator walk(root, QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories); walk.hasNext();)
            folders.insert(walk.next());
    }
    m_watcher.watchFolders(folders);
}

void ConversionWatch::watchKnownFiles() {
    QSet<QString> files;
    bool hasFailures = false; // A task that failed has not told which files it needs.
    for (const auto& [key, done] : m_tasks) {
        hasFailures |= !done.failure.isEmpty();
        for (const auto& [path, stamp] : done.read)
            files.insert(path);
    }
    for (const auto& [path, stamp] : m_written)
        files.insert(path);
    m_isSettled = !hasFailures && m_watched.contains(files); // One may have changed before it was watched.
    m_watched = files;
    m_watcher.watch(files);
    m_watcher.keepOnly(files);
}

void ConversionWatch::waitForChange(const std::atomic<bool>& interrupted) {
    using namespace std::chrono_literals;
    QEventLoop loop;
    QObject::connect(&m_watcher, &FileWatcher::changed, &loop, &QEventLoop::quit);
    // Even a settled watch looks now and then, since a network drive reports nothing.
    constexpr std::chrono::milliseconds longest = 5s;
    const QDeadlineTimer deadline(m_isSettled ? longest : std::clamp(10 * m_lookTime, 300ms, longest));
    QTimer clock;
    clock.callOnTimeout([&] {
        if (interrupted || deadline.hasExpired())
            loop.quit();
    });
    clock.start(100ms);
    loop.exec();
}

} // namespace tw
