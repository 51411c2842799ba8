#include "views/preview/games/all_views.h"

namespace tw {

std::unique_ptr<GameView> makeGameView(Playback& playback) {
    using Maker = std::unique_ptr<GameView> (*)(Playback&);
    const std::map<std::string_view, Maker> makers{{"defense", makeDefenseView},
                                                   {"dig", makeDigView},
                                                   {"factory", makeFactoryView},
                                                   {"lawn", makeLawnView},
                                                   {"tanks", makeTanksView}};
    return makers.at(playback.playable().rules().game)(playback);
}

} // namespace tw
