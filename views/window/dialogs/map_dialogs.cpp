#include "views/window/dialogs/map_dialogs.h"

#include "model/edit/structure/map_edits.h"
#include "model/render/picture.h"
#include "views/panels/common/form_dialog.h"
#include "views/window/editor_tab.h"

#include <QLabel>
#include <QPainter>

namespace tw {
namespace {

struct MapDialogs {
    Q_DECLARE_TR_FUNCTIONS(MapDialogs)
};

QPoint valuesOf(const std::pair<QSpinBox*, QSpinBox*>& boxes) {
    return {boxes.first->value(), boxes.second->value()};
}

/// The old map's picture inside the outline of the new one.
QPixmap resizeSketch(const QImage& picture, const QRect& before, const QRect& after, const QWidget& frame) {
    QPixmap sketch(frame.size() * frame.devicePixelRatioF());
    sketch.setDevicePixelRatio(frame.devicePixelRatioF());
    sketch.fill(frame.palette().color(QPalette::Dark));
    const QRectF all = before | after;
    const double scale = std::min((frame.width() - 16) / all.width(), (frame.height() - 16) / all.height());
    QPainter painter(&sketch);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(frame.rect().center());
    painter.scale(scale, scale);
    painter.translate(-all.center());
    painter.fillRect(after, frame.palette().button());
    painter.setOpacity(0.3);
    painter.drawImage(before, picture);
    painter.setOpacity(1);
    painter.setClipRect(after);
    painter.drawImage(before, picture);
    painter.setClipping(false);
    painter.setPen(QPen(frame.palette().color(QPalette::Highlight), 2 / scale));
    painter.drawRect(after);
    return sketch;
}

} // namespace

void askToResize(EditorTab& tab, ImageStore& images) {
    constexpr int longest = 16384;
    const QSize before = tab.level().geometry.size;
    FormDialog form(MapDialogs::tr("Resize"), MapDialogs::tr("Resize"), &tab);
    const auto size =
        form.addPair(MapDialogs::tr("Size"), {before.width(), before.height()}, 1, longest, MapDialogs::tr("cells"));
    const auto offset = form.addPair(MapDialogs::tr("Move content by"), {}, -longest, longest, MapDialogs::tr("cells"));
    const QCheckBox* drop = form.addFlag(MapDialogs::tr("Remove objects that end up outside"), true);
    auto* sketch = new QLabel;
    sketch->setFixedSize(380, 220);
    form.addWide(sketch);
    const QImage picture = thumbnail(tab.level(), images, sketch->size() * 2);
    const auto newSize = [&size] { return QSize(size.first->value(), size.second->value()); };
    const auto redraw = [&] {
        sketch->setPixmap(resizeSketch(picture, {valuesOf(offset), before}, {{0, 0}, newSize()}, *sketch));
    };
    for (const QSpinBox* box : {size.first, size.second, offset.first, offset.second})
        QObject::connect(box, &QSpinBox::valueChanged, &form, redraw);
    redraw();
    if (form.exec() != QDialog::Accepted)
        return;
    tab.document().edit(MapDialogs::tr("Resize"),
                        [&](Level& level) { resizeMap(level, newSize(), valuesOf(offset), drop->isChecked()); });
    tab.canvas().fit();
}

void askToOffset(EditorTab& tab) {
    FormDialog form(MapDialogs::tr("Offset"), MapDialogs::tr("Offset"), &tab);
    const auto offset = form.addPair(MapDialogs::tr("Move by"), {}, -16384, 16384, MapDialogs::tr("cells"));
    const QComboBox* which =
        form.addChoice(MapDialogs::tr("Layers"), {MapDialogs::tr("All layers"), MapDialogs::tr("Selected layers")});
    QCheckBox* wrap = form.addFlag(MapDialogs::tr("Wrap around the edges"), false);
    wrap->setEnabled(!tab.level().geometry.infinite);
    if (form.exec() != QDialog::Accepted)
        return;
    QSet<LayerId> layers = tab.document().selectedLayers();
    if (which->currentIndex() == 0)
        forEachLayer(tab.level().layers, [&layers](const Layer& layer) { layers.insert(layer.id); });
    tab.document().edit(MapDialogs::tr("Offset"),
                        [&](Level& level) { offsetLayers(level, layers, valuesOf(offset), wrap->isChecked()); });
}

void askToGoToCell(EditorTab& tab) {
    FormDialog form(MapDialogs::tr("Go to Cell"), MapDialogs::tr("Go"), &tab);
    const QPoint middle = tab.canvas().projection().cellAt(tab.canvas().visibleArea().center());
    const auto cell = form.addPair(MapDialogs::tr("Cell"), middle, -TileGrid::Reach, TileGrid::Reach, {});
    if (form.exec() == QDialog::Accepted)
        tab.canvas().pointOut(valuesOf(cell));
}

} // namespace tw
