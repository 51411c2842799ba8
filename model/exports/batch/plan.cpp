#include "model/exports/batch/conversion.h"
#include "model/exports/batch/natural_order.h"
#include "model/formats/art/sheets.h"
#include "model/formats/grid/csv_side_files.h"

#include <QDir>
#include <QDirIterator>

#include "model/formats/grid/grid_formats.h"
#include <set>

namespace tw {
namespace {

struct Planning {
    Q_DECLARE_TR_FUNCTIONS(Planning)
};

QString shown(const QString& path) {
    return QDir::toNativeSeparators(path);
}

bool namesLinkedFile(const QString& path) {
    return QStringList{"tsx", "tsj", "tx", "tj"}.contains(QFileInfo(path).suffix().toLower());
}

QString writableIds() {
    QStringList ids;
    for (const Format format : writableFormats())
        ids.append(format->id);
    return ids.join(", ");
}

/// By its name alone. Some stage formats have no ending, and their files are tiny.
bool mayHoldLevel(const QFileInfo& file) {
    constexpr qint64 largestWithoutEnding = 64 * 1024;
    if (!file.fileName().contains('.'))
        return file.size() <= largestWithoutEnding;
    const std::optional<Format> format = formatOfFileName(file.fileName());
    return format && format.value()->canRead() && !(format == CsvFormat && formats::isCsvSideFile(file.filePath()));
}

QStringList inputsUnder(const QString& folder, const ConversionRequest& request) {
    QStringList files = levelFilesUnder(folder, request.output);
    if (!request.earlierOutputs.isEmpty())
        files.removeIf([&](const QString& file) {
            return request.earlierOutputs.contains(formats::realPathOf(QDir(folder).filePath(file)));
        });
    return files;
}

/// A shell's wildcard brings side files along, and lists level10 before level2. Any other order is the user's own.
QStringList asWalkWouldGive(QStringList inputs) {
    constexpr qsizetype mostTyped = 3;
    const auto isBeforeInLocale = [](const QString& a, const QString& b) { return a.localeAwareCompare(b) < 0; };
    if (inputs.size() > mostTyped &&
        (std::ranges::is_sorted(inputs) || std::ranges::is_sorted(inputs, isBeforeInLocale)))
        std::ranges::sort(inputs, isNaturallyBefore);
    QSet<QString> sideFiles;
    for (const QString& input : std::as_const(inputs)) {
        try {
            if (formatOfFileName(input) == CsvFormat)
                for (const QString& path : QStringList(formats::CsvSideFiles(input).paths()))
                    sideFiles.insert(path);
        } catch (const FileError&) { // It is reported in its turn.
        }
    }
    inputs.removeIf([&sideFiles](const QString& input) { return sideFiles.contains(input); });
    return inputs;
}

void planIntoFolder(ConversionPlan& plan) {
    const QDir target(plan.request.output);
    const QString ending = plan.format->endings.first();
    const bool isTiled = plan.format == TmxFormat || plan.format == TmjFormat;
    for (const QString& input : std::as_const(plan.request.inputs)) {
        if (QFileInfo(input).isDir()) {
            for (const QString& file : inputsUnder(input, plan.request)) {
                const QString place = QDir::cleanPath(QFileInfo(file).path() + '/' + stemOf(file) + ending);
                plan.tasks.push_back(
                    {.inputs = {QDir(input).filePath(file)}, .output = target.filePath(place), .wasFound = true});
            }
        } else if (isTiled && namesLinkedFile(input)) {
            const QString linkedEnding = '.' + QFileInfo(input).suffix().toLower().chopped(1) + ending.back();
            plan.tasks.push_back(
                {.inputs = {input}, .output = target.filePath(stemOf(input) + linkedEnding), .isLinkedFile = true});
        } else {
            plan.tasks.push_back({.inputs = {input}, .output = target.filePath(stemOf(input) + ending)});
        }
    }
    QSet<std::pair<QString, QString>> seen; // A file that is named twice is converted once.
    std::erase_if(plan.tasks, [&seen](const ConversionTask& task) {
        const qsizetype before = seen.size();
        seen.insert({QFileInfo(task.inputs.first()).absoluteFilePath(), task.output});
        return seen.size() == before;
    });
}

void planIntoFile(ConversionPlan& plan) {
    const ConversionRequest& request = plan.request;
    ConversionTask task{.output = request.output, .isBundle = plan.format->holdsMany};
    for (const QString& input : request.inputs) {
        if (!QFileInfo(input).isDir()) {
            task.inputs.append(input);
            continue;
        }
        task.wasFound = true;
        for (const QString& file : inputsUnder(input, request))
            task.inputs.append(QDir(input).filePath(file));
    }
    if (!task.isBundle && (task.wasFound || task.inputs.size() > 1))
        throw ConversionError(
            Planning::tr("The format “%1” holds one level a file. To convert many, end -o in a slash and add --to %1.")
                .arg(plan.format->id));
    if (task.inputs.isEmpty())
        return;
    task.isLinkedFile =
        namesLinkedFile(request.output) ||
        (namesLinkedFile(task.inputs.first()) && request.output.endsWith(u".json") && plan.format == TmjFormat);
    plan.tasks.push_back(task);
}

/// What a task will write. That takes reading its input, which may hold many levels or none.
QStringList exactOutputs(const ConversionPlan& plan, const ConversionTask& task, const GameCatalog& games) {
    try {
        if (!task.isBundle && !task.isLinkedFile)
            return outputsOf(task, readInput(Original::read(task.inputs.first()), plan.request, games));
    } catch (const NotALevel&) {
        return {};
    } catch (const FileError&) { // It is reported in its turn.
    }
    return {task.output};
}

void refuseClashes(const ConversionPlan& plan, const GameCatalog& games) {
    // Only where one name starts with the stem of another can two tasks clash, so only those are read.
    std::multimap<QString, const ConversionTask*> names; // An input has no task.
    QSet<QString> inputs;
    for (const ConversionTask& task : plan.tasks) {
        names.emplace(formats::realPathOf(task.output), &task);
        for (const QString& input : task.inputs)
            names.emplace(*inputs.insert(formats::realPathOf(input)), nullptr);
    }
    std::set<const ConversionTask*> suspects;
    for (const auto& [name, task] : names) {
        if (!task)
            continue;
        const QString prefix = QFileInfo(name).path() + '/' + stemOf(name) + '-';
        const auto [first, last] = names.equal_range(name);
        if (std::next(first) != last)
            suspects.insert(task);
        const Format source = formatOfFileName(task->inputs.first()).value_or(JsFormat);
        if (source == TmxFormat || source == LevelFormat || source == CsvFormat)
            continue;
        for (auto other = names.lower_bound(prefix); other != names.end() && other->first.startsWith(prefix); ++other) {
            suspects.insert(task);
            suspects.insert(other->second);
        }
    }
    suspects.erase(nullptr);
    QHash<QString, QString> writers;
    for (const ConversionTask* task : suspects) {
        const QString input = task->inputs.first();
        for (const QString& output : exactOutputs(plan, *task, games)) {
            const QString identity = formats::realPathOf(output);
            if (inputs.contains(identity))
                throw ConversionError(Planning::tr("%1 is an input, and would be overwritten. Choose another output.")
                                          .arg(shown(output)));
            if (writers.contains(identity))
                throw ConversionError(Planning::tr("%1 and %2 would both be written to %3. Nothing was written.")
                                          .arg(shown(writers[identity]), shown(input), shown(output)));
            writers.insert(identity, input);
        }
    }
}

} // namespace

QStringList levelFilesUnder(const QString& folder, const QString& outputFolder) {
    const QDir root(folder);
    const QString inside =
        outputFolder.isEmpty()
            ? QString("/")
            : QDir(formats::realPathOf(folder)).relativeFilePath(formats::realPathOf(outputFolder)) + '/';
    QStringList found;
    for (QDirIterator walk(folder, QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
        const QFileInfo file = walk.nextFileInfo();
        const QString relative = root.relativeFilePath(file.absoluteFilePath());
        if (!relative.startsWith(inside) && mayHoldLevel(file))
            found.append(relative);
    }
    std::ranges::sort(found, isNaturallyBefore);
    return found;
}

QStringList outputsOf(const ConversionTask& task, std::span<const LoadedLevel> levels) {
    if (levels.size() == 1)
        return {task.output};
    const qsizetype ending = QFileInfo(task.output).fileName().size() - stemOf(task.output).size();
    QStringList outputs;
    QSet<QString> taken;
    for (const LoadedLevel& loaded : levels) {
        const QString number =
            QString::number(outputs.size() + 1).rightJustified(QString::number(levels.size()).size(), '0');
        QString name = loaded.level.name.isEmpty() ? number : formats::fileNamePart(loaded.level.name);
        while (taken.contains(name.toLower()))
            name += '-' + number;
        taken.insert(name.toLower());
        outputs.append(task.output.chopped(ending) + '-' + name + task.output.last(ending));
    }
    return outputs;
}

ConversionPlan planConversion(const ConversionRequest& request, const GameCatalog& games) {
    const bool isFolder = QDir::fromNativeSeparators(request.output).endsWith('/') || QFileInfo(request.output).isDir();
    std::optional<Format> format = request.format;
    if (!format && !isFolder)
        format = namesLinkedFile(request.output) ? TmxFormat : formatOfFileName(request.output, allFormats());
    if (!format)
        throw ConversionError((isFolder ? Planning::tr("%1 is a folder, so --to must name the format: %2.")
                                        : Planning::tr("The ending of %1 names no format. Add --to with one of %2."))
                                  .arg(shown(request.output), writableIds()));
    if (!format.value()->canWrite())
        throw ConversionError(Planning::tr("The format “%1” can only be read. These can be written: %2.")
                                  .arg(format.value()->id, writableIds()));

    ConversionPlan plan{request, *format};
    plan.request.inputs = asWalkWouldGive(request.inputs);
    if (isFolder)
        planIntoFolder(plan);
    else
        planIntoFile(plan);
    refuseClashes(plan, games);
    return plan;
}

} // namespace tw
