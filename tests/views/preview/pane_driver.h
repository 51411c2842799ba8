#pragma once

#include "tests/support/games.h"
#include "tests/support/stage_position.h"
#include "tests/support/suite.h"
#include "views/preview/preview_pane.h"

#include <QAbstractButton>

namespace tw::test {

/// A preview pane in a window, paused at tick 0, and worked with real mouse and key events.
class PaneDriver {
public:
    explicit PaneDriver(const Level& level) {
        pane.resize(800, 560);
        pane.show();
        pane.play(level);
        playback.pause();
        QApplication::setActiveWindow(&pane);
        QApplication::processEvents();
    }

    /// The visible control whose accessible name starts so.
    template <typename Widget = QAbstractButton>
    Widget* control(const QString& name) const {
        QApplication::processEvents();
        for (Widget* widget : pane.findChildren<Widget*>())
            if (widget->isVisible() && widget->accessibleName().startsWith(name))
                return widget;
        qFatal("No control is called %s", qPrintable(name));
    }

    void press(const QString& button) const { QTest::mouseClick(control(button), Qt::LeftButton); }
    void click(QPointF place) const {
        QTest::mouseClick(pane.stage(), Qt::LeftButton, {}, test::stagePosition(pane, place));
    }
    void key(Qt::Key code, Qt::KeyboardModifier modifier = Qt::NoModifier) const {
        QTest::keyClick(focus(), code, modifier);
    }
    void type(const QString& text) const { QTest::keyClicks(focus(), text); }
    QWidget* focus() const { return pane.focusWidget(); }

    /// Presses at the first point of `widget`, moves through the others, and lets go unless asked to hold on.
    static void drag(QWidget* widget, const QList<QPoint>& points, bool holdsOn = false) {
        QTest::mousePress(widget, Qt::LeftButton, {}, points.front());
        for (const QPoint point : points)
            QTest::mouseMove(widget, point);
        if (!holdsOn)
            QTest::mouseRelease(widget, Qt::LeftButton, {}, points.back());
    }

    double stat(const QString& name) const { return statsOf(playback.game())[name].toDouble(-1); }
    QImage picture() const { return pane.stage()->grab().toImage(); }

    PreviewPane pane{nullptr};
    Playback& playback = pane.playback();
};

} // namespace tw::test
