#pragma once

#include "model/edit/items/problem_model.h"

#include <QWidget>

namespace tw {

class ImageStore;

class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(ProblemModel& problems, ImageStore& images);

signals:
    void placeChosen(const tw::Place& place);
    void fixesWanted(const std::vector<tw::Fix>& fixes);
};

} // namespace tw
