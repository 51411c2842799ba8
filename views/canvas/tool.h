#pragma once

#include "model/edit/brush.h"

#include <QKeySequence>
#include <QPainter>

class QKeyEvent;

namespace tw {

class CanvasView;

struct Pointer {
    QPointF scene; ///< In the current layer, whose offset is taken off.
    QPoint cell;
    Qt::KeyboardModifiers modifiers;
    Qt::MouseButton button = Qt::NoButton; ///< The one that went down or up.

    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool control() const { return modifiers.testFlag(Qt::ControlModifier); }
};

/// Turns the pointer's moves on one canvas into edits. A drag makes drafts, and its end commits them.
class Tool {
public:
    explicit Tool(CanvasView& view);
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    virtual void press(const Pointer& pointer) = 0;
    /// Also comes with the pointer at rest, when the keys, the brush or the view have changed.
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& pointer) = 0;
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    virtual bool key(const QKeyEvent& /*event*/) { return false; }
    virtual bool isUnderWay() const = 0;
    /// Forgets what is under way; the canvas rolls back the draft.
    virtual void cancel() = 0;
    /// Paints the ghost and handles, in the coordinates of `Pointer::scene`.
    virtual void paint(QPainter& painter) = 0;

protected:
    const Level& level() const { return m_document.level(); }
    /// Whether the current layer can be changed. Tells the user why not.
    bool mayEdit() const;

    CanvasView& m_view;
    Document& m_document;
    Brush& m_brush;
};

/// All that the canvas and the window know of a tool.
struct ToolInfo {
    LayerKind layerKind;
    QString icon;
    QString label;
    QKeySequence key;
    QString hint;
    std::function<std::unique_ptr<Tool>(CanvasView&)> make;
    bool paintsStamps = false;   ///< It stays the current tool when a stamp is picked.
    bool paintsTerrains = false; ///< Likewise for a terrain.
    bool suitsTemplates = false; ///< It also works in a template's tab.

    /// Names its command, under which the user's keys are stored.
    QString id() const { return (layerKind == LayerKind::Tiles ? "tile." : "object.") + icon; }
    bool operator==(const ToolInfo& other) const { return id() == other.id(); }
};

template <typename Kind, typename... Arguments>
auto makerOf(Arguments... arguments) {
    return [=](CanvasView& view) -> std::unique_ptr<Tool> { return std::make_unique<Kind>(view, arguments...); };
}

} // namespace tw
