#include "views/preview/games/tanks/key_legend.h"

#include "model/games/tanks/game.h"
#include "views/preview/controls/art_icons.h"
#include "views/style/theme.h"

#include <QPainter>

namespace tw {
namespace {

constexpr int PlayerHeight = 122;

} // namespace

KeyLegend::KeyLegend(const Playback& playback) : m_playback(playback) {
    describe(this, tr("Keys"), tr("Player 1 drives with W A S D and fires with J; player 2 with the arrows and Enter"));
    setMinimumHeight(2 * PlayerHeight);
    connect(&playback, &Playback::reloaded, this, qOverload<>(&QWidget::update));
}

void KeyLegend::paintEvent(QPaintEvent*) {
    if (!m_playback.hasGame())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& player : static_cast<const sim::tanks::Game&>(m_playback.game()).state().players) {
        if (m_playback.isShared() && player.number != m_playback.onlyPlayer())
            continue;
        paintArt(painter, QString(":/games/tanks/art/player%1.svg").arg(player.number), {2, 4, 28, 28}, *this);
        painter.setFont(scaledFont(*this, 1, QFont::Bold));
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(QRect(38, 4, width() - 38, 28), Qt::AlignVCenter, tr("Player %1").arg(player.number));

        const QStringList names =
            player.number == 1 ? QStringList{"W", "A", "S", "D", "J"} : QStringList{"↑", "←", "↓", "→", tr("Enter")};
        painter.setFont(scaledFont(*this, 0.9, QFont::DemiBold));
        paintKey(painter, {30, 36, 25, 25}, names[0]);
        for (int place = 0; place < 3; ++place)
            paintKey(painter, {2 + 28 * place, 66, 25, 25}, names[1 + place]);
        paintKey(painter, {96, 66, 46, 25}, names[4]);
        painter.setFont(scaledFont(*this, 0.8, QFont::Normal));
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRect(2, 95, 81, 14), Qt::AlignCenter, tr("Drive"));
        painter.drawText(QRect(96, 95, 46, 14), Qt::AlignCenter, tr("Fire"));
        painter.translate(0, PlayerHeight);
    }
}

void KeyLegend::paintKey(QPainter& painter, const QRect& box, const QString& name) const {
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().mid());
    painter.drawRoundedRect(QRectF(box).translated(0.5, 2.5), 6, 6);
    painter.setBrush(palette().button());
    painter.drawRoundedRect(QRectF(box).translated(0.5, 0.5), 6, 6);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(box, Qt::AlignCenter, name);
}

} // namespace tw
