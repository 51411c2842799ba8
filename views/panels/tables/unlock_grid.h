#pragma once

#include "model/edit/items/table_model.h"
#include "model/level/game_keys.h"

#include <QAbstractScrollArea>

namespace tw {

class ImageStore;

/// The tools by stage, each with a marker to drag to the stage that unlocks it.
class UnlockGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    UnlockGrid(Document& document, ImageStore& images);

    static bool suits(const TableType& table) {
        return table.id == game_key::Tools && !table.key.isEmpty() && findById(table.columns, game_key::Unlock);
    }
    /// In the viewport. Stages count from 1.
    QRect cellRect(int row, int stage) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const TableType& type() const;
    const QList<Properties>& rows() const;
    int unlockOf(int row) const;
    void layOut();
    void moveMarker(int stage);
    void typeDigit(int digit);
    void paintRow(QPainter& painter, int row) const;

    Document& m_document;
    ImageStore& m_images;
    int m_reached = 1; ///< The last stage that play can reach.
    int m_stages = 1;
    int m_stageWidth = 36;
    int m_current = 0;
    int m_typed = 0; ///< The number that is being typed.
    bool m_dragging = false;
};

} // namespace tw
