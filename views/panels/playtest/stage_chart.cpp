#include "views/panels/playtest/stage_chart.h"

#include <QPainter>

namespace tw {

StageChart::StageChart(const QString& title, const QString& tip, Tone tone) : m_tone(tone) {
    describe(this, title, tip);
    setMinimumSize(90, 80);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void StageChart::setValues(std::map<int, double> byStage) {
    m_values = std::move(byStage);
    QStringList spoken;
    for (const auto& [stage, value] : m_values)
        spoken.append(tr("stage %1: %2").arg(stage).arg(qRound64(value)));
    setAccessibleDescription(spoken.join(", "));
    update();
}

void StageChart::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const int line = fontMetrics().height();
    const QRect inside = rect().adjusted(6, 3, -6, -2);
    const QRectF plot = inside.adjusted(0, line + 4, 0, -line);
    double most = 0;
    for (const auto& [stage, value] : m_values)
        most = std::max(most, value);
    const QString scale = most == 0 ? tr("none") : tr("max %1").arg(QLocale().toString(qRound64(most)));
    const int room = inside.width() - fontMetrics().horizontalAdvance(scale) - 6;
    painter.drawText(inside, Qt::AlignTop, fontMetrics().elidedText(accessibleName(), Qt::ElideRight, room));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(inside, Qt::AlignTop | Qt::AlignRight, scale);
    painter.fillRect(QRectF(plot.bottomLeft(), QSizeF(plot.width(), 1)), palette().mid());

    const double step = plot.width() / double(std::max<size_t>(1, m_values.size()));
    double left = plot.left();
    double labelledTo = -line;
    for (const auto& [stage, value] : m_values) {
        const double height = most > 0 ? plot.height() * value / most : 0;
        painter.fillRect(QRectF(left + step * 0.15, plot.bottom() - height, step * 0.7, height),
                         colorOf(m_tone, palette()));
        const QString label = QString::number(stage);
        const double width = fontMetrics().horizontalAdvance(label);
        if (const double x = left + (step - width) / 2; x > labelledTo + 1) {
            painter.drawText(QPointF(x, plot.bottom() + 1 + fontMetrics().ascent()), label);
            labelledTo = x + width;
        }
        left += step;
    }
}

} // namespace tw
