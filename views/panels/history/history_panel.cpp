#include "views/panels/history/history_panel.h"

#include "views/panels/common/value_delegate.h"

#include <QScopedValueRollback>

namespace tw {

HistoryPanel::HistoryPanel(Document& document, ImageStore& images) : m_document(document), m_steps(document) {
    setAccessibleName(tr("Undo history"));
    setModel(&m_steps);
    setItemDelegate(new ValueDelegate(images, this));
    setIconSize({14, 14});
    setUniformItemSizes(true);
    connect(&document, &Document::historyChanged, this, &HistoryPanel::showPlace);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) { goTo(current.row()); });
    showPlace();
}

void HistoryPanel::showPlace() {
    if (m_isMoving)
        return;
    const QScopedValueRollback moving(m_isMoving, true);
    setCurrentIndex(m_steps.index(m_document.history().index()));
}

void HistoryPanel::goTo(int index) {
    if (m_isMoving || index < 0)
        return;
    const QScopedValueRollback moving(m_isMoving, true);
    const History& history = m_document.history();
    while (history.index() > index)
        m_document.undo();
    while (history.index() < index && history.canRedo())
        m_document.redo();
}

} // namespace tw
