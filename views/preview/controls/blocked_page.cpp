#include "views/preview/controls/blocked_page.h"

#include "model/play/wording.h"
#include "views/drawing/qt_values.h"
#include "views/style/icons.h"
#include "views/style/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>

namespace tw {

BlockedPage::BlockedPage(QWidget* parent) : QWidget(parent), m_list(new QListWidget) {
    auto* title = new QLabel(tr("This level cannot start yet"));
    title->setFont(scaledFont(*this, 1.5, QFont::Bold));
    auto* advice = new QLabel(tr("Choose Edit to mend it beside this page, or press Esc to go back."));
    makeMuted(advice);
    describe(m_list, tr("What is missing"), tr("Click a problem that names a cell to go there"));
    m_list->setWordWrap(true);
    m_list->setIconSize({20, 20});
    m_list->setSpacing(2);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto goTo = [this](const QListWidgetItem* item) {
        if (const QVariant cell = item->data(Qt::UserRole); cell.isValid())
            emit placeRequested(cell.toPoint());
    };
    connect(m_list, &QListWidget::itemClicked, this, goTo);
    connect(m_list, &QListWidget::itemActivated, this, goTo);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(32, 32, 32, 16);
    for (QLabel* label : {title, advice}) {
        label->setWordWrap(true);
        column->addWidget(label);
    }
    column->addSpacing(10);
    column->addWidget(m_list, 1);
}

void BlockedPage::present(const std::vector<Problem>& problems, const Level& level) {
    constexpr int mostShown = 200;
    m_list->clear();
    const QIcon icon = themedIcon("error", colorOf(Tone::Bad, palette()));
    for (const Problem& problem : problems) {
        if (!problem.preventsPlay || m_list->count() == mostShown)
            continue;
        auto* item = new QListWidgetItem(icon, Wording::of(problem, level), m_list);
        if (problem.place.cell)
            item->setData(Qt::UserRole, *problem.place.cell);
    }
}

} // namespace tw
