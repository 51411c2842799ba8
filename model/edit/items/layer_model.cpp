#include "model/edit/items/layer_model.h"

#include "model/edit/items/roles.h"
#include "model/edit/structure/layer_edits.h"

#include "model/play/wording.h"
#include <QMimeData>

namespace tw {
namespace {

const char* iconOf(LayerKind kind) {
    switch (kind) {
    case LayerKind::Tiles: return "grid";
    case LayerKind::Objects: return "objects";
    case LayerKind::Image: return "image";
    case LayerKind::Group: break;
    }
    return "folder";
}

QVariant dataOfSwitch(bool isOn, const char* icon, const QString& tip, int role) {
    switch (role) {
    case Qt::EditRole: return isOn;
    case MutedRole: return !isOn;
    case IconNameRole: return icon;
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole: return tip;
    default: return {};
    }
}

} // namespace

LayerModel::LayerModel(Document& document, QObject* parent) : QAbstractItemModel(parent), m_document(document) {
    connect(&document, &Document::aboutToChange, this, [this](const Change& change) {
        if (change.touches(Change::Aspect::LayerTree))
            beginResetModel();
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.touches(Change::Aspect::LayerTree))
            endResetModel();
        else if (change.touches(Change::Aspect::LayerAttributes))
            forEachLayer(m_document.level().layers, [this](const Layer& layer) {
                emit dataChanged(indexOf(layer.id), indexOf(layer.id, Locked));
            });
    });
}

QModelIndex LayerModel::indexOf(LayerId id, int column) const {
    const auto place = placeOf(m_document.level(), id);
    if (!place)
        return {};
    return createIndex(int(childrenOf(m_document.level(), place->parent).size()) - 1 - place->index, column,
                       quintptr(id.value));
}

QModelIndex LayerModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, quintptr(childrenOf(m_document.level(), idOf(parent)).rbegin()[row].id.value));
}

QModelIndex LayerModel::parent(const QModelIndex& child) const {
    return indexOf(placeOf(m_document.level(), idOf(child)).value_or(LayerPlace()).parent);
}

int LayerModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : int(childrenOf(m_document.level(), idOf(parent)).size());
}

int LayerModel::columnCount(const QModelIndex& /*parent*/) const {
    return ColumnCount;
}

QVariant LayerModel::data(const QModelIndex& index, int role) const {
    const Layer* layer = m_document.level().findLayer(idOf(index));
    if (!layer)
        return {};
    if (const bool shows = layer->visible; index.column() == Visible)
        return dataOfSwitch(shows, shows ? "eye" : "eye-off", shows ? tr("Hide") : tr("Show"), role);
    if (const bool locked = layer->locked; index.column() == Locked)
        return dataOfSwitch(locked, locked ? "lock" : "unlock", locked ? tr("Unlock") : tr("Lock"), role);
    switch (role) {
    case IconNameRole: return iconOf(layer->kind);
    case MutedRole: return !layer->visible;
    case Qt::DisplayRole: return Wording::labelOf(*layer, m_document.level());
    case Qt::EditRole: return layer->name;
    default: return {};
    }
}

bool LayerModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const LayerId id = idOf(index);
    if (role != Qt::EditRole || !id)
        return false;
    if (index.column() == Name)
        m_document.edit(tr("Rename Layer"), [&](Level& level) { renameLayer(level, id, value.toString()); });
    else if (index.column() == Visible)
        m_document.edit(value.toBool() ? tr("Show Layer") : tr("Hide Layer"),
                        [&](Level& level) { level.findLayer(id)->visible = value.toBool(); });
    else
        m_document.edit(value.toBool() ? tr("Lock Layer") : tr("Unlock Layer"),
                        [&](Level& level) { level.findLayer(id)->locked = value.toBool(); });
    return true;
}

Qt::ItemFlags LayerModel::flags(const QModelIndex& index) const {
    const Layer* layer = m_document.level().findLayer(idOf(index));
    if (!layer)
        return Qt::ItemIsDropEnabled;
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled;
    flags.setFlag(Qt::ItemIsDropEnabled, layer->kind == LayerKind::Group);
    return flags.setFlag(Qt::ItemIsEditable,
                         index.column() == Name &&
                             (layer->kind == LayerKind::Group || !isNeededByGame(m_document.level(), layer->id)));
}

QStringList LayerModel::mimeTypes() const {
    return {QStringLiteral("application/x-tilewright-layers")};
}

QMimeData* LayerModel::mimeData(const QModelIndexList& indexes) const {
    QByteArrayList ids;
    forEachLayer(m_document.level().layers, [&](const Layer& layer) {
        if (indexes.contains(indexOf(layer.id)))
            ids.append(QByteArray::number(layer.id.value));
    });
    auto* data = new QMimeData;
    data->setData(mimeTypes().first(), ids.join(' '));
    return data;
}

bool LayerModel::dropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int row, int /*column*/,
                              const QModelIndex& parent) {
    const LayerId group = idOf(parent);
    LayerPlace place{group, rowCount(indexOf(group)) - std::max(row, 0)};
    m_document.edit(tr("Move Layer"), [&](Level& level) {
        for (const QByteArray& text : data->data(mimeTypes().first()).split(' ')) {
            const LayerId id{text.toInt()};
            moveLayer(level, id, place);
            if (const auto landed = placeOf(level, id); landed && landed->parent == group)
                place.index = landed->index + 1;
        }
    });
    return true;
}

} // namespace tw
