#pragma once

#include "model/edit/document.h"
#include "model/edit/properties/property_row.h"

#include <QAbstractItemModel>

namespace tw {

/// Rows of properties as a tree of names and values, kept up with the document.
class PropertyModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { NameColumn, ValueColumn };

    PropertyModel(Document& document, std::function<PropertyRows()> source, QObject* parent = nullptr);

    /// Asks the source again, for when it has changed its subject.
    void refresh();
    const PropertyRow& rowOf(const QModelIndex& index) const;
    /// The row that takes new properties: the nearest around `index`, or the custom properties.
    QModelIndex containerFor(QModelIndex index) const;
    void add(const QModelIndex& container, const QString& name, const Value& value);
    void remove(const QModelIndex& index);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    /// A typed value was not taken.
    void refused(const QString& reason);

private:
    void takeValues(PropertyRows& own, PropertyRows& rows, const QModelIndex& parent);
    QString folderOf(const QModelIndex& index) const;
    void linkParents(const PropertyRow& parent);

    Document& m_document;
    std::function<PropertyRows()> m_source;
    PropertyRow m_root;
    QHash<const PropertyRow*, const PropertyRow*> m_parents;
};

} // namespace tw
