#pragma once

#include "model/edit/items/object_model.h"

#include <QTableView>

namespace tw {

class ImageStore;

/// The level's objects under a search field.
class ObjectListView : public QWidget {
    Q_OBJECT

public:
    ObjectListView(Document& document, ImageStore& images);

    ObjectModel& objects() { return m_model; }
    QTableView& table() { return *m_table; }

private:
    ObjectModel m_model;
    QTableView* m_table = new QTableView;
};

} // namespace tw
