#pragma once

#include <QEvent>
#include <QObject>
#include <QPoint>

#include <optional>

class QKeyEvent;

namespace tw {

class CanvasView;

/// One step in the direction of an arrow key. Null for any other key.
QPoint directionOf(const QKeyEvent& key);

/// Lets every tool be used with no mouse: the arrows move the pointer from cell to cell, Space is its left button and
/// the Menu key its right one. The canvas gets ordinary mouse events.
class KeyPointer : public QObject {
    Q_OBJECT

public:
    explicit KeyPointer(CanvasView& canvas);

    bool isOn() const { return m_cell.has_value(); }
    /// Starts where the mouse is, or else in the middle of the view.
    void setOn(bool on);

signals:
    void toggled();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool take(const QKeyEvent& key);
    void moveTo(QPoint cell, Qt::KeyboardModifiers modifiers);
    void hold(Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void send(QEvent::Type type, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);

    CanvasView& m_canvas;
    std::optional<QPoint> m_cell;
    Qt::MouseButton m_held = Qt::NoButton;
};

} // namespace tw
