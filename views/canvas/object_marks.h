#pragma once

#include "model/edit/document.h"
#include "model/render/object_painter.h"

namespace tw {

/// What the canvas draws about objects that is not the objects themselves: the selection, and references as arrows.
class ObjectMarks : public QObject {
public:
    explicit ObjectMarks(Document& document);

    void paint(QPainter& painter, const ObjectPainter& objects, const QRectF& area, const QPen& accent);
    /// A name on a tag, just above a scene point.
    static void paintTag(QPainter& painter, const QString& text, QPointF above);

private:
    void paintNames(QPainter& painter, const ObjectPainter& objects, const QRectF& area) const;
    void findArrows(const ObjectPainter& objects);

    Document& m_document;
    std::optional<QList<QLineF>> m_arrows;
};

} // namespace tw
