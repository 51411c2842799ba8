#pragma once

#include "model/edit/document.h"
#include "model/edit/tables/table_edits.h"

#include <QAbstractTableModel>

namespace tw {

/// One of a game level's tables, with each wrong value marked.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    TableModel(Document& document, const QString& tableId, QObject* parent = nullptr);

    const TableType& type() const { return m_type; }
    /// Gives all the cells one value, as one undo step.
    bool setValues(const QModelIndexList& cells, const Value& value);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    void refused(const QString& reason);

private:
    struct Named {
        int count = 0;
        QString art;
    };

    void follow();
    QString faultAt(const Field& column, const Value& value) const;
    Named namedBy(const Field& column, const Value& value) const;

    Document& m_document;
    TableType m_type;
    QList<Properties> m_rows;
    /// By table and key, so that painting a cell never searches a table.
    mutable QHash<QString, QHash<QString, Named>> m_named;
};

} // namespace tw
