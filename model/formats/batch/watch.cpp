#include "model/formats/batch/watch.h"

#include <QDateTime>
#include <QFileInfo>

namespace tw {
namespace {

std::pair<qint64, qint64> stampOf(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? std::pair(file.lastModified().toMSecsSinceEpoch(), file.size()) : std::pair(0LL, -1LL);
}

} // namespace

std::vector<ConversionResult> ConversionWatch::convertChanged(const ConversionProgress& progress) {
    const ConversionPlan plan = planConversion(m_request, m_games);
    // Stamps are taken before reading, so that a change made meanwhile is seen next time.
    std::vector<bool> changed;
    for (const ConversionTask& task : plan.tasks) {
        Stamps& known = m_readFor[task.inputs.first()];
        Stamps now = known;
        for (const QString& input : task.inputs)
            now[input];
        for (auto& [path, stamp] : now)
            stamp = stampOf(path);
        changed.push_back(std::exchange(known, now) != now);
    }
    if (std::ranges::count(changed, true) == 0)
        return {};
    std::vector<ConversionResult> all =
        convert(plan, m_games, progress, [&changed](size_t task) { return bool(changed[task]); });
    std::vector<ConversionResult> done;
    for (size_t task = 0; task < all.size(); ++task) {
        if (!changed[task])
            continue;
        for (const QString& part : std::as_const(all[task].parts))
            m_readFor[plan.tasks[task].inputs.first()].try_emplace(part, stampOf(part));
        done.push_back(std::move(all[task]));
    }
    return done;
}

} // namespace tw
