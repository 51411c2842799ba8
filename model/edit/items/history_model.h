#pragma once

#include "model/edit/document.h"

#include <QAbstractListModel>

namespace tw {

/// A document's undo steps, after a row for the level before them. The row that was saved has an icon.
class HistoryModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit HistoryModel(const Document& document);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const Document& m_document;
    int m_rows;
};

} // namespace tw
