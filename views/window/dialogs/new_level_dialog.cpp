#include "views/window/dialogs/new_level_dialog.h"

#include "model/design/regenerate.h"
#include "model/design/size_limits.h"
#include "model/edit/properties/subject_rows.h"
#include "model/edit/structure/map_edits.h"
#include "model/level/game_level.h"
#include "views/panels/common/form_dialog.h"
#include "views/panels/common/panel_parts.h"
#include "views/style/theme.h"
#include "views/window/main_window.h"

#include <QLabel>
#include <QRandomGenerator>

namespace tw {
namespace {

class NewLevelDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(NewLevelDialog)

public:
    NewLevelDialog(MainWindow& window, const std::shared_ptr<const GameDefinition>& wanted)
        : FormDialog(tr("New Level"), tr("Create"), &window), m_games{nullptr} {
        const auto offer = [this](const std::shared_ptr<const GameDefinition>& game) {
            if (std::ranges::find(m_games, game) == m_games.end()) {
                m_games.push_back(game);
                m_kind->addItem(game->label);
            }
        };
        std::ranges::for_each(window.workspace().games.builtIn(), offer);
        for (EditorTab* tab : window.tabs())
            offer(tab->level().game);
        offer(wanted);
        for (const auto& [orientation, label] : orientationLabels())
            m_orientation->addItem(label, int(orientation));
        m_kind->setCurrentIndex(int(std::ranges::find(m_games, wanted) - m_games.begin()));
        connect(m_kind, &QComboBox::currentIndexChanged, this, &NewLevelDialog::showKind);
        for (const QSpinBox* side : {m_size.first, m_size.second})
            connect(side, &QSpinBox::valueChanged, this, &NewLevelDialog::showLimits);
        connect(m_generated, &QCheckBox::toggled, this, &NewLevelDialog::showLimits);
        showKind();
    }

    Level level() const {
        const QSize size = chosenSize();
        const QSize cell(m_cell.first->value(), m_cell.second->value());
        const auto orientation = Orientation(m_orientation->currentData().toInt());
        Level level = game() ? newGameLevel(game(), size)
                             : newMap({.orientation = orientation,
                                       .size = size,
                                       .cellSize = cell,
                                       .infinite = m_infinite->isChecked(),
                                       .hexSide = orientation == Orientation::Hexagonal ? cell.height() / 2 : 0,
                                       .skew = {orientation == Orientation::Oblique ? cell.width() / 2 : 0, 0}});
        if (game() && m_generated->isChecked())
            regenerate(level, {QRandomGenerator::global()->bounded(1, 1'000'000), game()->generator});
        level.name = game() ? m_name->text() : QString();
        return level;
    }

private:
    const std::shared_ptr<const GameDefinition>& game() const { return m_games[m_kind->currentIndex()]; }

    QSize chosenSize() const { return {m_size.first->value(), m_size.second->value()}; }

    void showLimits() {
        const QList<Properties> steps = game() && m_generated->isChecked() ? game()->generator : QList<Properties>();
        const QString fault = game() ? faultOfNewSize(game(), chosenSize(), steps) : QString();
        const QString about = game() ? game()->help : tr("A map with your own tilesets, saved in Tiled's formats.");
        m_about->setText(fault.isEmpty() ? about : fault);
        m_about->setStyleSheet(fault.isEmpty() ? QString() : "color: " + colorOf(Tone::Bad, palette()).name());
        setAcceptable(fault.isEmpty());
    }

    QLabel* addAbout() {
        QLabel* about = noteLabel();
        about->setMinimumHeight(about->fontMetrics().lineSpacing() * 2 + 2);
        addWide(about);
        return about;
    }

    void showKind() {
        const QSize size = game() ? game()->size : QSize(40, 30);
        m_size.first->setValue(size.width());
        m_size.second->setValue(size.height());
        showLimits();
        if (game() && !m_name->isModified())
            m_name->setText(tr("New %1 level").arg(game()->label));
        setRowVisible(m_name, game() != nullptr);
        setRowVisible(m_generated, game() && !game()->generator.isEmpty());
        for (QWidget* control : std::initializer_list<QWidget*>{m_cell.first, m_orientation, m_infinite})
            setRowVisible(control, !game());
    }

    std::vector<std::shared_ptr<const GameDefinition>> m_games;
    QComboBox* m_kind = addChoice(tr("Kind"), {tr("Plain map")});
    QLabel* m_about = addAbout();
    QLineEdit* m_name = addText(tr("Name"), {});
    std::pair<QSpinBox*, QSpinBox*> m_size = addPair(tr("Size"), {1, 1}, 1, LongestNewSide, tr("cells"));
    std::pair<QSpinBox*, QSpinBox*> m_cell = addPair(tr("Cell size"), {32, 32}, 1, 4096, tr("px"));
    QComboBox* m_orientation = addChoice(tr("Orientation"), {});
    QCheckBox* m_generated = addFlag(tr("Generate it from a seed"), true);
    QCheckBox* m_infinite = addFlag(tr("Infinite: grows as you paint"), false);
};

} // namespace

void askForNewLevel(MainWindow& window, const std::shared_ptr<const GameDefinition>& game) {
    NewLevelDialog dialog(window, game);
    if (dialog.exec() == QDialog::Accepted)
        window.addTab(dialog.level());
}

} // namespace tw
