#include "views/panels/objects/object_picker.h"

#include "model/edit/objects/object_edits.h"
#include "model/render/level_painter.h"
#include "model/render/object_painter.h"
#include "views/panels/common/form_dialog.h"
#include "views/panels/common/panel_parts.h"
#include "views/panels/objects/object_list_view.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QPainter>

namespace tw {
namespace {

/// The list of objects, beside a picture of where the chosen one stands.
class ObjectPicker : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(ObjectPicker)

public:
    ObjectPicker(Document& document, ImageStore& images, ObjectId present, QWidget* parent)
        : FormDialog(tr("Refer to an Object"), tr("Choose"), parent), m_level(document.level()), m_painter(images),
          m_list(new ObjectListView(document, images)) {
        m_list->setFixedSize(400, 320);
        m_list->table().setSelectionMode(QAbstractItemView::SingleSelection);
        m_place->setFixedSize(300, 320);
        m_place->setAccessibleName(tr("Where the object stands"));
        addWide(sideBySide({m_list, m_place}));
        m_none = addFlag(tr("Refer to no object"), false);

        connect(m_list->table().selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &ObjectPicker::showChoice);
        connect(m_none, &QCheckBox::toggled, this, &ObjectPicker::showChoice);
        connect(&m_list->table(), &QTableView::doubleClicked, this, &QDialog::accept);
        const auto selectOne = [this](ObjectId id) {
            const QItemSelection own = m_list->objects().selectionOf({id});
            m_list->table().selectRow(own.isEmpty() ? 0 : own.first().top());
            showChoice();
        };
        connect(&m_list->objects(), &ObjectModel::modelReset, this, [selectOne] { selectOne({}); });
        selectOne(present);
        m_list->setFocus();
    }

    ObjectId choice() const {
        const QItemSelection selection = m_list->table().selectionModel()->selection();
        return selection.isEmpty() || m_none->isChecked() ? ObjectId()
                                                          : m_list->objects().idAt(selection.first().top());
    }

private:
    void showChoice() {
        setAcceptable(choice() || m_none->isChecked());
        m_list->setEnabled(!m_none->isChecked());
        QImage picture(m_place->size() * devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
        picture.fill(palette().color(QPalette::Dark));
        for (const auto& [layer, object] : findObjects(m_level, {choice()}))
            paintPlace(picture, *layer, *object);
        picture.setDevicePixelRatio(devicePixelRatioF());
        m_place->setPixmap(QPixmap::fromImage(picture));
    }

    void paintPlace(QImage& picture, const Layer& layer, const Object& object) {
        const std::vector<PlacedLayer> layers = placedLayers(m_level);
        const QRectF box = ObjectPainter(m_level, m_painter.artFor(m_level), 1)
                               .boundsOf(object)
                               .translated(std::ranges::find(layers, &layer, &PlacedLayer::layer)->offset);
        const double scale = picture.width() / std::max({box.width() * 1.5, box.height() * 1.5,
                                                         m_level.geometry.cellSize.width() * 12.0});
        QRectF area({}, QSizeF(picture.size()) / scale);
        area.moveCenter(box.center());
        QPainter painter(&picture);
        painter.scale(scale, scale);
        painter.translate(-area.topLeft());
        m_painter.paint(painter, m_level, area);
        painter.setPen(QPen(palette().color(QPalette::Link), 3 / scale));
        painter.drawRect(box);
    }

    const Level& m_level;
    LevelPainter m_painter;
    ObjectListView* m_list;
    QLabel* m_place = new QLabel;
    QCheckBox* m_none;
};

} // namespace

std::optional<ObjectId> askForObject(Document& document, ImageStore& images, ObjectId present, QWidget* parent) {
    ObjectPicker picker(document, images, present, parent);
    return picker.exec() == QDialog::Accepted ? std::optional(picker.choice()) : std::nullopt;
}

} // namespace tw
