#include "views/preview/controls/hud_bar.h"

#include "model/render/shape_painter.h"
#include "views/preview/controls/art_icons.h"
#include "views/style/theme.h"

#include <QPainter>

namespace tw {

HudBar::HudBar(QWidget* parent) : QWidget(parent) {
    setFixedHeight(48);
    setAccessibleName(tr("Game figures"));
}

void HudBar::setReadouts(const QList<Readout>& readouts) {
    if (readouts == m_readouts)
        return;
    m_readouts = readouts;
    QStringList lines;
    for (const Readout& readout : readouts)
        lines.append(tr("%1: %2").arg(readout.label, readout.value));
    setAccessibleDescription(lines.join('\n'));
    setToolTip(plainTip(accessibleDescription()));
    update();
}

void HudBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(0, height() - 1, width(), 1, palette().mid());
    if (m_readouts.isEmpty())
        return;

    constexpr int gap = 6;
    const QFont labelFont = scaledFont(*this, 0.78, QFont::Medium);
    const int chipWidth = std::min(150, (width() - gap) / int(m_readouts.size()) - gap);
    const int icon = chipWidth < 84 ? 18 : 26;
    QRect chip((width() + gap - (chipWidth + gap) * int(m_readouts.size())) / 2, 5, chipWidth, height() - 11);
    for (const Readout& readout : std::as_const(m_readouts)) {
        painter.setPen(palette().color(QPalette::Mid));
        painter.setBrush(palette().button());
        painter.drawRoundedRect(QRectF(chip).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9);
        const QRect picture(chip.left() + icon / 4, chip.top(), icon, chip.height());
        if (const auto shape = sim::factory::Shape::fromKey(readout.shape.toStdString()))
            paintShape(painter, *shape, picture.adjusted(-3, 0, 3, 0));
        else
            paintArt(painter, readout.art, picture, *this);

        const QRect text = chip.adjusted(icon * 3 / 2, 3, -3, -2);
        painter.setFont(labelFont);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(text, Qt::AlignTop,
                         painter.fontMetrics().elidedText(readout.label, Qt::ElideRight, text.width()));
        painter.setFont(scaledFont(*this, 1.2, QFont::Bold));
        if (const int wanted = painter.fontMetrics().horizontalAdvance(readout.value); wanted > text.width())
            painter.setFont(scaledFont(*this, std::max(0.6, 1.15 * text.width() / wanted), QFont::Bold));
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(text, Qt::AlignBottom, readout.value);
        chip.translate(chipWidth + gap, 0);
    }
}

} // namespace tw
