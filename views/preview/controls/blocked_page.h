#pragma once

#include "model/level/level.h"
#include "model/play/problem.h"

#include <QWidget>

class QListWidget;

namespace tw {

/// Takes the stage's place while the level cannot start, and says what is missing and where.
class BlockedPage : public QWidget {
    Q_OBJECT

public:
    explicit BlockedPage(QWidget* parent);
    void present(const std::vector<Problem>& problems, const Level& level);

signals:
    void placeRequested(QPoint cell);

private:
    QListWidget* m_list;
};

} // namespace tw
