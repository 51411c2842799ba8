#include "model/edit/items/history_model.h"

#include "model/edit/items/roles.h"

namespace tw {

HistoryModel::HistoryModel(const Document& document) : m_document(document), m_rows(document.history().count() + 1) {
    connect(&document, &Document::historyChanged, this, [this] {
        const int rows = m_document.history().count() + 1;
        if (rows == m_rows)
            return emit dataChanged(index(0), index(rows - 1));
        beginResetModel();
        m_rows = rows;
        endResetModel();
    });
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_rows;
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    const History& history = m_document.history();
    if (!index.isValid() || index.row() > history.count())
        return {};
    const QString first = history.hasDroppedSteps() ? tr("Earlier steps were dropped") : tr("As opened");
    switch (role) {
    case Qt::DisplayRole: return index.row() == 0 ? first : history.text(index.row() - 1);
    case IconNameRole: return history.markAt(index.row()) == m_document.savedMark() ? "save" : "";
    case MutedRole: return index.row() > history.index();
    default: return {};
    }
}

} // namespace tw
