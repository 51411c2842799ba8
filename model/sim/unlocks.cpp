#include "model/sim/unlocks.h"

namespace tw::sim {

Unlocks::Unlocks(const Description& level) {
    if (!level.tables.contains("tools"))
        return;
    for (const Row& row : level.table("tools")) {
        m_byName.emplace(row.name, int(m_tools.size()));
        m_tools.push_back({row.name, row.kind, int(row.values.whole("unlock")), row.listed});
    }
}

std::optional<int> Unlocks::find(std::string_view name) const {
    const auto found = m_byName.find(name);
    return found == m_byName.end() ? std::nullopt : std::optional(found->second);
}

Refusal Unlocks::refusalOf(int tool, int stage) const {
    if (!m_tools[tool].listed)
        return Refusal::NoSuchTool;
    return m_tools[tool].unlock > stage ? Refusal::Locked : Refusal::None;
}

Refusal Unlocks::refusalOf(std::string_view name, int stage) const {
    const std::optional<int> tool = find(name);
    return tool ? refusalOf(*tool, stage) : Refusal::NoSuchTool;
}

std::optional<int> Unlocks::nextAfter(int stage) const {
    std::optional<int> next;
    for (int tool = 0; tool < int(m_tools.size()); ++tool)
        if (refusalOf(tool, stage) == Refusal::Locked && (!next || m_tools[tool].unlock < m_tools[*next].unlock))
            next = tool;
    return next;
}

} // namespace tw::sim
