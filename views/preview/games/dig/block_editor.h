#pragma once

#include "views/preview/games/dig/draft.h"

#include <QWidget>

namespace tw {

/// Edits a Dig program as a column of blocks, by dragging or from the keyboard.
class BlockEditor : public QWidget {
    Q_OBJECT

public:
    static constexpr int LineHeight = 28;

    BlockEditor();

    const Draft& draft() const { return m_draft; }
    void setLimits(const sim::dig::BlockCounts& stock, int fewestRepeats, int mostRepeats);
    /// What is left of the stock once the draft is paid for.
    int64_t spare(sim::dig::BlockKind kind) const;
    /// While the draft is empty, shows the run under way with its line lit.
    void showRun(const Draft::Program& program, int line);

    /// After the selected line.
    void add(sim::dig::BlockKind kind);
    /// A block from the stock is held over `position`, or let go there.
    void offer(sim::dig::BlockKind kind, QPoint position, bool dropped);
    void clear();
    /// True when the key was used.
    bool useKey(const QKeyEvent& key);

signals:
    void edited();
    void runRequested();
    /// For the scroll area around it.
    void lineShown(int y);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Draft::Program newBlock(sim::dig::BlockKind kind) const;
    void hold(QPoint position);
    void drop();
    void finishEdit();
    /// The small buttons at the right of a line, counted from the right.
    QRect buttonOf(int line, int place) const;
    void clickButton(int line, int place);
    void paintLine(QPainter& painter, const sim::dig::Block& block, int line, int depth, bool isLit) const;
    void paintButtons(QPainter& painter, const sim::dig::Block& block, int line) const;

    Draft m_draft;
    sim::dig::BlockCounts m_stock{};
    int m_fewestRepeats = 2;
    int m_mostRepeats = 2;
    Draft::Program m_running;
    int m_runningLine = -1;
    std::optional<QPoint> m_pressedAt;
    Draft::Program m_held;        ///< What is being dragged.
    std::optional<int> m_landing; ///< The line where it would land.
};

} // namespace tw
