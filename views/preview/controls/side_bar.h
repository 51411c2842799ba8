#pragma once

#include "views/preview/controls/card_button.h"

#include <QScrollArea>

class QGridLayout;

namespace tw {

/// Beside the stage: a game's cards, its own panel, and a hint on the controls.
class SideBar : public QScrollArea {
    Q_OBJECT

public:
    SideBar(GameView& view, QWidget* parent);
    void refresh();

signals:
    /// A card is being dragged, perhaps over the stage.
    void cardDragged(const std::string& tool, QPoint globalPosition, bool dropped);

private:
    void addButton();

    GameView& m_view;
    QGridLayout* m_grid;
    QList<CardButton*> m_buttons;
    int m_columns = 2;
    bool m_tallCards = false;
};

} // namespace tw
