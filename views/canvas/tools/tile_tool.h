#pragma once

#include "views/canvas/canvas_view.h"

namespace tw {

/// What the tools that paint cells share: the ghost, and capturing a stamp with the right button.
class TileTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(TileTool)

public:
    using Tool::Tool;

    void press(const Pointer& pointer) final;
    void move(const Pointer& pointer) final;
    void release(const Pointer& pointer) final;
    bool isUnderWay() const override { return m_start.has_value(); }
    void cancel() override;
    void paint(QPainter& painter) override;

protected:
    /// The left button went down; `m_start` is set.
    virtual void begin(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void end(const Pointer& /*pointer*/) {}
    /// Sets `m_ghost` and `m_outline` for what a click or the end of the drag would do.
    virtual void aim(const Pointer& pointer) = 0;
    virtual bool capturesWith(Qt::MouseButton button) const { return button == Qt::RightButton; }

    void apply(const QString& text, const Patch& patch);
    /// Whether there is anything to paint with. Tells the user if not.
    bool isLoaded() const;
    /// The stamp, or the terrain with its transitions, over `mask`.
    Patch fillPatch(const TileGrid& mask, QPoint origin) const;
    QRect blockOf(QPoint cell) const;
    /// The cells that the stamp covers with the pointer at `cell`.
    QRect dabAt(QPoint cell) const;
    /// The cells of a stroke. In a game they join by their sides, since a road or a wall must have no gaps.
    QList<QPoint> strokeBetween(QPoint from, QPoint to) const;
    /// The stamp put down at each of `cells` in turn.
    Patch dabsPatch(const QList<QPoint>& cells) const;
    /// The blocks from the drag's start to `cell`; a square with Shift.
    QRect draggedBox(const Pointer& pointer) const;

    std::optional<QPoint> m_start;
    Patch m_ghost;
    QRect m_outline;

private:
    void capture(const Pointer& pointer);
    void paintGhost(QPainter& painter);

    bool m_capturing = false;
};

} // namespace tw
