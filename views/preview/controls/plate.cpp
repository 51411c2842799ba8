#include "views/preview/controls/plate.h"

#include <QLabel>
#include <QPainter>

namespace tw {

Plate::Plate(QWidget* stage) : QWidget(stage) {
    setAttribute(Qt::WA_NoMousePropagation);
    hide();
}

QLabel* Plate::addLabel() {
    auto* label = new QLabel(this);
    label->setTextFormat(Qt::PlainText);
    return label;
}

void Plate::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().window());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 12, 12);
}

} // namespace tw
