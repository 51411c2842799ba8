#pragma once

#include "model/present/display.h"
#include "views/preview/controls/plate.h"

class QPushButton;

namespace tw {

/// Shows the live figures of the unit that was clicked, and what can be done with it.
class Inspector : public Plate {
    Q_OBJECT

public:
    Inspector(sim::Shell& shell, QWidget* stage);
    void present(const std::optional<sim::Inspection>& inspection);

private:
    QPushButton* addButton();

    sim::Shell& m_shell;
    QLabel* m_picture;
    QLabel* m_title;
    QLabel* m_names;
    QLabel* m_values;
    QList<QPushButton*> m_buttons;
    std::vector<sim::Inspection::Deed> m_deeds;
    sim::Picture m_art;
};

} // namespace tw
