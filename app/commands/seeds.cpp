#include "app/commands/commands.h"

#include "app/commands/game_level.h"
#include "app/commands/interruptions.h"
#include "model/analysis/seed_search.h"
#include "model/design/regenerate.h"
#include "model/design/size_limits.h"

#include <QJsonArray>

namespace tw::cli {
namespace {

struct Seeds {
    Q_DECLARE_TR_FUNCTIONS(Seeds)
};

DifficultyRange rangeOption(const QCommandLineParser& arguments) {
    if (!arguments.isSet("difficulty"))
        return {};
    const QStringList ends = arguments.value("difficulty").split("..");
    bool hasLow = false, hasHigh = false;
    const DifficultyRange range{ends.first().toDouble(&hasLow), ends.last().toDouble(&hasHigh)};
    if (ends.size() != 2 || !hasLow || !hasHigh || !(range.low >= 0 && range.low <= range.high && range.high <= 1))
        throw UsageError(Seeds::tr("--difficulty takes LOW..HIGH between 0 and 1, such as 0.2..0.5."));
    return range;
}

Exit runSeeds(const QCommandLineParser& arguments) {
    SeedSearch search{.from = wholeOption(arguments, "from", 1, 0, 999'999'999'999'999),
                      .count = int(wholeOption(arguments, "count", 10, 1, 1'000'000)),
                      .range = rangeOption(arguments),
                      .threads = int(wholeOption(arguments, "jobs", 0, 1, 1024))};
    search.tries = wholeOption(arguments, "tries", std::max(100, 20 * search.count), 1, 1'000'000'000);
    const Level level = namedGameLevel(arguments);
    const QString source = arguments.positionalArguments().front();
    if (level.generator.steps.empty())
        throw FileError(source, Seeds::tr("has no generator, so every seed gives the same level"));
    if (const QString fault = faultOfNewSize(level.game, level.geometry.size, level.generator.steps); !fault.isEmpty())
        throw FileError(source, fault);
    const QDir folder(arguments.value("output"));
    if (arguments.isSet("output") && !folder.mkpath("."))
        throw FileError(folder.path(), Seeds::tr("cannot be made as a folder"));

    QJsonArray found;
    const qint64 next = searchSeeds(level, search, [&](const FoundSeed& fit) {
        QJsonObject entry{{"seed", fit.seed}, {"difficulty", fit.difficulty}};
        if (arguments.isSet("output")) {
            // The name is longer than the input's own, but a link could still lead there.
            const QString path =
                folder.filePath(QString("%1-%2.level.json").arg(stemOf(source), QString::number(fit.seed)));
            if (overwrites(path, source))
                throw FileError(path, Seeds::tr("is the input, and will not be overwritten"));
            const Interruptions interruptions;
            writeLevel(fit.level, path, LevelFormat, {});
            entry["file"] = path;
        }
        found.append(entry);
        if (!arguments.isSet("json"))
            printResult(Seeds::tr("seed %1: winnable, difficulty %2").arg(fit.seed).arg(fit.difficulty, 0, 'f', 2));
    });
    if (arguments.isSet("json"))
        printJson(QJsonObject{{"seeds", found}, {"next", next}});
    if (found.size() < search.count)
        printProblem(Seeds::tr("Found %1 of %2. Go on with --from %3.").arg(found.size()).arg(search.count).arg(next));
    return Exit::Done;
}

} // namespace

Command seedsCommand() {
    return {"seeds",
            Seeds::tr("Find generator seeds whose levels are proved winnable."),
            "LEVEL",
            {{"count", Seeds::tr("How many to find (10)."), "N"},
             {"difficulty", Seeds::tr("Keep only those whose bot estimate is in this range (0..1)."), "LOW..HIGH"},
             {"from", Seeds::tr("The first seed to try (1)."), "N"},
             {"tries", Seeds::tr("How many seeds to try at most. By default 20 for each one wanted, and at least 100."),
              "N"},
             {{"o", "output"}, Seeds::tr("Write the levels into this folder."), "FOLDER/"},
             {"jobs", Seeds::tr("How many seeds to try at once. By default, one a core."), "N"},
             textEncodingOption(),
             {"json", Seeds::tr("Report as JSON.")}},
            runSeeds};
}

} // namespace tw::cli
