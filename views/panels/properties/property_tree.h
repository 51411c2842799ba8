#pragma once

#include "model/edit/items/property_model.h"

#include <QTreeView>

class QToolBar;

namespace tw {

class ImageStore;

/// Rows of properties, with the buttons that add and remove custom ones.
class PropertyTree : public QWidget {
    Q_OBJECT

public:
    PropertyTree(Document& document, ImageStore& images, std::function<PropertyRows()> source);

    void refresh() { m_model.refresh(); }
    QToolBar* bar() const { return m_bar; }
    /// For rows that are not custom properties.
    void offerOnlyRemoval(const QString& text);

private:
    void editValue(const QModelIndex& index);
    void addProperty();
    void showRows();

    Document& m_document;
    ImageStore& m_images;
    PropertyModel m_model;
    QTreeView* m_tree = new QTreeView;
    QToolBar* m_bar;
    QAction* m_add = nullptr;
    QAction* m_remove = nullptr;
};

} // namespace tw
