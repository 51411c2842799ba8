#pragma once

#include "model/edit/document.h"

#include <QAbstractItemModel>

namespace tw {

/// The tree of layers, top first.
class LayerModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Name, Visible, Locked, ColumnCount };

    explicit LayerModel(Document& document, QObject* parent = nullptr);

    static LayerId idOf(const QModelIndex& index) { return {int(index.internalId())}; }
    QModelIndex indexOf(LayerId id, int column = Name) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    /// A name, or whether the layer is visible or locked.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    Document& m_document;
};

} // namespace tw
