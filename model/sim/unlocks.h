#pragma once

#include "model/sim/description.h"
#include "model/sim/input.h"

#include <optional>

namespace tw::sim {

/// Which tools a player may use at which stage. A tool's index is its row in the table `tools`.
class Unlocks {
public:
    struct Tool {
        std::string name;
        std::string kind;
        int unlock = 1;
        bool listed = true;
    };

    explicit Unlocks(const Description& level);

    const std::vector<Tool>& tools() const { return m_tools; }
    std::optional<int> find(std::string_view name) const;
    Refusal refusalOf(int tool, int stage) const;
    Refusal refusalOf(std::string_view name, int stage) const;
    bool allows(int tool, int stage) const { return refusalOf(tool, stage) == Refusal::None; }
    /// The tool that unlocks soonest after `stage`.
    std::optional<int> nextAfter(int stage) const;

private:
    std::vector<Tool> m_tools;
    std::map<std::string, int, std::less<>> m_byName;
};

} // namespace tw::sim
