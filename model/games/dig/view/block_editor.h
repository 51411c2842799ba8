#pragma once

#include "model/games/dig/game.h"
#include "model/games/dig/view/block_look.h"
#include "model/games/dig/view/draft.h"
#include "model/present/shell.h"

namespace tw::sim::dig {

/// Edits a program as a column of blocks, by dragging or from the keyboard. While it is empty, it shows the run under
/// way.
class BlockEditor final : public Panel {
public:
    /// `onRun` is called when a program has been sent off.
    BlockEditor(Shell& shell, std::function<void()> onRun) : m_shell(shell), m_onRun(std::move(onRun)) {}

    const Draft& draft() const { return m_draft; }
    /// What is left of the stock once the draft is paid for.
    int64_t spare(BlockKind kind) const;
    /// After the selected line.
    void add(BlockKind kind);
    /// A block from the stock is held over `pixel`, or let go there.
    void offer(BlockKind kind, Spot pixel, bool dropped);
    /// True when the key was used.
    bool keyDown(const KeyPress& pressed);

    Status status() const override;
    DrawList paint(const Theme& theme, const Area& visible, bool hasFocus) const override;
    void press(Spot pixel) override;
    void drag(Spot pixel) override;
    void release() override;
    void click(int button) override;

private:
    const Game& game() const { return static_cast<const Game&>(m_shell.game()); }
    static int lineAt(Spot pixel) { return int(pixel.y - BlockLine::Margin) / BlockLine::Height; }
    void adjust(int by) { m_draft.adjust(m_draft.selected(), by, game().plan().minRepeats, game().plan().maxRepeats); }
    bool showsRun() const { return m_draft.size() == 0 && m_held.empty() && game().state().stride; }
    /// -1 for none.
    int litLine() const;
    void use(const BlockButton& button);
    void run();

    Shell& m_shell;
    std::function<void()> m_onRun;
    Draft m_draft;
    std::optional<Spot> m_pressedAt;
    Program m_held;               ///< What is being dragged.
    std::optional<int> m_landing; ///< The line where it would land.
};

} // namespace tw::sim::dig
