#pragma once

#include "views/preview/stage/game_view.h"

#include <QAbstractButton>

namespace tw {

/// One tool, with its price, cooldown and lock.
class CardButton : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr int Width = 72;

    /// `place` counts from 0; the first ten have a digit key. A `tall` card has room for both its name and its price.
    CardButton(int place, bool tall, QWidget* parent);
    const Card& card() const { return m_card; }
    void setCard(const Card& card, bool inHand);

signals:
    void dragged(QPoint globalPosition, bool dropped);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    /// The game's view decides what is in hand.
    void nextCheckState() override {}

private:
    Card m_card;
    QString m_key;
    bool m_tall;
    bool m_dragging = false;
};

} // namespace tw
