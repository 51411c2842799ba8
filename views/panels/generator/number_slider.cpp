#include "views/panels/generator/number_slider.h"

#include "model/edit/items/roles.h"
#include "views/panels/common/value_editor.h"
#include "views/style/theme.h"

#include <QAbstractSpinBox>

#include <cmath>

namespace tw {
namespace {

/// Lets the wheel scroll the form, rather than change whatever slider passes under the pointer.
class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* control, QEvent* event) override {
        const bool passes = event->type() == QEvent::Wheel && !static_cast<QWidget*>(control)->hasFocus();
        if (passes)
            event->ignore();
        return passes;
    }
};

} // namespace

void guardFromWheel(QWidget* control) {
    control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(new WheelGuard(control));
}

NumberSlider::NumberSlider(const Field& field)
    : m_field(field), m_isSteep(*field.minimum >= 0 && *field.maximum - *field.minimum > 150) {
    const bool stepsByOne = field.type == Field::Type::Int && !m_isSteep;
    m_slider->setRange(0, stepsByOne ? int(*field.maximum - *field.minimum) : 200);
    m_slider->setPageStep(std::max(1, m_slider->maximum() / 10));
    describe(m_slider, field.label, tipFor(field));
    auto* box = static_cast<QAbstractSpinBox*>(makeValueEditor(field, {}, nullptr, {}));
    m_box = dynamic_cast<ValueEditor*>(box);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setFixedWidth(fontMetrics().horizontalAdvance("00000") + 16);
    guardFromWheel(m_slider);
    guardFromWheel(box);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_slider, 1);
    row->addWidget(box);
    m_slider->setVisible(!field.optional);

    connect(m_slider, &QSlider::valueChanged, this, [this](int position) {
        m_shown = valueAt(position);
        m_box->showValue(m_shown);
        emit changed(m_shown, !m_slider->isSliderDown());
    });
    connect(m_slider, &QSlider::sliderReleased, this, [this] { emit changed(m_shown, true); });
    connect(box, &QAbstractSpinBox::editingFinished, this, [this] {
        const Value typed = m_box->value();
        const Value kept =
            typed.isNumeric() ? m_field.coerced(qBound(*m_field.minimum, typed.toNumber(), *m_field.maximum)) : typed;
        const bool isNew = m_field.fault(kept).isEmpty() && kept != m_shown;
        showValue(isNew ? kept : m_shown);
        if (isNew)
            emit changed(kept, true);
    });
}

Value NumberSlider::valueAt(int position) const {
    const double share = double(position) / m_slider->maximum();
    const double span = *m_field.maximum - *m_field.minimum;
    const double value = *m_field.minimum + (m_isSteep ? std::expm1(share * std::log1p(span)) : share * span);
    const double fractionPrecision = span > 10 ? 10 : 100;
    const double precision = m_field.type == Field::Type::Int ? 1 : fractionPrecision;
    return m_field.coerced(std::round(value * precision) / precision);
}

int NumberSlider::positionOf(double value) const {
    const double span = *m_field.maximum - *m_field.minimum;
    const double above = qBound(0.0, value - *m_field.minimum, span);
    return qRound(m_slider->maximum() * (m_isSteep ? std::log1p(above) / std::log1p(span) : above / span));
}

void NumberSlider::showValue(const Value& value) {
    const QSignalBlocker quiet(m_slider);
    m_shown = value;
    m_box->showValue(value);
    if (!m_slider->isSliderDown() && valueAt(m_slider->value()) != value)
        m_slider->setValue(positionOf(value.toNumber()));
}

} // namespace tw
