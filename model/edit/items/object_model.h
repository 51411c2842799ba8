#pragma once

#include "model/edit/document.h"

#include <QAbstractTableModel>
#include <QItemSelection>

namespace tw {

/// The level's objects that match a search, top first.
class ObjectModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, ClassColumn, LayerColumn, ColumnCount };

    explicit ObjectModel(Document& document, QObject* parent = nullptr);

    /// Its name, or else its shape and id.
    static QString labelOf(const Object& object, const Level& level);

    /// Keeps the objects that have each word in their name, class, layer or properties, or as their id.
    void search(const QString& words);
    ObjectId idAt(int row) const { return m_rows[row].object->id; }
    LayerId layerAt(int row) const { return m_rows[row].layer->id; }
    QItemSelection selectionOf(const QSet<ObjectId>& ids) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        const Layer* layer;
        const Object* object;
    };

    void list();

    Document& m_document;
    QStringList m_words;
    Level m_level; ///< The version that the rows point into.
    std::vector<Row> m_rows;
};

} // namespace tw
