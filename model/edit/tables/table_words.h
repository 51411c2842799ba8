#pragma once

#include "model/level/game_definition.h"

namespace tw {

/// What people may call a table's columns, and the choices and rows that those name: the id, or the label in any of the
/// program's languages, in any letter case.
class TableWords {
public:
    TableWords(const Level& level, const TableType& table);

    QStringList columnNames() const { return m_columns.keys(); }
    /// Null if there is none.
    const Field* columnCalled(const QString& name) const { return m_columns.value(name.toLower()); }
    /// The choice or row that the value names, or else the value as it is.
    Value meantBy(const Field& column, const Value& value) const;

private:
    QHash<QString, const Field*> m_columns;
    QHash<QString, QHash<QString, QString>> m_choices; ///< By column, and by word.
};

} // namespace tw
