#pragma once

#include "model/edit/document.h"
#include "model/render/level_painter.h"
#include "views/panels/common/value_delegate.h"

namespace tw {

/// Draws an item as its tile or art, above its name if it has one.
class TileDelegate : public ValueDelegate {
public:
    TileDelegate(const Document& document, ImageStore& images, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

    /// Draws over each tile, as the markup of a Wang set does.
    std::function<void(QPainter& painter, const QRect& box, const QModelIndex& index)> overlay;

private:
    void paintPicture(QPainter& painter, const QRectF& box, const QModelIndex& index) const;

    const Document& m_document;
    mutable LevelPainter m_painter;
};

} // namespace tw
