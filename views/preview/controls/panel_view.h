#pragma once

#include "model/present/presenter.h"
#include "views/drawing/list_painter.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;
class QScrollArea;

namespace tw {

/// Draws a game's own panel, and hands it the mouse and the keys.
class PanelView : public QWidget {
    Q_OBJECT

public:
    /// Makes one for the presenter's panel, with its buttons, and adds them to `column`.
    PanelView(sim::Presenter& presenter, QBoxLayout& column);

    void refresh();

signals:
    void acted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPushButton* makeButton(const sim::Panel::Button& wanted);

    sim::Presenter& m_presenter;
    sim::Panel& m_panel;
    ListPainter m_painter;
    QScrollArea* m_scroller = nullptr;
    QList<QPushButton*> m_buttons;
    std::optional<sim::Area> m_scrolledTo;
};

} // namespace tw
