#include "model/present/display.h"

namespace tw::sim {

void Display::paintEvents(Easel& easel) const {
    const Event* refusal = nullptr;
    const Event* newStage = nullptr;
    for (const Event& event : m_shell.game().events()) {
        paintEvent(easel, event);
        if (event.kind == Event::Kind::Refused)
            refusal = &event;
        else if (event.kind == Event::Kind::StageBegan)
            newStage = &event;
    }
    if (newStage)
        announce(easel, *newStage);
    if (refusal)
        paintRefusal(easel, *refusal);
}

void Display::paintEvent(Easel& easel, const Event& event) const {
    const EffectStyle style = effectStyle();
    paintEffect(easel, event, style);
    paintNotice(easel, event, m_shell.game().unlocks(), style);
}

void Display::announce(Easel& easel, const Event& newStage) const {
    std::vector<std::string> unlocked;
    for (const Unlocks::Tool& tool : m_shell.game().unlocks().tools())
        if (tool.listed && tool.unlock == newStage.amount)
            unlocked.push_back(labelOf(tool.name));
    if (announcesStages() || !unlocked.empty())
        paintBanner(easel, newStage, stageName(newStage.amount), unlocked);
}

Readout Display::stageReadout(std::string label) const {
    const Simulation& game = m_shell.game();
    return {Picture::shared("flag"), std::move(label),
            game.lastStage() == 0 ? say("Sandbox") : words().share(game.stage(), game.lastStage())};
}

Readout Display::timeReadout() const {
    return {Picture::shared("clock"), say("Time"), clockOf(m_shell.game().tick())};
}

std::vector<Card> Display::toolCards(const std::function<void(int, Card&)>& complete) const {
    std::vector<Card> cards;
    for (int row = 0; row < int(m_shell.game().unlocks().tools().size()); ++row) {
        const Unlocks::Tool& tool = toolAt(row);
        if (!tool.listed)
            continue;
        cards.push_back({.tool = tool.name,
                         .art = art(tool.kind),
                         .label = labelOf(tool.name),
                         .help = words().helpOf(tool.kind),
                         .lock = tool.unlock > m_shell.game().stage() ? stageName(tool.unlock) : std::string()});
        complete(row, cards.back());
    }
    return cards;
}

} // namespace tw::sim
