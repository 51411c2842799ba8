#include "views/preview/controls/panel_view.h"

#include "model/play/description_of.h"
#include "views/drawing/qt_values.h"
#include "views/preview/stage/keys.h"
#include "views/style/theme.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace tw {

PanelView::PanelView(sim::Presenter& presenter, QBoxLayout& column)
    : m_presenter(presenter), m_panel(*presenter.panel()) {
    const sim::Panel::Status status = m_panel.status();
    describe(this, toQString(status.name), toQString(status.help));
    if (status.takesInput) {
        setFocusPolicy(Qt::StrongFocus);
        m_scroller = new QScrollArea;
        m_scroller->setWidget(this);
        m_scroller->setWidgetResizable(true);
        m_scroller->setFrameShape(QFrame::NoFrame);
        m_scroller->setFocusPolicy(Qt::NoFocus);
    }
    auto* buttons = new QHBoxLayout;
    for (const sim::Panel::Button& button : status.buttons)
        buttons->addWidget(makeButton(button));

    auto* whole = new QWidget;
    auto* own = new QVBoxLayout(whole);
    own->setContentsMargins(m_scroller ? 1 : 0, 0, 0, 0);
    own->addWidget(m_scroller ? static_cast<QWidget*>(m_scroller) : this, 1);
    own->addLayout(buttons);
    if (status.leastSize.x > 0)
        whole->setFixedWidth(int(status.leastSize.x));
    column.addWidget(whole, 1);
}

QPushButton* PanelView::makeButton(const sim::Panel::Button& wanted) {
    auto* button = new QPushButton(toQString(wanted.label));
    describe(button, button->text(), toQString(wanted.help));
    button->setFocusPolicy(Qt::TabFocus);
    if (wanted.isPrimary)
        makePrimary(button);
    connect(button, &QPushButton::clicked, this, [this, place = int(m_buttons.size())] {
        m_panel.click(place);
        emit acted();
    });
    m_buttons.append(button);
    return button;
}

void PanelView::refresh() {
    const sim::Panel::Status status = m_panel.status();
    setMinimumHeight(int(status.leastSize.y));
    if (const QString content = toQString(status.content); content != accessibleDescription())
        setAccessibleDescription(content);
    setCursor(status.isDragging ? Qt::ClosedHandCursor : Qt::ArrowCursor);
    for (int place = 0; place < m_buttons.size(); ++place)
        m_buttons[place]->setEnabled(status.buttons[place].isEnabled);
    // Later, when the layout has given it its new height.
    if (m_scroller && status.busiest && status.busiest != m_scrolledTo)
        QTimer::singleShot(0, this, [this, area = *status.busiest] {
            m_scroller->ensureVisible(0, int(area.centre().y), 0, int(area.size.y / 2));
        });
    m_scrolledTo = status.busiest;
    update();
}

void PanelView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    m_painter.paint(painter, m_panel.paint(themeOf(*this), toArea(event->rect()), hasFocus()));
}

void PanelView::resizeEvent(QResizeEvent*) {
    m_panel.resize(toArea(rect()).size);
}

void PanelView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        m_panel.press(toSpot(event->position()));
    emit acted();
}

void PanelView::mouseMoveEvent(QMouseEvent* event) {
    m_panel.drag(toSpot(event->position()));
    emit acted();
}

void PanelView::mouseReleaseEvent(QMouseEvent*) {
    m_panel.release();
    emit acted();
}

void PanelView::keyPressEvent(QKeyEvent* event) {
    // The scroll area would take the arrows before the preview heard of them.
    event->setAccepted(isPlayKey(*event) && m_presenter.keyDown(keyPressOf(*event)));
    emit acted();
}

} // namespace tw
