#include "model/design/waves.h"

#include "model/generate/wave_plan.h"

#include <cmath>
#include <numeric>

namespace tw {
namespace {

/// Each enemy's name and life, in the table's order.
QList<std::pair<QString, double>> enemiesOf(const Level& level, const TableType& waves) {
    const TableType& type = *findById(level.game->tables, findById(waves.columns, "enemy")->table);
    QList<std::pair<QString, double>> enemies;
    for (const Properties& row : level.findTable(type.id)->rows)
        enemies.append({row[type.key].toText(), row["life"].isNumeric() ? row["life"].toNumber() : 1});
    return enemies;
}

} // namespace

const TableType* wavesTableOf(const Level& level) {
    const TableType* table = level.game ? findById(level.game->tables, "waves") : nullptr;
    const auto has = [table](const char* column) { return findById(table->columns, column) != nullptr; };
    const bool isUsual = table && std::ranges::all_of(std::array{"wave", "enemy", "count", "delay", "interval"}, has);
    return isUsual && findById(table->columns, "enemy")->type == Field::Type::Row ? table : nullptr;
}

QList<Properties> buildWaves(const Level& level, const Properties& step, uint32_t seed) {
    const TableType& table = *wavesTableOf(level);
    QList<std::pair<QString, double>> enemies = enemiesOf(level, table);
    // A game lists its ordinary enemy first, even where another has less life.
    if (!enemies.isEmpty())
        std::stable_sort(enemies.begin() + 1, enemies.end(),
                         [](const auto& a, const auto& b) { return a.second < b.second; });
    const auto scaled = [&step](const char* key, int factor) {
        return int(std::lround(step[key].toNumber() * factor));
    };
    const QStringList curves{"steady", "late", "early", "surges"};
    QList<Properties> rows;
    for (const generate::WaveGroup& group :
         generate::planWaves({scaled("waves", 1), scaled("enemies", 1), scaled("growth", 100),
                              generate::Curve(std::max<qsizetype>(0, curves.indexOf(step["curve"].toText()))),
                              scaled("firstDelay", 10), scaled("interval", 10), int(enemies.size()), seed}))
        rows.append(table.completedRow({{"wave", group.wave},
                                        {"enemy", enemies[group.kind].first},
                                        {"count", group.count},
                                        {"delay", group.delayTenths / 10.0},
                                        {"interval", group.intervalTenths / 10.0}}));
    return rows;
}

std::vector<WaveSpan> waveSpans(const Level& level) {
    const TableType* table = wavesTableOf(level);
    if (!table)
        return {};
    const QList<std::pair<QString, double>> enemies = enemiesOf(level, *table);
    const QHash<QString, double> lifeOf(enemies.begin(), enemies.end());
    const auto bounded = [](const Value& value, double low) { return qBound(low, value.toNumber(), 1e6); };
    std::vector<WaveSpan> spans;
    std::map<int, double> starts;
    for (const Properties& row : level.findTable(table->id)->rows) {
        spans.push_back({int(spans.size()), int(bounded(row["wave"], 1)), int(bounded(row["lane"], 0)),
                         int(bounded(row["count"], 1)), 0, bounded(row["delay"], 0), bounded(row["interval"], 0),
                         lifeOf.value(row["enemy"].toText(), 1)});
        if (const double start = bounded(row["start"], 0); row["start"].isNumeric())
            starts[spans.back().wave] = std::min(start, starts.emplace(spans.back().wave, start).first->second);
    }
    std::ranges::stable_sort(spans, {}, &WaveSpan::wave);
    constexpr double breather = 5;
    double start = 0;
    double end = -breather;
    for (int wave = 0; WaveSpan & span : spans) {
        if (std::exchange(wave, span.wave) != span.wave)
            start = starts.contains(wave) ? std::clamp(starts[wave], start, end + breather) : end + breather;
        span.waveStart = start;
        span.first += start;
        end = std::max(end, span.last());
    }
    return spans;
}

std::vector<double> lifePerSecond(const std::vector<WaveSpan>& spans, double seconds, int samples) {
    // Each row is a steady stream for as long as it lasts, summed through the changes at its two ends.
    constexpr double shortest = 3;
    const double step = seconds / samples;
    std::vector<double> rates(samples + 2);
    const auto change = [&](double time, double by) {
        const double at = std::clamp(time / step, 0.0, double(samples));
        rates[size_t(at)] += by * (1 - (at - std::floor(at)));
        rates[size_t(at) + 1] += by * (at - std::floor(at));
    };
    for (const WaveSpan& span : spans) {
        const double length = std::max(shortest, span.interval * span.count);
        change(span.first, span.life * span.count / length);
        change(span.first + length, -span.life * span.count / length);
    }
    std::partial_sum(rates.begin(), rates.end(), rates.begin());
    rates.resize(samples);
    return rates;
}

} // namespace tw
