#include "views/preview/controls/outcome_plate.h"

#include "model/play/wording.h"
#include "views/drawing/pictures.h"
#include "views/style/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tw {

OutcomePlate::OutcomePlate(Playback& playback, QWidget* stage)
    : Plate(stage), m_playback(playback), m_picture(addLabel()), m_title(addLabel()), m_verdict(addLabel()) {
    constexpr int rewindSeconds = 10;
    setAccessibleName(tr("Outcome"));
    m_title->setFont(scaledFont(*this, 2, QFont::ExtraBold));
    m_verdict->setWordWrap(true);
    makeMuted(m_verdict);

    auto* again = new QPushButton(tr("Play Again"));
    describe(again, tr("Play Again"), tr("Start the level afresh (Home)"));
    makePrimary(again);
    connect(again, &QPushButton::clicked, this, [this] { m_playback.restart(m_playback.start()); });
    auto* rewind = new QPushButton(tr("Rewind %1 s").arg(rewindSeconds));
    describe(rewind, rewind->text(), tr("Go back a little, and play on from there"));
    connect(rewind, &QPushButton::clicked, this,
            [this] { m_playback.seek(m_playback.game().tick() - rewindSeconds * sim::TicksPerSecond); });

    connect(&playback, &Playback::changed, this, [this, again, rewind] {
        again->setEnabled(!m_playback.isGuest());
        rewind->setEnabled(!m_playback.isShared());
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(22, 18, 22, 18);
    column->setSizeConstraint(QLayout::SetFixedSize);
    for (QLabel* label : {m_picture, m_title, m_verdict}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {rewind, again}) {
        button->setFocusPolicy(Qt::TabFocus);
        buttons->addWidget(button);
    }
    column->addSpacing(8);
    column->addLayout(buttons);
}

void OutcomePlate::present(const QString& verdict) {
    const bool won = m_playback.phase() == Playback::Phase::Won;
    m_picture->setPixmap(pixmapOf(sim::Picture::shared(won ? "trophy" : "skull"), 72, *this));
    m_title->setText(won ? tr("Victory") : tr("Defeat"));
    m_verdict->setText(verdict + '\n' + tr("Time: %1").arg(Wording::clock(m_playback.game().tick())));
    layout()->activate();
    show();
}

} // namespace tw
