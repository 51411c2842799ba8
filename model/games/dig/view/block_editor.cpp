#include "model/games/dig/view/block_editor.h"

namespace tw::sim::dig {

int64_t BlockEditor::spare(BlockKind kind) const {
    return game().usableStock()[size_t(kind)] - costOf(m_draft.lines())[size_t(kind)];
}

void BlockEditor::add(BlockKind kind) {
    if (spare(kind) > 0)
        m_draft.insert(m_draft.selected() + 1, Draft::linesOf(kind, game().plan().minRepeats));
}

void BlockEditor::offer(BlockKind kind, Spot pixel, bool dropped) {
    if (spare(kind) <= 0)
        return;
    m_held = Draft::linesOf(kind, game().plan().minRepeats);
    drag(pixel);
    if (dropped)
        release();
}

bool BlockEditor::keyDown(const KeyPress& pressed) {
    if (const auto* look = std::ranges::find(BlockLooks, pressed.key, &BlockLook::key); look != BlockLooks.end()) {
        add(look->kind);
        return true;
    }
    if (m_draft.selected() < 0 || !m_held.empty())
        return false;
    switch (pressed.key) {
    case Key::Up:
    case Key::Down:
        if (const int way = pressed.key == Key::Up ? -1 : 1; pressed.shift)
            m_draft.shift(way);
        else
            m_draft.select(m_draft.selected() + way);
        break;
    case Key::Left: adjust(-1); break;
    case Key::Right: adjust(1); break;
    case Key::Delete:
    case Key::Backspace: m_draft.take(m_draft.selected()); break;
    case Key::Enter: run(); break;
    default: return false;
    }
    return true;
}

void BlockEditor::press(Spot pixel) {
    const BlockLine line{lineAt(pixel), m_size.x};
    m_draft.select(line.index);
    if (line.index >= m_draft.size())
        return;
    const std::vector<BlockButton> buttons = buttonsOf(m_draft.lines()[line.index]);
    for (size_t place = 0; place < buttons.size(); ++place)
        if (line.button(place).contains(pixel))
            return use(buttons[place]);
    m_pressedAt = pixel;
}

void BlockEditor::use(const BlockButton& button) {
    if (button.aim)
        m_draft.aim(m_draft.selected(), *button.aim);
    else if (button.moreRepeats != 0)
        adjust(button.moreRepeats);
    else
        m_draft.take(m_draft.selected());
}

void BlockEditor::drag(Spot pixel) {
    constexpr double shortestDrag = 10;
    if (m_pressedAt && m_draft.size() > 0 && (pixel - *m_pressedAt).steps() >= shortestDrag) {
        m_pressedAt.reset();
        m_held = m_draft.take(m_draft.selected());
    }
    m_landing.reset();
    if (!m_held.empty() && Area({}, m_size).grown({20, 10}, {20, 20}).contains(pixel))
        m_landing = std::clamp(lineAt(pixel), 0, m_draft.size());
}

void BlockEditor::release() {
    if (m_landing)
        m_draft.insert(std::min(*m_landing, m_draft.size()), m_held);
    m_pressedAt.reset();
    m_held.clear();
    m_landing.reset();
}

void BlockEditor::click(int button) {
    if (status().buttons[button].isPrimary)
        run();
    else
        m_draft = {};
}

void BlockEditor::run() {
    const Program program = m_draft.runnable();
    if (program.empty() || !m_shell.clock().takesInput())
        return;
    // One that will be refused stays, to be mended.
    const bool willStart = !game().state().isIdle() || game().refusalToStart(program) == Refusal::None;
    m_shell.give({.action = RunProgram, .detail = textOf(program)});
    m_shell.resume();
    if (willStart)
        m_draft = {};
    m_onRun();
}

int BlockEditor::litLine() const {
    if (const std::optional<Stride>& stride = game().state().stride; stride && showsRun())
        return stride->block;
    return m_held.empty() ? m_draft.selected() : -1;
}

Panel::Status BlockEditor::status() const {
    const Words& words = m_shell.words();
    const BlockLine busiest{m_landing.value_or(litLine())};
    const int lines = showsRun() ? int(game().state().running.size()) : m_draft.size();
    const bool canRun = m_shell.clock().takesInput() && !m_draft.runnable().empty();
    return {
        .name = words.say("Program"),
        .help = words.say("Drag blocks in, around and out.\nU, D, L, R, J and O add a step, a jump or a loop.\nUp and "
                          "Down select; with Shift they move the block.\nLeft and Right turn a jump or change a loop's "
                          "count.\nDelete removes, and Enter runs."),
        .content = textOf(m_draft.lines()),
        .leastSize = Spot(220, (lines + 1) * BlockLine::Height + 2 * BlockLine::Margin),
        .takesInput = true,
        .isDragging = !m_held.empty(),
        .busiest = Area(0, busiest.top(), 1, BlockLine::Height).grown(BlockLine::Height / 2.0),
        .buttons = {{words.say("Clear"), words.say("Put the program's blocks back in the stock"), m_draft.size() > 0},
                    {words.say("Run"), words.say("Pay for the program and run it (Enter)"), canRun, true}}};
}

DrawList BlockEditor::paint(const Theme& theme, const Area& visible, bool hasFocus) const {
    Program lines = showsRun() ? game().state().running : m_draft.lines();
    const int landing = std::min(m_landing.value_or(0), int(lines.size()));
    const int ghosts = m_landing ? int(m_held.size()) : 0;
    lines.insert(lines.begin() + landing, m_held.begin(), m_held.begin() + ghosts);

    DrawList list;
    const Area whole({}, m_size);
    list.add(draw::Box{whole.grown(-0.5), theme.field, 9, {hasFocus || m_landing ? theme.accent : theme.border, 1}});
    if (lines.empty())
        list.add(draw::Text{whole.grown({-12, 0}, {-12, 0}),
                            m_shell.words().say("Drag blocks here, or type U, D, L, R, J (jump) and O (loop)"),
                            theme.font(1), theme.muted, draw::Text::Layout::Wrapped});
    int depth = 0;
    for (BlockLine line{0, m_size.x};
         line.index < int(lines.size()) && line.top() < visible.end().y + BlockLine::Height; ++line.index) {
        const Block& block = lines[line.index];
        const bool isGhost = line.index >= landing && line.index < landing + ghosts;
        if (block.role == Block::Role::LoopEnd)
            --depth;
        list.setOpacity(isGhost || (showsRun() && line.index != litLine()) ? 0.45 : 1);
        line.paintBlock(list, block, depth, line.index == litLine(), theme, m_shell.words());
        line.paintButtons(list, block, !showsRun(), theme);
        if (block.role == Block::Role::LoopStart)
            ++depth;
    }
    return list;
}

} // namespace tw::sim::dig
