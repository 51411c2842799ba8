#include "model/design/waves.h"

#include "model/level/game_keys.h"

#include <cmath>
#include <numeric>

namespace tw {
namespace {

/// Each enemy's name and life, in the table's order.
QList<std::pair<QString, double>> enemiesOf(const Level& level, const TableType& waves) {
    const TableType& type = enemiesTableOf(level, waves);
    QList<std::pair<QString, double>> enemies;
    for (const Properties& row : level.findTable(type.id)->rows)
        enemies.append({row[type.key].toText(), row[game_key::Life].isNumeric() ? row[game_key::Life].toNumber() : 1});
    return enemies;
}

} // namespace

const TableType* wavesTableOf(const Level& level) {
    const TableType* table = level.game ? findById(level.game->tables, game_key::Waves) : nullptr;
    const auto has = [table](QAnyStringView column) { return findById(table->columns, column) != nullptr; };
    const bool isUsual = table && std::ranges::all_of(std::array{game_key::Wave, game_key::Enemy, game_key::Count,
                                                                 game_key::Delay, game_key::Interval},
                                                      has);
    return isUsual && findById(table->columns, game_key::Enemy)->type == Field::Type::Row ? table : nullptr;
}

const TableType& enemiesTableOf(const Level& level, const TableType& waves) {
    return *findById(level.game->tables, findById(waves.columns, game_key::Enemy)->table);
}

QList<Properties> buildWaves(const Level& level, generate::WavePlan plan) {
    const TableType& table = *wavesTableOf(level);
    QList<std::pair<QString, double>> enemies = enemiesOf(level, table);
    // A game lists its ordinary enemy first, even where another has less life.
    if (!enemies.isEmpty())
        std::stable_sort(enemies.begin() + 1, enemies.end(),
                         [](const auto& a, const auto& b) { return a.second < b.second; });
    plan.kinds = int(enemies.size());
    QList<Properties> rows;
    for (const generate::WaveGroup& group : generate::planWaves(plan))
        rows.append(table.completedRow({{game_key::Wave, group.wave},
                                        {game_key::Enemy, enemies[group.kind].first},
                                        {game_key::Count, group.count},
                                        {game_key::Delay, group.delayTenths / 10.0},
                                        {game_key::Interval, group.intervalTenths / 10.0}}));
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
        spans.push_back({int(spans.size()), int(bounded(row[game_key::Wave], 1)), int(bounded(row[game_key::Lane], 0)),
                         int(bounded(row[game_key::Count], 1)), 0, bounded(row[game_key::Delay], 0),
                         bounded(row[game_key::Interval], 0), lifeOf.value(row[game_key::Enemy].toText(), 1)});
        if (row[game_key::Start].isNumeric()) {
            const double start = bounded(row[game_key::Start], 0);
            double& earliest = starts.try_emplace(spans.back().wave, start).first->second;
            earliest = std::min(earliest, start);
        }
    }
    std::ranges::stable_sort(spans, {}, &WaveSpan::wave);
    constexpr double breather = 5;
    double start = 0;
    double end = -breather;
    int wave = 0;
    for (WaveSpan& span : spans) {
        if (span.wave != wave) {
            wave = span.wave;
            start = starts.contains(wave) ? std::clamp(starts[wave], start, end + breather) : end + breather;
        }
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
