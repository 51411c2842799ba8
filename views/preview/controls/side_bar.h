#pragma once

#include "views/preview/controls/card_button.h"
#include "views/preview/controls/panel_view.h"

#include <QScrollArea>

class QGridLayout;

namespace tw {

/// Beside the stage: a game's cards, its own panel, and a hint on the controls.
class SideBar : public QScrollArea {
    Q_OBJECT

public:
    SideBar(sim::Presenter& presenter, QWidget* parent);
    void refresh();

signals:
    /// A card is being dragged, perhaps over the stage.
    void pointed(QPoint globalPosition);
    void acted();

private:
    void addButton();

    sim::Presenter& m_presenter;
    PanelView* m_panel = nullptr;
    QGridLayout* m_grid;
    QList<CardButton*> m_buttons;
    int m_columns = 2;
    bool m_tallCards = false;
};

} // namespace tw
