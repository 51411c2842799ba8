#include "views/preview/controls/side_bar.h"

#include "views/preview/controls/art_icons.h"
#include "views/style/theme.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QScrollBar>

namespace tw {

SideBar::SideBar(GameView& view, QWidget* parent) : QScrollArea(parent), m_view(view), m_grid(new QGridLayout) {
    constexpr int margin = 6;
    constexpr int gap = 2;
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(margin, margin, 0, margin);
    m_grid->setSpacing(gap);
    m_grid->setAlignment(Qt::AlignLeft);
    column->addLayout(m_grid);

    QWidget* panel = view.makePanel();
    m_tallCards = !panel && !view.cards().value(0).price.isEmpty();
    if (panel) {
        column->addWidget(panel, 1);
        m_columns = std::max(m_columns, panel->minimumWidth() / CardButton::Width);
    } else {
        column->addStretch();
    }
    auto* hint = new QLabel(view.hint());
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
    m_view.refreshPanel();
    const QList<Card> cards = m_view.cards();
    while (m_buttons.size() > cards.size())
        delete m_buttons.takeLast();
    while (m_buttons.size() < cards.size())
        addButton();
    for (int place = 0; place < cards.size(); ++place)
        m_buttons[place]->setCard(cards[place], cards[place].tool == m_view.tool());
}

void SideBar::addButton() {
    const int place = int(m_buttons.size());
    auto* button = new CardButton(place, m_tallCards, widget());
    m_grid->addWidget(button, place / m_columns, place % m_columns);
    m_buttons.append(button);
    connect(button, &CardButton::clicked, this,
            [this, button] { m_view.chooseCard(std::string(button->card().tool)); });
    connect(button, &CardButton::dragged, this, [this, button](QPoint position, bool dropped) {
        emit cardDragged(std::string(button->card().tool), position, dropped);
    });
}

} // namespace tw
