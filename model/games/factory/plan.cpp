#include "model/games/factory/plan.h"

namespace tw::sim::factory {

Plan::Plan(const Description& level)
    : terrain(level.terrain), itemSpacing(level.settings.length("itemSpacing")),
      tunnelReach(int(level.settings.whole("tunnelReach"))), hub(level.firstCellOf("hub")) {
    tools = readRows(level, "tools", [&level](const Row& row) {
        return ToolType{named<Kind>(KindNames, row.kind), row.values.ticks("seconds"),
                        row.values.has("speed") ? row.values.speed("speed") : level.settings.speed("beltSpeed")};
    });
    goals = readRows(level, "goals", [](const Row& row) {
        return Goal{Shape::fromKey(row.values.text("shape")).value_or(Shape()), row.values.whole("amount")};
    });
}

} // namespace tw::sim::factory
