#include "views/preview/controls/side_bar.h"

#include "views/drawing/qt_values.h"
#include "views/style/theme.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QScrollBar>

namespace tw {

SideBar::SideBar(sim::Presenter& presenter, QWidget* parent)
    : QScrollArea(parent), m_presenter(presenter), m_grid(new QGridLayout) {
    constexpr int margin = 6;
    constexpr int gap = 2;
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(margin, margin, 0, margin);
    m_grid->setSpacing(gap);
    m_grid->setAlignment(Qt::AlignLeft);
    column->addLayout(m_grid);

    if (const sim::Panel* panel = presenter.panel()) {
        m_panel = new PanelView(presenter, *column);
        connect(m_panel, &PanelView::acted, this, &SideBar::acted);
        m_columns = std::max(m_columns, int(panel->status().leastSize.x) / CardButton::Width);
    } else {
        const std::vector<sim::Card> cards = presenter.cards();
        m_tallCards = !cards.empty() && !cards.front().price.empty();
        column->addStretch();
    }
    auto* hint = new QLabel(QString::fromStdString(presenter.hint()));
    hint->setTextFormat(Qt::PlainText);
    hint->setWordWrap(true);
    hint->setFont(scaledFont(*this, 0.85, QFont::Normal));
    hint->setContentsMargins(2, 0, 4, 0);
    makeMuted(hint);
    column->addWidget(hint);

    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(margin + m_columns * (CardButton::Width + gap) + verticalScrollBar()->sizeHint().width());
}

void SideBar::refresh() {
    if (m_panel)
        m_panel->refresh();
    const std::vector<sim::Card> cards = m_presenter.cards();
    while (m_buttons.size() > std::ssize(cards))
        delete m_buttons.takeLast();
    while (m_buttons.size() < std::ssize(cards))
        addButton();
    for (int place = 0; place < std::ssize(cards); ++place)
        m_buttons[place]->setCard(cards[place], cards[place].tool == m_presenter.hand().tool);
}

void SideBar::addButton() {
    const int place = int(m_buttons.size());
    auto* button = new CardButton(place, m_tallCards, widget());
    m_grid->addWidget(button, place / m_columns, place % m_columns);
    m_buttons.append(button);
    connect(button, &CardButton::clicked, this, [this, button] {
        m_presenter.chooseCard(std::string(button->card().tool));
        emit acted();
    });
    connect(button, &CardButton::dragged, this, [this, button](QPoint position, bool dropped) {
        emit pointed(position);
        const sim::Spot inPanel = m_panel ? toSpot(m_panel->mapFromGlobal(position)) : sim::Spot();
        m_presenter.dragCard(std::string(button->card().tool), inPanel, dropped);
        emit acted();
    });
}

} // namespace tw
