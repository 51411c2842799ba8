#include "views/panels/properties/properties_panel.h"

#include "model/edit/properties/subject_rows.h"
#include "views/panels/common/panel_parts.h"

namespace tw {

PropertiesPanel::PropertiesPanel(Document& document, ImageStore& images) : m_document(document) {
    m_subjects->setAccessibleName(tr("Whose properties"));
    for (const QString& label : {tr("Level"), tr("Layer"), tr("Object")})
        m_subjects->addTab(label);
    m_subjects->setTabToolTip(ObjectTab, tr("Select an object to see its properties"));
    m_tree = new PropertyTree(document, images, [this] { return rows(); });
    stack(this, {m_subjects, m_tree}, 1);

    connect(m_subjects, &QTabBar::currentChanged, this, [this](int tab) {
        if (tab != ObjectTab)
            m_tabWithoutObjects = tab;
        m_tree->refresh();
    });
    connect(&document, &Document::selectedObjectsChanged, this, &PropertiesPanel::followObjects);
    connect(&document, &Document::currentLayerChanged, this, [this] {
        // An image layer has no tools: its picture is chosen here.
        if (m_document.currentLayer() && m_document.currentLayer()->kind == LayerKind::Image)
            m_subjects->setCurrentIndex(LayerTab);
        m_tree->refresh();
    });
    followObjects();
}

PropertyRows PropertiesPanel::rows() const {
    switch (m_subjects->currentIndex()) {
    case LayerTab: return layerRows(m_document.level(), m_document.selectedLayers());
    case ObjectTab: return objectRows(m_document.level(), m_document.selectedObjects());
    default: return levelRows(m_document.level());
    }
}

void PropertiesPanel::followObjects() {
    const bool any = !m_document.selectedObjects().isEmpty();
    if (!any)
        m_subjects->setCurrentIndex(m_tabWithoutObjects);
    m_subjects->setTabEnabled(ObjectTab, any);
    if (any)
        m_subjects->setCurrentIndex(ObjectTab);
    m_tree->refresh();
}

} // namespace tw
