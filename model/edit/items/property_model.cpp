#include "model/edit/items/property_model.h"

#include "model/edit/items/object_model.h"
#include "model/edit/items/roles.h"
#include "model/edit/objects/object_edits.h"
#include "model/formats/io/folder.h"

#include <QFileInfo>
#include <QFont>

namespace tw {
namespace {

bool haveOneShape(const PropertyRows& a, const PropertyRows& b) {
    return std::ranges::equal(a, b, [](const PropertyRow& x, const PropertyRow& y) {
        return x.field.label == y.field.label && haveOneShape(x.children, y.children);
    });
}

} // namespace

PropertyModel::PropertyModel(Document& document, std::function<PropertyRows()> source, QObject* parent)
    : QAbstractItemModel(parent), m_document(document), m_source(std::move(source)) {
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.aspects & ~(QFlags(Change::Aspect::Cells) | Change::Aspect::HandMade))
            refresh();
    });
    connect(&document, &Document::wrote, this, &PropertyModel::refresh);
    refresh();
}

void PropertyModel::refresh() {
    PropertyRows rows = m_source();
    if (haveOneShape(m_root.children, rows))
        return takeValues(m_root.children, rows, {});
    beginResetModel();
    m_root.children = std::move(rows);
    m_parents.clear();
    linkParents(m_root);
    endResetModel();
}

/// Updates the rows where they are, so that views keep their place.
void PropertyModel::takeValues(PropertyRows& own, PropertyRows& rows, const QModelIndex& parent) {
    for (int at = 0; at < std::ssize(rows); ++at) {
        takeValues(own[at].children, rows[at].children, index(at, 0, parent));
        rows[at].children = std::move(own[at].children);
        own[at] = std::move(rows[at]);
    }
    if (!rows.empty())
        emit dataChanged(index(0, NameColumn, parent), index(int(rows.size()) - 1, ValueColumn, parent));
}

void PropertyModel::linkParents(const PropertyRow& parent) {
    for (const PropertyRow& child : parent.children) {
        m_parents.insert(&child, &parent);
        linkParents(child);
    }
}

const PropertyRow& PropertyModel::rowOf(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<const PropertyRow*>(index.constInternalPointer()) : m_root;
}

QString PropertyModel::folderOf(const QModelIndex& index) const {
    for (QModelIndex step = index; step.isValid(); step = step.parent())
        if (!rowOf(step).holder.isEmpty())
            return QFileInfo(rowOf(step).holder).path();
    return m_document.folder();
}

QModelIndex PropertyModel::containerFor(QModelIndex index) const {
    while (index.isValid() && !rowOf(index).add)
        index = index.parent();
    return index.isValid() ? index.siblingAtColumn(NameColumn) : this->index(rowCount() - 1, NameColumn);
}

void PropertyModel::add(const QModelIndex& container, const QString& name, const Value& value) {
    if (const auto add = rowOf(container).add)
        m_document.edit(tr("Add Property"), [&](Level& level) { add(level, name, value); });
}

void PropertyModel::remove(const QModelIndex& index) {
    if (const auto remove = rowOf(index).remove)
        m_document.edit(tr("Remove Property"), remove);
}

QModelIndex PropertyModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, &rowOf(parent).children[row]) : QModelIndex();
}

QModelIndex PropertyModel::parent(const QModelIndex& child) const {
    const PropertyRow* parent = m_parents.value(&rowOf(child));
    const PropertyRow* above = m_parents.value(parent);
    return above ? createIndex(int(parent - above->children.data()), NameColumn, parent) : QModelIndex();
}

int PropertyModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : int(rowOf(parent).children.size());
}

int PropertyModel::columnCount(const QModelIndex& /*parent*/) const {
    return 2;
}

QVariant PropertyModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const PropertyRow& row = rowOf(index);
    if (index.column() == NameColumn) {
        switch (role) {
        case Qt::DisplayRole: return row.field.label;
        case Qt::ToolTipRole:
            return row.field.help.isEmpty() ? tipFor(row.field) : row.field.label + '\n' + tipFor(row.field);
        case ValueRole: return QVariant::fromValue(Value(row.field.label));
        case MutedRole: return index.parent().isValid();
        case Qt::FontRole: {
            QFont bold;
            bold.setWeight(QFont::DemiBold);
            return index.parent().isValid() ? QVariant() : bold;
        }
        default: return {};
        }
    }
    switch (role) {
    case Qt::DisplayRole:
        if (const ObjectId* id = row.value.as<ObjectId>(); id && !row.mixed)
            for (const FoundObject& target : findObjects(m_document.level(), {*id}))
                return ObjectModel::labelOf(*target.object, m_document.level());
        if (const FilePath* file = row.value.as<FilePath>(); file && !row.mixed)
            return formats::Folder(folderOf(index)).relative(file->path);
        return row.mixed && !row.value.as<bool>() ? tr("(various)") : displayText(row.value, row.field);
    case Qt::ToolTipRole: return row.fault.isEmpty() ? row.value.toText() : row.field.sentenceOf(row.fault);
    case Qt::DecorationRole:
        return row.value.as<QColor>() && row.value.as<QColor>()->isValid() ? *row.value.as<QColor>() : QVariant();
    case Qt::CheckStateRole:
        if (!row.value.as<bool>())
            return {};
        if (row.mixed)
            return Qt::PartiallyChecked;
        return row.value.toBool() ? Qt::Checked : Qt::Unchecked;
    case ValueRole: return QVariant::fromValue(row.value);
    case FieldRole: return QVariant::fromValue(row.field);
    case FolderRole: return folderOf(index);
    case FaultRole: return row.fault;
    case MutedRole: return row.mixed || row.inherited || !row.set;
    default: return {};
    }
}

bool PropertyModel::setData(const QModelIndex& index, const QVariant& given, int role) {
    if (!index.isValid() || (role != ValueRole && role != Qt::CheckStateRole))
        return false;
    const PropertyRow row = rowOf(index);
    const Value typed = role == ValueRole ? given.value<Value>() : Value(given.toInt() == Qt::Checked);
    if (index.column() == NameColumn) {
        if (row.rename && !typed.toText().isEmpty())
            m_document.edit(tr("Rename Property"), [&](Level& level) { row.rename(level, typed.toText()); });
        return bool(row.rename);
    }
    const bool isPlain = typed.isNull() || typed.isNumeric() || typed.as<QString>() || typed.as<bool>();
    const Value value = isPlain ? row.field.coerced(typed) : typed;
    if (const QString fault = isPlain ? row.field.fault(value) : QString(); !fault.isEmpty() || !row.set) {
        emit refused(row.field.sentenceOf(fault));
        return false;
    }
    m_document.edit(tr("Change %1").arg(row.field.label), [&](Level& level) { row.set(level, value); });
    return true;
}

Qt::ItemFlags PropertyModel::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return Qt::NoItemFlags;
    const PropertyRow& row = rowOf(index);
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    if (index.column() == NameColumn)
        return flags.setFlag(Qt::ItemIsEditable, row.rename && !row.inherited);
    return flags.setFlag(row.value.as<bool>() ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable, bool(row.set));
}

} // namespace tw
