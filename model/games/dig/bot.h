#pragma once

#include "model/sim/bot.h"

namespace tw::sim::dig {

std::unique_ptr<Bot> makeBot(const Description& level, const BotSetup& setup);

} // namespace tw::sim::dig
