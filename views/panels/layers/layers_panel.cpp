#include "views/panels/layers/layers_panel.h"

#include "views/panels/common/panel_parts.h"
#include "views/panels/common/value_delegate.h"
#include "views/style/theme.h"

#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QToolButton>

namespace tw {

LayersPanel::LayersPanel(Document& document, ImageStore& images, const QList<QAction*>& buttons, QMenu* menu)
    : m_document(document), m_model(document) {
    m_tree->setModel(&m_model);
    m_tree->setAccessibleName(tr("Layers"));
    m_tree->setItemDelegate(new ValueDelegate(images, m_tree));
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(14);
    m_tree->setIconSize({16, 16});
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setDragDropMode(QAbstractItemView::InternalMove);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setMinimumSectionSize(28);
    m_tree->header()->setDefaultSectionSize(28);
    m_tree->header()->setSectionResizeMode(LayerModel::Name, QHeaderView::Stretch);

    QToolBar* bar = smallBar();
    bar->addActions(buttons);
    for (QToolButton* button : bar->findChildren<QToolButton*>())
        button->setPopupMode(QToolButton::InstantPopup);
    m_opacity->setRange(0, 100);
    m_opacity->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_opacity->setMinimumWidth(50);
    describe(m_opacity, tr("Layer opacity"));
    bar->addSeparator();
    bar->addWidget(m_opacity);
    stack(this, {m_tree, bar}, 0);

    connect(m_tree, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() != LayerModel::Name)
            m_model.setData(index, !index.data(Qt::EditRole).toBool(), Qt::EditRole);
    });
    connect(m_tree, &QWidget::customContextMenuRequested, this,
            [this, menu](QPoint at) { menu->popup(m_tree->viewport()->mapToGlobal(at)); });
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, &LayersPanel::takeSelection);
    connect(&document, &Document::currentLayerChanged, this, &LayersPanel::showCurrent);
    connect(&document, &Document::changed, this, &LayersPanel::showOpacity);
    connect(&m_model, &LayerModel::modelReset, m_tree, &QTreeView::expandAll);
    connect(&m_model, &LayerModel::modelReset, this, &LayersPanel::showCurrent);
    connect(m_opacity, &QSlider::valueChanged, this, [this](int percent) {
        m_document.draft(tr("Change Opacity"), [&](Level& level) {
            for (const LayerId id : m_document.selectedLayers())
                if (Layer* layer = level.findLayer(id))
                    layer->opacity = percent / 100.0;
        });
        if (!m_opacity->isSliderDown())
            m_document.commit();
    });
    connect(m_opacity, &QSlider::sliderReleased, &document, &Document::commit);
    m_tree->expandAll();
    showCurrent();
}

void LayersPanel::showCurrent() {
    showOpacity();
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    QItemSelection selection;
    for (const LayerId id : m_document.selectedLayers())
        selection.select(m_model.indexOf(id), m_model.indexOf(id, LayerModel::Locked));
    m_tree->selectionModel()->setCurrentIndex(m_model.indexOf(m_document.currentLayerId()),
                                              QItemSelectionModel::NoUpdate);
    m_tree->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void LayersPanel::takeSelection() {
    QSet<LayerId> ids;
    for (const QModelIndex& index : m_tree->selectionModel()->selectedRows())
        ids.insert(LayerModel::idOf(index));
    if (m_syncing || ids.isEmpty())
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    const LayerId current = LayerModel::idOf(m_tree->currentIndex());
    m_document.setCurrentLayer(ids.contains(current) ? current : *ids.begin(), ids);
}

void LayersPanel::showOpacity() {
    const QSignalBlocker quiet(m_opacity);
    const Layer* layer = m_document.currentLayer();
    m_opacity->setEnabled(layer != nullptr);
    m_opacity->setValue(layer ? qRound(layer->opacity * 100) : 100);
}

} // namespace tw
