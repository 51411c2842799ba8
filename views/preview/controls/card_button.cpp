#include "views/preview/controls/card_button.h"

#include "views/preview/controls/art_icons.h"
#include "views/style/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace tw {

CardButton::CardButton(int place, bool tall, QWidget* parent)
    : QAbstractButton(parent), m_key(place < 10 ? QString::number((place + 1) % 10) : QString()), m_tall(tall) {
    setFixedSize(Width, tall ? 84 : 62);
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
}

void CardButton::setCard(const Card& card, bool inHand) {
    setChecked(inHand);
    if (card == m_card)
        return;
    m_card = card;
    QStringList tip{m_key.isEmpty() ? card.label : tr("%1 (%2)").arg(card.label, m_key)};
    if (!card.help.isEmpty())
        tip.append(card.help);
    if (!card.lock.isEmpty())
        tip.append(tr("Unlocks at: %1").arg(card.lock));
    describe(this, card.label, tip.join('\n'));
    update();
}

void CardButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF face = QRectF(rect()).adjusted(1, 1, -1, -1);
    const QColor accent = palette().color(QPalette::Highlight);
    const bool isLocked = !m_card.lock.isEmpty();
    QPainterPath outline;
    outline.addRoundedRect(face, 9, 9);
    painter.fillPath(outline, underMouse() ? palette().midlight() : palette().button());
    if (isChecked())
        painter.fillPath(outline, faded(accent, 0.25));

    painter.setOpacity(isLocked ? 0.25 : m_card.affordable ? 1 : 0.5);
    paintArt(painter, m_card.art, {9, 5, width() - 18, height() - (m_tall ? 38 : 24)}, *this);
    painter.setOpacity(1);
    if (isLocked)
        paintArt(painter, ":/preview/lock.svg", {0, 13, width(), 22}, *this);
    if (m_card.wait > 0) {
        QPainterPath shade;
        shade.addRect(0, 0, width(), height() * m_card.wait);
        painter.fillPath(outline & shade, faded(ink::Dark, 0.6));
    }
    const bool isLit = isChecked() || hasFocus();
    painter.strokePath(outline, isLit ? QPen(accent, 2) : QPen(palette().mid(), 1));

    painter.setFont(scaledFont(*this, 0.75, QFont::Medium));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect().adjusted(6, 3, 0, 0), m_key);
    const auto write = [&](const QString& text, int aboveFoot) {
        painter.drawText(rect().adjusted(0, 0, 0, -aboveFoot), Qt::AlignHCenter | Qt::AlignBottom,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, width() - 4));
    };
    if (m_tall)
        write(m_card.label, 19);
    const bool showsPrice = !isLocked && (m_tall || !m_card.price.isEmpty());
    painter.setFont(showsPrice ? scaledFont(*this, 0.95, QFont::Bold) : scaledFont(*this, 0.85, QFont::Medium));
    if (!isLocked)
        painter.setPen(m_card.affordable ? palette().color(QPalette::Text) : colorOf(Tone::Bad, palette()));
    write(isLocked ? m_card.lock : showsPrice ? m_card.price : m_card.label, 3);
}

void CardButton::mouseMoveEvent(QMouseEvent* event) {
    QAbstractButton::mouseMoveEvent(event);
    m_dragging |= event->buttons() & Qt::LeftButton && !rect().contains(event->pos());
    if (m_dragging)
        emit dragged(mapToGlobal(event->pos()), false);
}

void CardButton::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(m_dragging, false))
        emit dragged(mapToGlobal(event->pos()), true);
    QAbstractButton::mouseReleaseEvent(event);
}

} // namespace tw
