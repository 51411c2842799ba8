#pragma once

#include "views/preview/controls/plate.h"
#include "views/preview/stage/game_view.h"

class QPushButton;

namespace tw {

/// Shows the live figures of the unit that was clicked, and what can be done with it.
class Inspector : public Plate {
    Q_OBJECT

public:
    Inspector(Playback& playback, QWidget* stage);
    void present(const std::optional<Inspection>& inspection);

private:
    QPushButton* addButton();

    Playback& m_playback;
    QLabel* m_picture;
    QLabel* m_title;
    QLabel* m_names;
    QLabel* m_values;
    QList<QPushButton*> m_buttons;
    QList<Inspection::Deed> m_deeds;
    QString m_art;
};

} // namespace tw
