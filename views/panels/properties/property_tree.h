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

private:
    void addProperty();
    void showRows();

    PropertyModel m_model;
    QTreeView* m_tree = new QTreeView;
    QToolBar* m_bar;
    QAction* m_add = nullptr;
    QAction* m_remove = nullptr;
};

} // namespace tw
