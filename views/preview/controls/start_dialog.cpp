#include "views/preview/controls/start_dialog.h"

#include "model/level/game_definition.h"
#include "model/play/description_of.h"
#include "views/style/theme.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace tw {

StartDialog::StartDialog(const Playback& playback, QWidget* parent) : QDialog(parent), m_stage(new QSpinBox) {
    setWindowTitle(tr("Start at a Stage"));
    auto* form = new QFormLayout(this);
    m_stage->setRange(1, std::max(1, playback.game().lastStage()));
    m_stage->setValue(playback.start().stage);
    m_stage->setSuffix(tr(" of %1").arg(m_stage->maximum()));
    m_stage->setMinimumWidth(160);
    describe(m_stage, tr("Stage"), tr("The wave, goal or depth to start at"));
    form->addRow(tr("Stage"), m_stage);

    const std::string_view fundsSetting = playback.playable().rules().fundsSetting;
    if (const Field* setting = findById(playback.level().game->settings, toQString(fundsSetting))) {
        m_levelFunds = int(playback.playable().description().settings.whole(fundsSetting));
        m_funds = new QSpinBox;
        m_funds->setRange(0, int(setting->maximum.value_or(0)));
        m_funds->setSingleStep(50);
        m_funds->setValue(
            int(std::min<sim::Amount>(playback.start().funds.value_or(m_levelFunds), m_funds->maximum())));
        describe(m_funds, setting->label, setting->help);
        form->addRow(setting->label, m_funds);
    }

    auto* buttons = new QDialogButtonBox;
    describe(buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole), tr("Start"), tr("Begin a new run there"));
    describe(buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole), tr("Cancel"), tr("Keep the present run"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
}

sim::Start StartDialog::start() const {
    sim::Start start{.stage = m_stage->value()};
    // Left as the level has it, it follows later edits to the level.
    if (m_funds && m_funds->value() != m_levelFunds)
        start.funds = m_funds->value();
    return start;
}

} // namespace tw
