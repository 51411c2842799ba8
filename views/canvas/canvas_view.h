#pragma once

#include "model/render/object_painter.h"
#include "views/canvas/chunk_cache.h"
#include "views/canvas/key_pointer.h"
#include "views/canvas/object_marks.h"
#include "views/canvas/tile_animator.h"
#include "views/canvas/tool.h"
#include "views/canvas/zoom_view.h"

namespace tw {

struct CanvasOptions {
    bool grid = true;
    bool snap = true;
    bool highlightLayer = false;
    bool wheelZooms = false;
    bool animate = true;
};

/// The view in which one document is edited.
class CanvasView : public ZoomView {
    Q_OBJECT

public:
    /// What others can lay over the level, from the bottom up.
    enum class Overlay { Beyond, Noise, Heat, Routes, Problems, HandMade, Differences, Selection };

    CanvasView(Document& document, Brush& brush, ImageStore& images, QWidget* parent = nullptr);
    ~CanvasView() override;

    Document& document() const { return m_document; }
    Brush& brush() const { return m_brush; }
    const CanvasOptions& options() const { return m_options; }
    void setOptions(const CanvasOptions& options);
    /// A null decoration takes the overlay away. `changed` bounds the cells whose look differs, where that is known.
    void setOverlay(Overlay overlay, Decoration decoration, const std::optional<QList<QRect>>& changed = {});

    /// None on a layer that no tool works on.
    const std::optional<ToolInfo>& currentTool() const { return m_toolInfo; }
    /// Also goes to a layer that the tool works on.
    void setTool(ToolInfo tool);
    /// Ends the stroke under way, as before an undo.
    void finishStroke();
    /// Drops what the tool is doing, or else the selection. False when there was neither.
    bool cancel();

    /// Scrolls to a cell and rings it, or takes the ring away.
    void pointOut(std::optional<QPoint> cell);
    QPoint viewportPointOf(QPoint cell) const;
    /// Whether the last frame was drawn in full.
    bool isSettled() const { return m_chunks.isSettled(); }
    KeyPointer& keyPointer() { return m_keyPointer; }

    // For the tools.
    const std::optional<Pointer>& pointer() const { return m_pointer; }
    Projection projection() const { return Projection(m_document.level().geometry); }
    PlacedLayer currentPlacement() const;
    LevelPainter& levelPainter() { return m_levelPainter; }
    ObjectPainter objectPainter();
    /// A line of the accent colour that keeps its width at any zoom.
    QPen accentPen(double width = 1.5) const;
    using ZoomView::setToolCursor;

signals:
    void toolChanged();
    void pointerMoved();
    void objectMenuWanted();
    void notice(const QString& text);

protected:
    QRectF contentArea() const override;
    QRectF openingArea() const override;
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void follow(const Change& change);
    void followBrush();
    void invalidateCells(const QList<QRect>& cells, QPointF offset, const QMarginsF& overhang);
    void updatePicture();
    void repaintAll();
    void showSelection(const std::optional<QList<QRect>>& changed);
    void makeTool();
    void dropDrag();
    void track(QPointF position, Qt::KeyboardModifiers modifiers, Qt::MouseButton button = Qt::NoButton);
    void hover(Qt::KeyboardModifiers modifiers);

    Document& m_document;
    Brush& m_brush;
    CanvasOptions m_options;
    ChunkCache m_chunks;
    LevelPainter m_levelPainter;
    ObjectMarks m_marks;
    TileAnimator m_animator{*this};
    KeyPointer m_keyPointer{*this};
    std::map<Overlay, Decoration> m_overlays;
    std::map<LayerKind, ToolInfo> m_chosen;
    std::unique_ptr<Tool> m_tool;
    std::optional<ToolInfo> m_toolInfo;
    std::optional<Pointer> m_pointer;
    QPointF m_pointerInViewport;
    Qt::MouseButton m_held = Qt::NoButton;
    std::optional<QPoint> m_pointedOut;
    double m_pixelRatio = 1;
    mutable std::optional<QRectF> m_content;
};

} // namespace tw
