#include "model/present/presenter.h"

namespace tw::sim {

Camera& Presenter::camera() {
    const Spot cell(m_shell.description().look.cellSize);
    m_camera.frame(framing(), cell.y / cell.x);
    return m_camera;
}

void Presenter::chooseCard(const std::string& tool) {
    m_hand.tool = tool == m_hand.tool ? std::string() : tool;
    m_hand.picked = {};
}

void Presenter::dragCard(const std::string& tool, Spot /*panelPixel*/, bool dropped) {
    if (tool != m_hand.tool)
        chooseCard(tool);
    if (dropped)
        clickAtPointer();
}

bool Presenter::press(Spot place) {
    if (m_hand.tool.empty()) {
        m_hand.picked = pickAt(place);
        return false;
    }
    m_shell.give(inputAt(cellUnder(place)));
    return true;
}

void Presenter::cancel() {
    m_hand.tool.clear();
    m_hand.picked = {};
}

bool Presenter::keyDown(const KeyPress& pressed) {
    if (const int digit = int(pressed.key) - '0'; digit >= 0 && digit <= 9) {
        const size_t place = digit == 0 ? 9 : digit - 1;
        const std::vector<Card> offered = cards();
        // Only a click puts the card in hand down again.
        if (place < offered.size() && offered[place].tool != m_hand.tool)
            chooseCard(offered[place].tool);
    } else if (const std::optional<Direction> way = Arrows().directionOf(pressed.key)) {
        const Spot place = midpointOf(cellUnder(m_hand.pointer ? *m_hand.pointer + stepOf(*way) : framing().focus));
        if (framing().bounds.isEmpty() || mapArea().contains(place))
            hover(place);
    } else if (pressed.key == Key::Enter && m_hand.pointer) {
        clickAtPointer();
    } else if (pressed.key == Key::Backspace) {
        cancel();
    } else {
        return false;
    }
    return true;
}

std::optional<Input> Presenter::offer() const {
    if (m_hand.tool.empty() || !m_hand.pointer)
        return std::nullopt;
    return inputAt(cellUnder(*m_hand.pointer));
}

void Presenter::clickAtPointer() {
    if (!m_hand.pointer)
        return;
    press(*m_hand.pointer);
    release();
}

} // namespace tw::sim
