#include "views/panels/problems/problems_panel.h"

#include "views/panels/common/panel_parts.h"
#include "views/panels/common/value_delegate.h"

#include <QLabel>
#include <QListView>

namespace tw {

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
    stack(this, {list, none}, -1);

    const auto showList = [list, none, &problems] {
        list->setVisible(problems.rowCount() > 0);
        none->setVisible(problems.rowCount() == 0);
    };
    const auto go = [this, &problems](const QModelIndex& index) {
        emit placeChosen(Place(problems.problems()[index.row()].place));
    };
    connect(&problems, &ProblemModel::updated, this, showList);
    connect(list, &QListView::clicked, this, go);
    connect(list, &QListView::activated, this, go);
    showList();
}

} // namespace tw
