#pragma once

#include "model/edit/items/layer_model.h"

#include <QSlider>
#include <QTreeView>

namespace tw {

class ImageStore;

class LayersPanel : public QWidget {
    Q_OBJECT

public:
    /// `buttons` go under the list, and `menu` opens on a right-click.
    LayersPanel(Document& document, ImageStore& images, const QList<QAction*>& buttons, QMenu* menu);

private:
    void showCurrent();
    void takeSelection();
    void showOpacity();

    Document& m_document;
    LayerModel m_model;
    QTreeView* m_tree = new QTreeView;
    QSlider* m_opacity = new QSlider(Qt::Horizontal);
    bool m_syncing = false;
};

} // namespace tw
