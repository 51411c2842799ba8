#pragma once

#include "model/sim/bot.h"
#include "model/sim/referee.h"
#include "model/sim/rules.h"

namespace tw::sim::tanks {

extern const Rules rules;

// Its parts, each in the file of its name.
std::unique_ptr<Bot> makeBot(const Description& level, const BotSetup& setup);
extern const Referee referee;
extern const Presentation presentation;

} // namespace tw::sim::tanks
