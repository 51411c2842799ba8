#pragma once

#include "model/play/qt_words.h"
#include "model/present/special_field.h"

#include <QDialog>

class QLabel;
class QToolButton;

namespace tw {

/// Shows the picker of a game's special field.
class PickerDialog : public QDialog {
    Q_OBJECT

public:
    static std::optional<QString> ask(const sim::SpecialField& field, const QString& text, QWidget* parent);

private:
    PickerDialog(const sim::SpecialField& field, const QString& text, QWidget* parent);
    QToolButton* addButton(const sim::Picker::Page& page, int group, int place);
    void refresh();

    const sim::SpecialField& m_field;
    std::unique_ptr<sim::Picker> m_picker;
    QtWords m_words;
    QList<QToolButton*> m_buttons; ///< Of all groups, in order.
    QLabel* m_picture;
    QLabel* m_caption;
    QPushButton* m_accept = nullptr;
};

} // namespace tw
