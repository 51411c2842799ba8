#include "model/play/playable.h"

#include "model/pack/registry.h"
#include "model/play/description_of.h"
#include "model/play/value_checks.h"
#include "model/play/wording.h"

#include <set>

namespace tw {
namespace {

Problem problemOf(const sim::Finding& finding, const Level& level) {
    Place place{.setting = toQString(finding.setting),
                .table = toQString(finding.table),
                .row = finding.row,
                .column = toQString(finding.column)};
    if (finding.thing) {
        place.cell = toQPoint(finding.thing->cell);
        place.object = {finding.thing->id};
    }
    return {finding.gravity == sim::Gravity::Warning ? Severity::Warning : Severity::Error,
            Wording::of(finding.reason, level), std::move(place), finding.gravity == sim::Gravity::Fatal};
}

} // namespace

const sim::Rules* rulesOf(const Level& level) {
    return level.game && level.game->isBuiltIn() ? rulesOf(level.game->id.toStdString()) : nullptr;
}

Playable::Playable(const Level& level)
    : m_rules(rulesOf(level)), m_description(std::make_shared<const sim::Description>(descriptionOf(level))),
      m_problems(valueProblemsOf(level)),
      m_format1LandHash(m_description->terrain.beyond ? format1LandHash(level) : 0) {
    for (const sim::Finding& finding : m_rules->check(*m_description))
        m_problems.push_back(problemOf(finding, level));
    std::ranges::stable_sort(m_problems, std::greater(),
                             [](const Problem& problem) { return std::pair(problem.severity, problem.preventsPlay); });
}

uint64_t Playable::hash() const {
    return sim::Digest().add(*m_description).hash();
}

uint64_t Playable::format1Hash() const {
    sim::Description released = *m_description;
    released.terrain.beyondHash = m_format1LandHash;
    return sim::Digest().add(released).hash();
}

bool Playable::canStart() const {
    return std::ranges::none_of(m_problems, &Problem::preventsPlay);
}

std::unique_ptr<sim::Simulation> Playable::start(const sim::Start& how) const {
    Q_ASSERT(canStart());
    return m_rules->start(*m_description, how);
}

std::unique_ptr<sim::Bot> Playable::bot(const sim::BotSetup& setup) const {
    return m_rules->bot(*m_description, setup);
}

sim::Bots Playable::bots(sim::Skill skill, uint32_t seed) const {
    std::set<int> players;
    for (const sim::Thing* player : m_description->thingsOf("player"))
        players.insert(int(player->values.whole("number")));
    if (players.empty())
        players.insert(1);
    sim::Bots all;
    all.reserve(players.size());
    for (const int player : players)
        all.push_back(bot({skill, seed, player}));
    return all;
}

std::vector<Problem> problemsOf(const Level& level) {
    if (rulesOf(level))
        return Playable(level).problems();
    std::vector<Problem> problems = valueProblemsOf(level);
    std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
    return problems;
}

QList<QList<QPoint>> routesOf(const Level& level) {
    const sim::Rules* rules = rulesOf(level);
    if (!rules || !rules->routes)
        return {};
    QList<QList<QPoint>> routes;
    for (const sim::Route& route : rules->routes(descriptionOf(level)))
        std::ranges::transform(route, std::back_inserter(routes.emplace_back()), toQPoint);
    return routes;
}

} // namespace tw
