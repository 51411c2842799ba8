#pragma once

#include "model/level/field.h"

#include <QSlider>

namespace tw {

class ValueEditor;

/// Keeps the wheel from changing a control that does not have the focus.
void guardFromWheel(QWidget* control);

/// A slider over a field's range, beside a box in which the number can be typed.
class NumberSlider : public QWidget {
    Q_OBJECT

public:
    explicit NumberSlider(const Field& field);

    void showValue(const Value& value);

signals:
    /// `isFinal` is false while the slider is still held.
    void changed(const tw::Value& value, bool isFinal);

private:
    Value valueAt(int position) const;
    int positionOf(double value) const;

    Field m_field;
    bool m_isSteep; ///< A wide range gives its low end more of the slider.
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    ValueEditor* m_box;
    Value m_shown;
};

} // namespace tw
