#include "views/panels/common/form_dialog.h"

#include "views/panels/common/panel_parts.h"
#include "views/style/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

namespace tw {
namespace {

QSpinBox* spinBox(const QString& name, int value, int minimum, int maximum, const QString& unit) {
    auto* box = new QSpinBox;
    box->setRange(minimum, maximum);
    box->setValue(value);
    box->setSuffix(unit.isEmpty() ? unit : ' ' + unit);
    describe(box, name);
    return box;
}

} // namespace

FormDialog::FormDialog(const QString& title, const QString& accept, QWidget* parent) : QDialog(parent) {
    setWindowTitle(title);
    m_buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_accept = m_buttons->addButton(accept, QDialogButtonBox::AcceptRole);
    m_accept->setDefault(true);
    m_buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_form->setHorizontalSpacing(14);
    m_form->setVerticalSpacing(8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 18, 18, 14);
    layout->setSpacing(16);
    layout->addStrut(340);
    layout->addLayout(m_form);
    layout->setSizeConstraint(QLayout::SetFixedSize);
}

void FormDialog::setVisible(bool visible) {
    // The buttons join last, so that the focus starts on the first field and reaches them after the others.
    if (visible && layout()->indexOf(m_buttons) < 0) {
        m_buttons->setParent(nullptr);
        layout()->addWidget(m_buttons);
        m_accept->setDefault(true);
    }
    QDialog::setVisible(visible);
}

QLineEdit* FormDialog::addText(const QString& label, const QString& text, bool required) {
    auto* line = new QLineEdit(text);
    describe(line, label);
    m_form->addRow(label, line);
    if (required) {
        connect(line, &QLineEdit::textChanged, this,
                [this](const QString& now) { setAcceptable(!now.trimmed().isEmpty()); });
        setAcceptable(!text.isEmpty());
    }
    return line;
}

QSpinBox* FormDialog::addNumber(const QString& label, int value, int minimum, int maximum, const QString& unit) {
    QSpinBox* box = spinBox(label, value, minimum, maximum, unit);
    m_form->addRow(label, box);
    return box;
}

std::pair<QSpinBox*, QSpinBox*> FormDialog::addPair(const QString& label, QPoint values, int minimum, int maximum,
                                                    const QString& unit) {
    const std::pair boxes(spinBox(tr("%1, across").arg(label), values.x(), minimum, maximum, unit),
                          spinBox(tr("%1, down").arg(label), values.y(), minimum, maximum, unit));
    m_form->addRow(label, sideBySide({boxes.first, boxes.second}));
    return boxes;
}

QComboBox* FormDialog::addChoice(const QString& label, const QStringList& choices) {
    auto* box = new QComboBox;
    box->addItems(choices);
    describe(box, label);
    m_form->addRow(label, box);
    return box;
}

QCheckBox* FormDialog::addFlag(const QString& label, bool checked) {
    auto* box = new QCheckBox(label);
    box->setChecked(checked);
    describe(box, label);
    m_form->addRow(QString(), box);
    return box;
}

void FormDialog::setRowVisible(QWidget* control, bool visible) {
    m_form->setRowVisible(control->parentWidget() == this ? control : control->parentWidget(), visible);
}

void FormDialog::setAcceptable(bool acceptable) {
    m_accept->setEnabled(acceptable);
}

} // namespace tw
