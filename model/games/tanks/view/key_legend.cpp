#include "model/games/tanks/view/key_legend.h"

#include "model/games/tanks/view/scene.h"

namespace tw::sim::tanks {
namespace {

constexpr double PlayerHeight = 122;

} // namespace

Panel::Status KeyLegend::status() const {
    return {.name = m_shell.words().say("Keys"),
            .help = m_shell.words().say(
                "Player 1 drives with W A S D and fires with J; player 2 with the arrows and Enter"),
            .leastSize = {0, 2 * PlayerHeight}};
}

DrawList KeyLegend::paint(const Theme& theme, const Area& /*visible*/, bool /*hasFocus*/) const {
    using enum draw::Font::Weight;
    const Words& words = m_shell.words();
    DrawList list;
    double top = 0;
    const auto addKey = [&](Spot corner, double width, const std::string& name) {
        const Area box(corner.x, top + corner.y, width, 25);
        list.add(draw::Box{{box.corner + Spot(0.5, 2.5), box.size}, theme.border, 6, {theme.border, 1}});
        list.add(draw::Box{{box.corner + Spot(0.5, 0.5), box.size}, theme.button, 6, {theme.border, 1}});
        list.add(draw::Text{box, name, theme.font(0.9, DemiBold), theme.text});
    };
    for (const Player& player : static_cast<const Game&>(m_shell.game()).state().players) {
        if (m_shell.onlyPlayer() != 0 && player.number != m_shell.onlyPlayer())
            continue;
        const bool isFirst = player.number == 1;
        list.add(draw::Icon{Picture::ofGame(m_shell.description().game, artOf(player)), {2, top + 4, 28, 28}});
        list.add(draw::Text{{38, top + 4, m_size.x - 38, 28},
                            words.say("Player %1", player.number),
                            theme.font(1, Bold),
                            theme.text,
                            draw::Text::Layout::LeftCutAtStart});
        addKey({30, 36}, 25, isFirst ? "W" : "↑");
        addKey({2, 66}, 25, isFirst ? "A" : "←");
        addKey({30, 66}, 25, isFirst ? "S" : "↓");
        addKey({58, 66}, 25, isFirst ? "D" : "→");
        addKey({96, 66}, 46, isFirst ? "J" : words.say("Enter"));
        list.add(draw::Text{{2, top + 95, 81, 14}, words.say("Drive"), theme.font(0.8), theme.muted});
        list.add(draw::Text{{96, top + 95, 46, 14}, words.say("Fire"), theme.font(0.8), theme.muted});
        top += PlayerHeight;
    }
    return list;
}

} // namespace tw::sim::tanks
