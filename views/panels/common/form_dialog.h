#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

class QDialogButtonBox;

namespace tw {

/// A dialog of labelled controls, one a row, above its two buttons.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, const QString& accept, QWidget* parent);

    /// While a `required` text is empty, the dialog cannot be accepted.
    QLineEdit* addText(const QString& label, const QString& text, bool required = false);
    QSpinBox* addNumber(const QString& label, int value, int minimum, int maximum, const QString& unit = {});
    /// Two numbers in one row, such as a width and a height.
    std::pair<QSpinBox*, QSpinBox*> addPair(const QString& label, QPoint values, int minimum, int maximum,
                                            const QString& unit);
    QComboBox* addChoice(const QString& label, const QStringList& choices);
    QCheckBox* addFlag(const QString& label, bool checked);
    /// Across both columns.
    void addWide(QWidget* widget) { m_form->addRow(widget); }
    void setRowVisible(QWidget* control, bool visible);
    void setAcceptable(bool acceptable);
    void setVisible(bool visible) override;

private:
    QFormLayout* m_form = new QFormLayout;
    QDialogButtonBox* m_buttons;
    QPushButton* m_accept;
};

} // namespace tw
