#include "views/panels/tileset/tileset_editor.h"

#include "model/edit/properties/tileset_rows.h"
#include "model/edit/structure/tileset_edits.h"
#include "model/level/file_error.h"
#include "views/panels/common/panel_parts.h"
#include "views/panels/properties/property_tree.h"
#include "views/panels/tileset/tileset_page.h"
#include "views/style/theme.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QImageReader>
#include <QKeyEvent>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QTabWidget>
#include <QToolButton>

namespace tw {
namespace {

class RowsPage : public TilesetPage {
public:
    RowsPage(const Context& context, QString hint, const std::function<PropertyRows()>& rows)
        : TilesetPage(context), m_hint(std::move(hint)),
          m_tree(new PropertyTree(context.document, context.images, rows)) {
        stack(this, {m_tree}, 0);
    }

    QString hint() const override { return m_hint; }
    void refresh() override { m_tree->refresh(); }

private:
    QString m_hint;
    PropertyTree* m_tree;
};

} // namespace

QString imageNameFilter() {
    return "*." + QImageReader::supportedImageFormats().join(" *.");
}

TilesetEditor::TilesetEditor(Document& document, ImageStore& images, QString imageFolder)
    : m_document(document), m_firstGid(document.currentTileset()->firstGid), m_imageFolder(std::move(imageFolder)),
      m_sheet(new TilesetView(document, images)), m_pages(new QTabWidget), m_hint(noteLabel()), m_bar(smallBar()) {
    m_sheet->showTileset(*document.currentTileset());
    m_sheet->setCurrentIndex(m_sheet->tiles().index(0, 0));
    m_sheet->installEventFilter(this);
    m_sheet->viewport()->installEventFilter(this);
    m_sheet->delegate().overlay = [this](QPainter& painter, const QRect& box, const QModelIndex& index) {
        page()->paintOver(painter, box, m_sheet->tiles().tileAt(index));
    };

    const TilesetPage::Context context{document, images, m_firstGid, *m_sheet};
    m_pages->setAccessibleName(tr("What to edit"));
    m_pages->setFixedWidth(330);
    m_pages->addTab(new RowsPage(context,
                                 tr("Select tiles to edit their properties together. Ctrl and the wheel zoom."),
                                 [this] { return tileRows(m_document.level(), m_firstGid, m_sheet->selectedTiles()); }),
                    tr("Tiles"));
    m_pages->addTab(makeAnimationPage(context), tr("Animation"));
    m_terrains = makeTerrainPage(context, m_terrain);
    m_pages->addTab(m_terrains, tr("Terrains"));
    m_pages->addTab(new RowsPage(context, tr("A tileset with a file of its own is saved whenever the map is."),
                                 [this] { return tilesetRows(m_document.level(), m_firstGid); }),
                    tr("Tileset"));

    fillBar();
    auto* grid = new QGridLayout(this);
    grid->addWidget(m_pages, 0, 0, 2, 1);
    grid->addWidget(m_bar, 0, 1, 1, 2);
    grid->addWidget(m_sheet, 1, 1, 1, 2);
    grid->addWidget(m_hint, 2, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    setFocusProxy(m_sheet);

    connect(m_pages, &QTabWidget::currentChanged, this, [this] {
        if (page() == m_terrains)
            m_sheet->clearSelection();
        refresh();
    });
    connect(m_sheet->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TilesetEditor::refresh);
    connect(&document, &Document::changed, this, &TilesetEditor::follow);
    refresh();
}

void TilesetEditor::fillBar() {
    m_bar->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    addButton(m_bar, "zoom-in", tr("Zoom In"), [this] { m_sheet->zoomBy(1); });
    addButton(m_bar, "zoom-out", tr("Zoom Out"), [this] { m_sheet->zoomBy(-1); });
    m_addImages = addButton(m_bar, "plus", tr("Add Images…"), [this] { addImages(); });
    m_removeImages = addButton(m_bar, "trash", tr("Remove Images"), [this] { removeSelectedImages(); });
    for (QAction* action : {m_addImages, m_removeImages})
        qobject_cast<QToolButton*>(m_bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void TilesetEditor::addBesideHint(QWidget* button) {
    static_cast<QGridLayout*>(layout())->addWidget(button, 2, 2);
}

std::optional<TerrainChoice> TilesetEditor::chosenTerrain() const {
    return page() == m_terrains && m_terrain.color > 0 ? std::optional(m_terrain) : std::nullopt;
}

void TilesetEditor::follow() {
    // An earlier tileset that grows moves this one's ids.
    const TilesetRef* used = m_document.currentTileset();
    if (!used || used->firstGid != m_firstGid) {
        m_document.disconnect(this);
        return emit lost();
    }
    m_sheet->showTileset(*used);
    refresh();
}

TilesetPage* TilesetEditor::page() const {
    return static_cast<TilesetPage*>(m_pages->currentWidget());
}

void TilesetEditor::refresh() {
    page()->refresh();
    m_hint->setText(page()->hint());
    for (QAction* action : {m_addImages, m_removeImages})
        action->setVisible(m_sheet->tiles().tileset().tileset->isCollection());
    m_removeImages->setEnabled(m_sheet->selectionModel()->hasSelection());
    m_sheet->viewport()->update();
}

/// Space clicks the whole of the current tile, and Delete right-clicks it. The digits click its parts, as they lie on a
/// number pad.
bool TilesetEditor::clickByKey(int key) {
    const bool isWhole = key == Qt::Key_Space || key == Qt::Key_Delete;
    const int part = isWhole ? 4 : key - Qt::Key_1;
    if (part < 0 || part > 8)
        return false;
    const QRect box = m_sheet->visualRect(m_sheet->currentIndex());
    const QPointF point = box.center() + QPoint((part % 3 - 1) * box.width() / 3, (1 - part / 3) * box.height() / 3);
    const Qt::MouseButton button = key == Qt::Key_Delete ? Qt::RightButton : Qt::LeftButton;
    const auto send = [&](QEvent::Type type, Qt::MouseButtons held) {
        return page()->takeMouse({type, point, point, button, held, isWhole ? Qt::ControlModifier : Qt::NoModifier},
                                 box, m_sheet->tiles().tileAt(m_sheet->currentIndex()));
    };
    return send(QEvent::MouseButtonPress, button) && send(QEvent::MouseButtonRelease, {});
}

bool TilesetEditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress && watched == m_sheet)
        return clickByKey(static_cast<QKeyEvent*>(event)->key());
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (!mouse || watched != m_sheet->viewport())
        return QWidget::eventFilter(watched, event);
    // A quick drag is followed in small steps, so that it skips nothing on its way.
    const QLineF way(m_pointer, mouse->position());
    m_pointer = mouse->position();
    const int steps = mouse->type() == QEvent::MouseMove && mouse->buttons() ? 1 + int(way.length() / 4) : 1;
    bool isTaken = false;
    for (int step = 1; step <= steps; ++step) {
        const QPointF point = way.pointAt(double(step) / steps);
        const QModelIndex index = m_sheet->indexAt(point.toPoint());
        const QMouseEvent there(mouse->type(), point, mouse->globalPosition(), mouse->button(), mouse->buttons(),
                                mouse->modifiers());
        isTaken = page()->takeMouse(there, m_sheet->visualRect(index), m_sheet->tiles().tileAt(index));
    }
    return isTaken;
}

void TilesetEditor::addImages() {
    const QStringList paths =
        QFileDialog::getOpenFileNames(this, tr("Add Images"), m_imageFolder, tr("Images (%1)").arg(imageNameFilter()));
    try {
        m_document.edit(tr("Add Images"), [&](Level& level) {
            changeTileset(level, m_firstGid,
                          [&paths](Tileset& set) { set = paths.isEmpty() ? set : withImages(set, paths); });
        });
    } catch (const FileError& error) {
        showFailure(this, tr("Cannot Add the Images"), error.text());
    }
}

void TilesetEditor::removeSelectedImages() {
    const QList<int> selected = m_sheet->selectedTiles();
    const QSet<int> ids(selected.begin(), selected.end());
    Level without = m_document.level();
    eraseTiles(without, m_firstGid, ids);
    if (without.layers != m_document.level().layers &&
        !confirm(this, tr("These tiles are on the map, and will be erased from it."), tr("Remove Images")))
        return;
    changeTileset(without, m_firstGid, [&ids](Tileset& set) { removeImages(set, ids); });
    m_document.edit(tr("Remove Images"), [&without](Level& level) { level = without; });
}

} // namespace tw
