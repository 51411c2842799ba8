#include "model/play/pack_of.h"

#include "model/design/step_plan.h"
#include "model/play/description_of.h"
#include "model/sim/timeline.h"

namespace tw {

Pack packOf(const Level& level, const std::optional<Replay>& replay) {
    Pack pack{descriptionOf(level), landBeyond(level)};
    if (!replay)
        return pack;
    Pack::Run run{replay->start, replay->inputs, replay->origin ? replay->origin->lastTick : sim::DefaultLastTick};
    // Only a saved replay holds what was done in the pause after its last step.
    if (!replay->origin)
        std::erase_if(run.inputs, [](const sim::Input& input) { return input.tick >= sim::DefaultLastTick; });
    pack.run = std::move(run);
    return pack;
}

} // namespace tw
