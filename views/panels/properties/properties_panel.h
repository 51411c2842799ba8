#pragma once

#include "views/panels/properties/property_tree.h"

#include <QTabBar>

namespace tw {

/// The properties of the level, the current layer or the selected objects.
class PropertiesPanel : public QWidget {
    Q_OBJECT

public:
    PropertiesPanel(Document& document, ImageStore& images);

    void showLevel() { m_subjects->setCurrentIndex(LevelTab); }

private:
    enum Tab { LevelTab, LayerTab, ObjectTab };

    PropertyRows rows() const;
    void followObjects();

    Document& m_document;
    QTabBar* m_subjects = new QTabBar;
    PropertyTree* m_tree = nullptr;
    int m_tabWithoutObjects = LevelTab;
};

} // namespace tw
