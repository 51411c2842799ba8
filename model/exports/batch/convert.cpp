#include "model/exports/all_formats.h"
#include "model/exports/batch/conversion.h"
#include "model/exports/batch/file_links.h"
#include "model/formats/tiled/linked_files.h"
#include "model/level/image_paths.h"
#include "model/level/parallel.h"

#include <QDir>

namespace tw {
namespace {

using Status = ConversionResult::Status;

class Converter {
    Q_DECLARE_TR_FUNCTIONS(Converter)

public:
    Converter(const ConversionPlan& plan, const GameCatalog& games) : m_plan(plan), m_games(games) {
        for (const ConversionTask& task : plan.tasks)
            protect(task.inputs);
        for (const ConversionTask& task : plan.tasks)
            if (!task.isBundle)
                m_taskOfInput.insert(formats::realPathOf(task.inputs.first()), &task);
    }

    ConversionResult run(const ConversionTask& task) {
        ConversionResult result{.input = task.inputs.first()};
        if (task.inputs.size() > 1)
            result.input = tr("%1 and %2 more").arg(result.input).arg(task.inputs.size() - 1);
        try {
            stopIfCancelled();
            convertTask(task, result);
            result.status = Status::Converted;
        } catch (const formats::Cancelled&) {
            result.status = Status::Cancelled;
        } catch (const FileError& error) {
            result.status = task.wasFound && dynamic_cast<const NotALevel*>(&error) ? Status::Skipped : Status::Failed;
            result.problem = error.text();
        } catch (const std::bad_alloc&) {
            result.status = Status::Failed;
            result.problem = FileError(result.input, tr("there is not enough memory")).text();
        }
        result.warnings.removeDuplicates();
        result.leftOut.removeDuplicates();
        result.sideFiles.removeDuplicates();
        return result;
    }

private:
    void stopIfCancelled() const {
        if (const auto* cancelled = m_plan.request.write.files.cancelled; cancelled && *cancelled)
            throw formats::Cancelled();
    }

    void protect(const QStringList& inputs) {
        const std::scoped_lock lock(m_mutex);
        for (const QString& input : inputs)
            if (!m_protectedNames.contains(input))
                m_inputs.insert(formats::realPathOf(*m_protectedNames.insert(input)));
    }

    /// Before any file is replaced, since one level's picture may have the name of another's tileset.
    void protectImages() {
        const auto look = [this](size_t index) {
            try {
                for (const LoadedLevel& loaded : readAll(m_plan.tasks[index]))
                    for (const QString& image : imagePathsOf(loaded.level))
                        protect({image});
            } catch (const FileError&) { // Its own task reports these.
            } catch (const formats::Cancelled&) {
            }
        };
        forEachInParallel(m_plan.tasks.size(), look, m_plan.request.jobs);
    }

    /// The plan knows the levels' own files. This also covers those that go with them, and the tilesets read.
    void claim(const QString& path) {
        if (m_plan.format == PngFormat && m_plan.tasks.size() > 1 && QFileInfo::exists(path))
            std::call_once(m_protectsImages, [this] { protectImages(); });
        const QString identity = formats::realPathOf(path);
        const std::scoped_lock lock(m_mutex);
        if (m_inputs.contains(identity))
            throw FileError(path, tr("is an input, and is never overwritten"));
        if (m_claimed.contains(identity))
            throw FileError(path, tr("would be written twice"));
        m_claimed.insert(identity);
    }

    bool mayKeepBytes(const ConversionTask& task) const {
        return task.inputs.size() == 1 && !m_plan.request.writesAfresh;
    }

    /// The first level of a file has its original, if the output is to keep those bytes.
    std::vector<LoadedLevel> readAll(const ConversionTask& task) {
        std::vector<std::vector<LoadedLevel>> files(task.inputs.size());
        const auto read = [&](size_t index) {
            stopIfCancelled();
            const QString& input = task.inputs[qsizetype(index)];
            try {
                const Original file = Original::read(input);
                files[index] = readInput(file, m_plan.request, m_games, &m_linked);
                LoadedLevel& first = files[index].front();
                first.original = mayKeepBytes(task) && first.format == m_plan.format ? file : Original();
            } catch (const NotALevel&) {
                if (!task.wasFound || files.size() == 1)
                    throw;
            }
            const bool needsName = task.isBundle && m_plan.format == LdtkFormat && files[index].size() == 1;
            if (needsName && files[index].front().level.name.isEmpty())
                files[index].front().level.name = stemOf(input);
        };
        forEachInParallel(files.size(), read, m_plan.request.jobs);
        std::vector<LoadedLevel> levels;
        for (std::vector<LoadedLevel>& file : files)
            std::ranges::move(file, std::back_inserter(levels));
        return levels;
    }

    /// The file that the batch makes of `path`, where it makes just one. Otherwise `path` itself.
    QString convertedFileOf(const QString& path) {
        const ConversionTask* task = m_taskOfInput.value(formats::realPathOf(path));
        if (!task)
            return path;
        std::unique_lock lock(m_mutex);
        if (!m_becomesOneFile.contains(task)) {
            lock.unlock();
            const bool isOne = task->isLinkedFile || holdsOneLevel(task->inputs.first());
            lock.lock();
            m_becomesOneFile.insert(task, isOne);
        }
        return m_becomesOneFile[task] ? QDir::cleanPath(QFileInfo(task->output).absoluteFilePath()) : path;
    }

    bool holdsOneLevel(const QString& path) {
        try {
            return readInput(Original::read(path), m_plan.request, m_games, &m_linked).size() == 1;
        } catch (const FileError&) { // Its own task reports it.
            return false;
        }
    }

    void convertTask(const ConversionTask& task, ConversionResult& result) {
        WriteOptions options = m_plan.request.write;
        options.files.claim = [this](const QString& path) { claim(path); };
        const auto note = [&result](const Written& written) {
            result.outputs.append(written.files.first());
            result.sideFiles += written.files.sliced(1);
            result.leftOut += written.leftOut;
        };
        if (task.isLinkedFile) {
            const Original file = Original::read(task.inputs.first());
            options.original = mayKeepBytes(task) ? file : Original();
            return note(convertLinkedFile(file, task.output, options));
        }

        const std::vector<LoadedLevel> loaded = readAll(task);
        std::vector<Level> levels;
        for (const LoadedLevel& each : loaded) {
            result.warnings += each.warnings;
            result.parts += each.parts;
            levels.push_back(each.level);
        }
        protect(result.parts);
        if (mayKeepBytes(task) && loaded.size() == 1)
            options.packedLayers = loaded.front().packedLayers;
        if (!loaded.empty())
            options.original = loaded.front().original;
        for (Level& level : levels) {
            result.parts += imagePathsOf(level).values();
            redirectFileLinks(level, [&](const QString& path) {
                result.hasLinks = true;
                return convertedFileOf(path);
            });
        }
        if (task.isBundle)
            return note(writeLevels(levels, task.output, m_plan.format, options));
        const QStringList outputs = outputsOf(task, loaded);
        std::vector<Written> written(levels.size());
        const auto write = [&](size_t index) {
            written[index] = writeLevel(levels[index], outputs[qsizetype(index)], m_plan.format, options);
        };
        forEachInParallel(levels.size(), write, m_plan.request.jobs);
        std::ranges::for_each(written, note);
    }

    const ConversionPlan& m_plan;
    const GameCatalog& m_games;
    LinkedFiles m_linked;
    std::once_flag m_protectsImages;
    std::mutex m_mutex;
    QSet<QString> m_protectedNames;
    QSet<QString> m_inputs;
    QSet<QString> m_claimed;
    QHash<QString, const ConversionTask*> m_taskOfInput;
    QHash<const ConversionTask*, bool> m_becomesOneFile;
};

} // namespace

std::vector<LoadedLevel> readInput(const Original& file, const ConversionRequest& request, const GameCatalog& games,
                                   LinkedFiles* linked) {
    const QString& path = file.path();
    refuseUnreadable(path, allFormats());
    ReadOptions options = request.read;
    options.linked = linked;
    if (request.game.endsWith(u".json"))
        options.game = games.load(request.game);
    else if (!request.game.isEmpty())
        options.game = games.find(request.game, QFileInfo(path).absolutePath());
    if (!request.game.isEmpty() && !options.game)
        options.game = games.find(request.game, QDir::currentPath());
    if (!request.game.isEmpty() && !options.game)
        throw FileError(path, Converter::tr("there is no game “%1”; those built in are %2")
                                  .arg(request.game, GameCatalog::builtInIds().join(", ")));
    return readLevels(file.bytes(), path, games, options);
}

std::vector<ConversionResult> convert(const ConversionPlan& plan, const GameCatalog& games,
                                      const ConversionProgress& progress, const std::function<bool(size_t)>& only) {
    Converter converter(plan, games);
    std::vector<ConversionResult> results(plan.tasks.size());
    std::mutex reporting;
    const auto run = [&](size_t index) {
        if (only && !only(index))
            return;
        results[index] = converter.run(plan.tasks[index]);
        const std::scoped_lock lock(reporting);
        if (progress)
            progress(index, results[index]);
    };
    forEachInParallel(results.size(), run, plan.request.jobs);
    return results;
}

QString summaryOf(std::span<const ConversionResult> results) {
    const auto count = [results](Status status) {
        return std::ranges::count(results, status, &ConversionResult::status);
    };
    QStringList parts{Converter::tr("%1 converted").arg(count(Status::Converted))};
    if (count(Status::Failed) > 0)
        parts.append(Converter::tr("%1 failed").arg(count(Status::Failed)));
    if (count(Status::Skipped) > 0)
        parts.append(Converter::tr("%1 skipped (no level)").arg(count(Status::Skipped)));
    if (count(Status::Cancelled) > 0)
        parts.append(Converter::tr("%1 cancelled").arg(count(Status::Cancelled)));
    return parts.join(", ");
}

} // namespace tw
