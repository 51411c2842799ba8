#include "model/edit/items/object_model.h"

#include "model/edit/items/roles.h"
#include "model/play/wording.h"

namespace tw {
namespace {

/// A game's thing goes by its label.
QString classOf(const Object& object, const Level& level) {
    const ThingType* thing = level.game ? findById(level.game->things, object.type) : nullptr;
    return thing ? thing->label : object.type;
}

QString shapeLabelOf(const Object& object) {
    if (!object.tile.isEmpty())
        return ObjectModel::tr("Tile");
    switch (object.shape) {
    case Shape::Rectangle: break;
    case Shape::Ellipse: return ObjectModel::tr("Ellipse");
    case Shape::Capsule: return ObjectModel::tr("Capsule");
    case Shape::Point: return ObjectModel::tr("Point");
    case Shape::Polygon: return ObjectModel::tr("Polygon");
    case Shape::Polyline: return ObjectModel::tr("Line");
    case Shape::Text: return ObjectModel::tr("Text");
    }
    return ObjectModel::tr("Rectangle");
}

bool matches(const Level& level, const Layer& layer, const Object& object, const QString& word) {
    const auto has = [&word](const QString& text) { return text.contains(word, Qt::CaseInsensitive); };
    return has(object.name) || has(object.type) || has(classOf(object, level)) || has(layer.name) ||
           QStringView(word).mid(word.startsWith('#') ? 1 : 0).toInt() == object.id.value ||
           (object.name.isEmpty() && has(ObjectModel::labelOf(object, level))) ||
           std::ranges::any_of(object.properties,
                               [&has](const Property& own) { return has(own.name) || has(own.value.toText()); });
}

/// Whether objects only moved or turned, which the list does not show.
bool listsAlike(const Change::Content& content) {
    const auto listed = [](const Object* o) { return std::tie(o->id, o->name, o->type, o->visible, o->properties); };
    return !content.reordered && std::ranges::equal(content.objectsBefore, content.objectsAfter, {}, listed, listed);
}

} // namespace

ObjectModel::ObjectModel(Document& document, QObject* parent) : QAbstractTableModel(parent), m_document(document) {
    connect(&document, &Document::changed, this, [this](const Change& change) {
        using enum Change::Aspect;
        if (change.touches(LayerTree, LayerAttributes) || !std::ranges::all_of(change.contents, listsAlike))
            list();
    });
    list();
}

QString ObjectModel::labelOf(const Object& object, const Level& level) {
    if (!object.name.isEmpty())
        return object.name;
    const QString kind = object.type.isEmpty() ? shapeLabelOf(object) : classOf(object, level);
    return tr("%1 #%2").arg(kind, QString::number(object.id.value));
}

void ObjectModel::search(const QString& words) {
    m_words = words.split(' ', Qt::SkipEmptyParts);
    list();
}

void ObjectModel::list() {
    Level level = m_document.level();
    std::vector<Row> rows;
    forEachLayer(std::as_const(level).layers, [&](const Layer& layer) {
        for (const Object& object : layer.objects)
            if (std::ranges::all_of(m_words, [&](const QString& word) { return matches(level, layer, object, word); }))
                rows.push_back({&layer, &object});
    });
    std::ranges::reverse(rows);
    const auto idOf = [](const Row& row) { return row.object->id; };
    const bool areSameRows = std::ranges::equal(rows, m_rows, {}, idOf, idOf);
    if (!areSameRows)
        beginResetModel();
    m_level = std::move(level);
    m_rows = std::move(rows);
    if (!areSameRows)
        endResetModel();
    else if (!m_rows.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

QItemSelection ObjectModel::selectionOf(const QSet<ObjectId>& ids) const {
    QItemSelection selection;
    for (int end = 0; end < rowCount() && !ids.isEmpty(); ++end) {
        const int first = end;
        while (end < rowCount() && ids.contains(idAt(end)))
            ++end;
        if (end > first)
            selection.select(index(first, 0), index(end - 1, ColumnCount - 1));
    }
    return selection;
}

int ObjectModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_rows.size());
}

int ObjectModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ObjectModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const auto [layer, object] = m_rows[index.row()];
    if (role == MutedRole)
        return !object->visible || !layer->visible || index.column() == LayerColumn;
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    switch (index.column()) {
    case NameColumn: return labelOf(*object, m_level);
    case ClassColumn: return classOf(*object, m_level);
    default: return Wording::labelOf(*layer, m_level);
    }
}

QVariant ObjectModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    switch (section) {
    case NameColumn: return tr("Name");
    case ClassColumn: return tr("Class");
    default: return tr("Layer");
    }
}

} // namespace tw
