#include "model/edit/items/table_model.h"

#include "model/edit/items/roles.h"
#include "model/level/game_level.h"
#include "model/play/value_checks.h"

namespace tw {

TableModel::TableModel(Document& document, const QString& tableId, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_type(*findById(document.level().game->tables, tableId)),
      m_rows(document.level().findTable(tableId)->rows) {
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.touches(Change::Aspect::Tables))
            follow();
    });
}

void TableModel::follow() {
    const Table* table = m_document.level().findTable(m_type.id);
    const QList<Properties> rows = table ? table->rows : QList<Properties>();
    const int before = int(m_rows.size());
    const int after = int(rows.size());
    m_named.clear();
    // Rows come and go at the end, so that views keep their place and their selection.
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        m_rows += rows.mid(before);
        endInsertRows();
    } else if (after < before) {
        beginRemoveRows({}, after, before - 1);
        m_rows.resize(after);
        endRemoveRows();
    }
    m_rows = rows;
    if (after > 0)
        emit dataChanged(index(0, 0), index(after - 1, columnCount() - 1));
}

TableModel::Named TableModel::namedBy(const Field& column, const Value& value) const {
    const Level& level = m_document.level();
    const bool namesOwnRow = column.id == m_type.key && column.table.isEmpty();
    const TableType* table = findById(level.game->tables, namesOwnRow ? m_type.id : column.table);
    if (!table)
        return {};
    if (!m_named.contains(table->id)) {
        QHash<QString, Named>& all = m_named[table->id];
        for (const Properties& row : level.findTable(table->id)->rows) {
            Named& named = all[row[table->key].toText()];
            named = {named.count + 1, table->artOf(row)};
        }
    }
    return m_named[table->id].value(value.toText());
}

QString TableModel::faultAt(const Field& column, const Value& value) const {
    const int count = namedBy(column, value).count;
    if (column.id == m_type.key && count > 1)
        return tr("is also the name of another row");
    if (column.type == Field::Type::Row && count > 0)
        return {};
    const QString fault = faultIn(m_document.level(), column, value);
    return fault.isEmpty() ? specialFault(column, value) : fault;
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_type.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Field& column = m_type.columns[index.column()];
    const Value& value = m_rows[index.row()][column.id];
    const bool isFlag = column.type == Field::Type::Bool && column.fault(value).isEmpty();
    switch (role) {
    case Qt::DisplayRole: return displayText(value, column);
    case Qt::CheckStateRole: return isFlag ? QVariant(value.toBool() ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::ToolTipRole:
        return faultAt(column, value).isEmpty() ? tipFor(column) : column.sentenceOf(faultAt(column, value));
    case ValueRole: return QVariant::fromValue(value);
    case FieldRole: return QVariant::fromValue(withChoices(m_document.level(), column));
    case FaultRole: return faultAt(column, value);
    case ArtRole: return namedBy(column, value).art;
    case SpecialTypeRole: return column.specialType;
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
        return QAbstractTableModel::headerData(section, orientation, role);
    const Field& column = m_type.columns[section];
    if (role == Qt::ToolTipRole)
        return QString("<p>" + tipFor(column).toHtmlEscaped().replace('\n', "<br>"));
    return role == Qt::DisplayRole ? column.label : QVariant();
}

bool TableModel::setValues(const QModelIndexList& cells, const Value& value) {
    std::vector<CellEdit> edits;
    for (const QModelIndex& cell : cells) {
        const Field& column = m_type.columns[cell.column()];
        const bool isTaken =
            namedBy(column, value).count > 0 && m_rows[cell.row()][column.id].toText() != value.toText();
        if (column.id == m_type.key && (cells.size() > 1 || isTaken || value.toText().trimmed().isEmpty())) {
            emit refused(isTaken ? tr("Another row is called “%1”.").arg(value.toText())
                                 : tr("Each row needs a name of its own."));
            return false;
        }
        edits.push_back({cell.row(), column.id, value});
    }
    m_document.edit(tr("Edit %1").arg(m_type.label), [&](Level& level) { setTableCells(level, m_type, edits); });
    return true;
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || (role != ValueRole && role != Qt::CheckStateRole))
        return false;
    return setValues({index}, role == ValueRole ? value.value<Value>() : Value(value.toInt() == Qt::Checked));
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return Qt::NoItemFlags;
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable |
           (data(index, Qt::CheckStateRole).isValid() ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

} // namespace tw
