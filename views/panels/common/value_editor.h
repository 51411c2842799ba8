#pragma once

#include "model/level/field.h"

#include <QWidget>

namespace tw {

/// The side of an editing widget that gives its value.
class ValueEditor {
public:
    virtual ~ValueEditor() = default;

    /// What was typed, which need not fit the field.
    virtual Value value() const = 0;
    virtual void showValue(const Value& value) = 0;
    /// Where the paths that it shows and takes count from.
    virtual void setFolder(const QString& /*folder*/) {}
    bool wasEdited() const { return m_edited; }

protected:
    bool m_edited = false;
};

/// A widget, which is also a ValueEditor, for a field or for a colour, file or reference. It calls `chosen` when a
/// choice from a list or dialog has ended the edit.
QWidget* makeValueEditor(const Field& field, const Value& value, QWidget* parent,
                         const std::function<void(QWidget*)>& chosen);

} // namespace tw
