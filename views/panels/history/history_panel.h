#pragma once

#include "model/edit/items/history_model.h"

#include <QListView>

namespace tw {

class ImageStore;

/// The undo steps. Choosing one goes back or on to it.
class HistoryPanel : public QListView {
    Q_OBJECT

public:
    HistoryPanel(Document& document, ImageStore& images);

private:
    void showPlace();
    void goTo(int index);

    Document& m_document;
    HistoryModel m_steps;
    bool m_isMoving = false;
};

} // namespace tw
