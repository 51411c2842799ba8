#include "views/preview/controls/card_button.h"

#include "model/play/description_of.h"
#include "views/drawing/pictures.h"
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

void CardButton::setCard(const sim::Card& card, bool inHand) {
    setChecked(inHand);
    if (card == m_card)
        return;
    m_card = card;
    const QString label = toQString(card.label);
    QStringList tip{m_key.isEmpty() ? label : tr("%1 (%2)").arg(label, m_key)};
    if (!card.help.empty())
        tip.append(toQString(card.help));
    if (!card.lock.empty())
        tip.append(tr("Unlocks at: %1").arg(toQString(card.lock)));
    describe(this, label, tip.join('\n'));
    update();
}

void CardButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF face = QRectF(rect()).adjusted(1, 1, -1, -1);
    const sim::Color accent = themeOf(*this).accent;
    const bool isLocked = !m_card.lock.empty();
    QPainterPath outline;
    outline.addRoundedRect(face, 9, 9);
    painter.fillPath(outline, underMouse() ? palette().midlight() : palette().button());
    if (isChecked())
        painter.fillPath(outline, toQt(faded(accent, 0.25)));

    painter.setOpacity(isLocked ? 0.25 : m_card.affordable ? 1 : 0.5);
    paintPicture(painter, m_card.art, QRect(9, 5, width() - 18, height() - (m_tall ? 38 : 24)));
    painter.setOpacity(1);
    if (isLocked)
        paintPicture(painter, sim::Picture::shared("lock"), QRect(0, 13, width(), 22));
    if (m_card.wait > 0) {
        QPainterPath shade;
        shade.addRect(0, 0, width(), height() * m_card.wait);
        painter.fillPath(outline & shade, toQt(faded(sim::ink::Dark, 0.6)));
    }
    const bool isLit = isChecked() || hasFocus();
    painter.strokePath(outline, isLit ? QPen(toQt(accent), 2) : QPen(palette().mid(), 1));

    painter.setFont(scaledFont(*this, 0.75, QFont::Medium));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect().adjusted(6, 3, 0, 0), m_key);
    const auto write = [&](const std::string& text, int aboveFoot) {
        painter.drawText(rect().adjusted(0, 0, 0, -aboveFoot), Qt::AlignHCenter | Qt::AlignBottom,
                         painter.fontMetrics().elidedText(toQString(text), Qt::ElideRight, width() - 4));
    };
    if (m_tall)
        write(m_card.label, 19);
    const bool showsPrice = !isLocked && (m_tall || !m_card.price.empty());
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
    if (m_dragging)
        emit dragged(mapToGlobal(event->pos()), true);
    m_dragging = false;
    QAbstractButton::mouseReleaseEvent(event);
}

} // namespace tw
