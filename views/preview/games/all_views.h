#pragma once

#include "views/preview/stage/game_view.h"

namespace tw {

/// The view of the game that the playback holds.
std::unique_ptr<GameView> makeGameView(Playback& playback);

// Each is defined in the folder or file of its game.
std::unique_ptr<GameView> makeDefenseView(Playback& playback);
std::unique_ptr<GameView> makeDigView(Playback& playback);
std::unique_ptr<GameView> makeFactoryView(Playback& playback);
std::unique_ptr<GameView> makeLawnView(Playback& playback);
std::unique_ptr<GameView> makeTanksView(Playback& playback);

} // namespace tw
