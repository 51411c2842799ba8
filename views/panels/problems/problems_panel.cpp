#include "views/panels/problems/problems_panel.h"

#include "views/panels/common/panel_parts.h"
#include "views/panels/common/value_delegate.h"
#include "views/style/theme.h"

#include <QLabel>
#include <QListView>
#include <QPushButton>

namespace tw {
namespace {

QString labelOfFix(Fix::Kind kind) {
    switch (kind) {
    case Fix::Kind::None: break;
    case Fix::Kind::RecutSheet: return ProblemsPanel::tr("Adjust to the Image…");
    case Fix::Kind::MakeRoomForTiles: return ProblemsPanel::tr("Make Room for the Tiles");
    case Fix::Kind::NewLayerId:
    case Fix::Kind::NewObjectId: return ProblemsPanel::tr("Give New Ids");
    }
    return {};
}

/// The fix of the chosen problem, or else the first that is offered. Repeated ids are mended all at once.
std::vector<Fix> fixesFor(const std::vector<Problem>& problems, int chosen) {
    const auto isOfIds = [](const Fix& fix) {
        return fix.kind == Fix::Kind::NewLayerId || fix.kind == Fix::Kind::NewObjectId;
    };
    std::vector<Fix> fixes;
    for (const Problem& problem : problems)
        if (problem.fix.kind != Fix::Kind::None)
            fixes.push_back(problem.fix);
    if (fixes.empty())
        return fixes;
    const bool hasOwn = chosen >= 0 && chosen < std::ssize(problems) && problems[chosen].fix.kind != Fix::Kind::None;
    const Fix wanted = hasOwn ? problems[chosen].fix : fixes.front();
    std::erase_if(fixes, [&](const Fix& fix) { return isOfIds(wanted) ? !isOfIds(fix) : fix != wanted; });
    return fixes;
}

} // namespace

ProblemsPanel::ProblemsPanel(ProblemModel& problems, ImageStore& images) {
    auto* list = new QListView;
    list->setAccessibleName(tr("Problems"));
    list->setModel(&problems);
    list->setItemDelegate(new ValueDelegate(images, list));
    list->setUniformItemSizes(true);
    list->setIconSize({16, 16});
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QLabel* none = noteLabel(tr("No problems. This list follows your edits."));
    none->setAlignment(Qt::AlignCenter);
    auto* fix = new QPushButton;
    QVBoxLayout* column = stack(this, {list, none, fix}, -1);
    column->setAlignment(fix, Qt::AlignLeft);

    const auto fixes = [list, &problems] { return fixesFor(problems.problems(), list->currentIndex().row()); };
    const auto showList = [list, none, fix, fixes, &problems] {
        const std::vector<Fix> offered = fixes();
        fix->setText(labelOfFix(offered.empty() ? Fix::Kind::None : offered.front().kind));
        describe(fix, fix->text());
        fix->setVisible(!offered.empty());
        list->setVisible(problems.rowCount() > 0);
        none->setVisible(problems.rowCount() == 0);
    };
    const auto go = [this, &problems](const QModelIndex& index) {
        emit placeChosen(Place(problems.problems()[index.row()].place));
    };
    connect(&problems, &ProblemModel::updated, this, showList);
    connect(list->selectionModel(), &QItemSelectionModel::currentChanged, this, showList);
    connect(fix, &QPushButton::clicked, this, [this, fixes] { emit fixesWanted(fixes()); });
    connect(list, &QListView::clicked, this, go);
    connect(list, &QListView::activated, this, go);
    showList();
}

} // namespace tw
