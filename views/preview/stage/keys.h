#pragma once

#include "model/present/key.h"

#include <QKeyEvent>

namespace tw {

/// Chords and function keys stay the editor's, so that Undo, Save and F5 work from the preview too.
inline bool isPlayKey(const QKeyEvent& event) {
    return !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) &&
           (event.key() < Qt::Key_F1 || event.key() > Qt::Key_F35);
}

inline sim::Key gameKeyOf(int code) {
    switch (code) {
    case Qt::Key_Up: return sim::Key::Up;
    case Qt::Key_Right: return sim::Key::Right;
    case Qt::Key_Down: return sim::Key::Down;
    case Qt::Key_Left: return sim::Key::Left;
    case Qt::Key_Return:
    case Qt::Key_Enter: return sim::Key::Enter;
    case Qt::Key_Backspace: return sim::Key::Backspace;
    case Qt::Key_Delete: return sim::Key::Delete;
    default: return code <= Qt::Key_AsciiTilde ? sim::Key{code} : sim::Key{};
    }
}

inline sim::KeyPress keyPressOf(const QKeyEvent& event) {
    return {gameKeyOf(event.key()), event.modifiers().testFlag(Qt::ShiftModifier)};
}

} // namespace tw
