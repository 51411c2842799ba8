#pragma once

#include "model/level/field.h"

namespace tw {

/// What the item models tell their delegates, beyond Qt's own roles.
enum ItemRole {
    ValueRole = Qt::UserRole, ///< A Value. Edits come back in this role.
    FieldRole,                ///< The Field that says how to edit it.
    FaultRole,                ///< Why the value is wrong, if it is.
    ArtRole,                  ///< The path of a picture.
    CellRole,                 ///< The bits of a Cell to draw.
    SpecialTypeRole,          ///< The name of a special type, whose game may draw the item's text.
    IconNameRole,
    FolderRole, ///< Where a path counts from. Empty in a level that has no file yet.
    MutedRole,  ///< True for what is inherited, mixed or left empty.
};

/// A value as tables and forms show it.
QString displayText(const Value& value, const Field& field);
/// What a field is for, and its range.
QString tipFor(const Field& field);

} // namespace tw

Q_DECLARE_METATYPE(tw::Value)
Q_DECLARE_METATYPE(tw::Field)
