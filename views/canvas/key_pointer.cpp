#include "views/canvas/key_pointer.h"

#include "views/canvas/canvas_view.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QMouseEvent>

namespace tw {

QPoint directionOf(const QKeyEvent& key) {
    switch (key.key()) {
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    case Qt::Key_Up: return {0, -1};
    case Qt::Key_Down: return {0, 1};
    default: return {};
    }
}

KeyPointer::KeyPointer(CanvasView& canvas) : m_canvas(canvas) {
    canvas.installEventFilter(this);
}

void KeyPointer::setOn(bool on) {
    if (on) {
        m_canvas.setFocus();
        moveTo(m_canvas.pointer() ? m_canvas.pointer()->cell
                                  : m_canvas.projection().cellAt(m_canvas.visibleArea().center()),
               {});
    } else {
        hold(Qt::NoButton, {});
        m_cell.reset();
        m_canvas.pointOut({});
    }
    emit toggled();
}

bool KeyPointer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!isOn())
        return false;
    if (event->type() == QEvent::FocusOut)
        hold(Qt::NoButton, {});
    return (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) &&
           take(*static_cast<QKeyEvent*>(event));
}

bool KeyPointer::take(const QKeyEvent& key) {
    const bool isDown = key.type() == QEvent::KeyPress;
    const Qt::KeyboardModifiers modifiers = key.modifiers() & ~Qt::KeypadModifier;
    if (key.key() == Qt::Key_Space || key.key() == Qt::Key_Menu) {
        const Qt::MouseButton button = key.key() == Qt::Key_Space ? Qt::LeftButton : Qt::RightButton;
        if (!key.isAutoRepeat())
            hold(isDown ? button : Qt::NoButton, modifiers);
        return true;
    }
    // During a drag, Esc is the canvas's, which calls the drag off.
    if (key.key() == Qt::Key_Escape && isDown && m_held == Qt::NoButton) {
        setOn(false);
        return true;
    }
    const QPoint way = directionOf(key);
    if (isDown && !way.isNull())
        moveTo(*m_cell + way * m_canvas.brush().blockSide(), modifiers);
    return !way.isNull();
}

void KeyPointer::moveTo(QPoint cell, Qt::KeyboardModifiers modifiers) {
    const QRect map = m_canvas.document().level().geometry.paintable();
    m_cell = {qBound(map.left(), cell.x(), map.right()), qBound(map.top(), cell.y(), map.bottom())};
    m_canvas.pointOut(m_cell);
    send(QEvent::MouseMove, Qt::NoButton, modifiers);
}

void KeyPointer::hold(Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    const Qt::MouseButton released = m_held;
    m_held = Qt::NoButton;
    if (released != Qt::NoButton)
        send(QEvent::MouseButtonRelease, released, modifiers);
    m_held = button;
    if (button != Qt::NoButton)
        send(QEvent::MouseButtonPress, button, modifiers);
}

void KeyPointer::send(QEvent::Type type, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    const QPoint point = m_canvas.viewportPointOf(*m_cell);
    QMouseEvent event(type, point, m_canvas.viewport()->mapToGlobal(point), button, m_held, modifiers);
    QCoreApplication::sendEvent(m_canvas.viewport(), &event);
    m_canvas.pointOut(m_cell); // Again, since an edit takes the ring away.
}

} // namespace tw
