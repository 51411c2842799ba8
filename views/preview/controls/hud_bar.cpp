#include "views/preview/controls/hud_bar.h"

#include "model/play/description_of.h"
#include "views/drawing/pictures.h"
#include "views/style/theme.h"

#include <QPainter>

namespace tw {

HudBar::HudBar(QWidget* parent) : QWidget(parent) {
    setFixedHeight(48);
    setAccessibleName(tr("Game figures"));
}

void HudBar::setReadouts(const std::vector<sim::Readout>& readouts) {
    if (readouts == m_readouts)
        return;
    m_readouts = readouts;
    QStringList lines;
    for (const sim::Readout& readout : readouts)
        lines.append(tr("%1: %2").arg(toQString(readout.label), toQString(readout.value)));
    setAccessibleDescription(lines.join('\n'));
    setToolTip(plainTip(accessibleDescription()));
    update();
}

void HudBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(0, height() - 1, width(), 1, palette().mid());
    if (m_readouts.empty())
        return;

    constexpr int gap = 6;
    const QFont labelFont = scaledFont(*this, 0.78, QFont::Medium);
    const int chipWidth = std::min(150, (width() - gap) / int(m_readouts.size()) - gap);
    const int icon = chipWidth < 84 ? 18 : 26;
    QRect chip((width() + gap - (chipWidth + gap) * int(m_readouts.size())) / 2, 5, chipWidth, height() - 11);
    for (const sim::Readout& readout : m_readouts) {
        painter.setPen(palette().color(QPalette::Mid));
        painter.setBrush(palette().button());
        painter.drawRoundedRect(QRectF(chip).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9);
        paintPicture(painter, readout.art, QRect(chip.left() + icon / 4, chip.top(), icon, chip.height()));
        const QString value = toQString(readout.value);

        const QRect text = chip.adjusted(icon * 3 / 2, 3, -3, -2);
        painter.setFont(labelFont);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(text, Qt::AlignTop,
                         painter.fontMetrics().elidedText(toQString(readout.label), Qt::ElideRight, text.width()));
        painter.setFont(scaledFont(*this, 1.2, QFont::Bold));
        if (const int wanted = painter.fontMetrics().horizontalAdvance(value); wanted > text.width())
            painter.setFont(scaledFont(*this, std::max(0.6, 1.15 * text.width() / wanted), QFont::Bold));
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(text, Qt::AlignBottom, value);
        chip.translate(chipWidth + gap, 0);
    }
}

} // namespace tw
