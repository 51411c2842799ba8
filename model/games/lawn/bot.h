#pragma once

#include "model/sim/bot.h"

namespace tw::sim::lawn {

std::unique_ptr<Bot> makeBot(const Description& level, const BotSetup& setup);

} // namespace tw::sim::lawn
