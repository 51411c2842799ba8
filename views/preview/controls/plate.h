#pragma once

#include <QWidget>

class QLabel;

namespace tw {

/// A rounded panel that floats over the stage.
class Plate : public QWidget {
public:
    explicit Plate(QWidget* stage);

protected:
    /// A label that shows any text as it is.
    QLabel* addLabel();
    void paintEvent(QPaintEvent* event) override;
};

} // namespace tw
