#include "model/games/all_rules.h"

#include "model/games/defense/rules.h"
#include "model/games/dig/rules.h"
#include "model/games/factory/rules.h"
#include "model/games/lawn/rules.h"
#include "model/games/tanks/rules.h"

namespace tw {

const sim::Rules* rulesOf(std::string_view game) {
    for (const sim::Rules* rules :
         {&sim::defense::rules, &sim::dig::rules, &sim::factory::rules, &sim::lawn::rules, &sim::tanks::rules})
        if (rules->game == game)
            return rules;
    return nullptr;
}

} // namespace tw
