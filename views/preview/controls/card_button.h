#pragma once

#include "model/present/display.h"

#include <QAbstractButton>

namespace tw {

/// One tool, with its price, cooldown and lock.
class CardButton : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr int Width = 72;

    /// `place` counts from 0; the first ten have a digit key. A `tall` card has room for both its name and its price.
    CardButton(int place, bool tall, QWidget* parent);
    const sim::Card& card() const { return m_card; }
    void setCard(const sim::Card& card, bool inHand);

signals:
    void dragged(QPoint globalPosition, bool dropped);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    /// The presenter decides what is in hand.
    void nextCheckState() override {}

private:
    sim::Card m_card;
    QString m_key;
    bool m_tall;
    bool m_dragging = false;
};

} // namespace tw
