#include "views/panels/tileset/tileset_editor.h"

#include "model/edit/properties/tileset_rows.h"
#include "model/edit/structure/tileset_edits.h"
#include "model/level/file_error.h"
#include "views/panels/common/panel_parts.h"
#include "views/panels/properties/property_tree.h"
#include "views/panels/tileset/tileset_page.h"
#include "views/style/theme.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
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

TilesetEditor::TilesetEditor(Document& document, Brush& brush, ImageStore& images,
                             const std::function<QStringList()>& askForImages, QWidget* parent)
    : QDialog(parent), m_document(document), m_firstGid(document.currentTileset()->firstGid),
      m_firstStep(document.history().index()), m_sheet(new TilesetView(document, images)), m_pages(new QTabWidget),
      m_hint(noteLabel()) {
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
    TilesetPage* terrains = makeTerrainPage(context, m_terrain);
    m_pages->addTab(terrains, tr("Terrains"));
    m_pages->addTab(new RowsPage(context, tr("A tileset with a file of its own is saved whenever the map is."),
                                 [this] { return tilesetRows(m_document.level(), m_firstGid); }),
                    tr("Tileset"));

    auto* done = new QPushButton(tr("Done"));
    describe(done, done->text(), tr("Back to the map, where each change can still be undone"));
    done->setAutoDefault(false);
    makePrimary(done);
    auto* grid = new QGridLayout(this);
    grid->addWidget(m_pages, 0, 0, 2, 1);
    grid->addWidget(makeBar(askForImages), 0, 1, 1, 2);
    grid->addWidget(m_sheet, 1, 1, 1, 2);
    grid->addWidget(m_hint, 2, 0, 1, 2);
    grid->addWidget(done, 2, 2);
    grid->setColumnStretch(1, 1);
    resize(QSize(1080, 720).boundedTo(screen()->availableSize() - QSize(60, 70)));

    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    connect(this, &QDialog::finished, this, [this, &brush, terrains] {
        m_document.commit();
        if (page() == terrains && m_terrain.color > 0)
            brush.pick(m_terrain);
    });
    connect(m_pages, &QTabWidget::currentChanged, this, [this, terrains] {
        if (page() == terrains)
            m_sheet->clearSelection();
        refresh();
    });
    connect(m_sheet->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TilesetEditor::refresh);
    connect(&document, &Document::historyChanged, this, &TilesetEditor::refresh);
    connect(&document, &Document::changed, this, [this] {
        m_hasEdited = true;
        // An earlier tileset that grows on disk moves this one's ids.
        if (const TilesetRef* used = m_document.currentTileset(); !used || used->firstGid != m_firstGid) {
            m_document.disconnect(this);
            return reject();
        }
        m_sheet->showTileset(*m_document.currentTileset());
        refresh();
    });
    refresh();
}

QToolBar* TilesetEditor::makeBar(const std::function<QStringList()>& askForImages) {
    QToolBar* bar = smallBar();
    m_undo = addButton(bar, "undo", tr("Undo"), [this] { m_document.undo(); });
    m_redo = addButton(bar, "redo", tr("Redo"), [this] { m_document.redo(); });
    m_undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    m_redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    bar->addSeparator();
    addButton(bar, "zoom-in", tr("Zoom In"), [this] { m_sheet->zoomBy(1); });
    addButton(bar, "zoom-out", tr("Zoom Out"), [this] { m_sheet->zoomBy(-1); });
    if (m_document.currentTileset()->tileset->isCollection()) {
        bar->addSeparator();
        QAction* add = addButton(bar, "plus", tr("Add Images…"), [this, askForImages] { addImages(askForImages()); });
        m_removeImages = addButton(bar, "trash", tr("Remove Images"), [this] { removeSelectedImages(); });
        for (QAction* action : {add, m_removeImages})
            qobject_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    bar->setMinimumWidth(bar->sizeHint().width());
    return bar;
}

TilesetPage* TilesetEditor::page() const {
    return static_cast<TilesetPage*>(m_pages->currentWidget());
}

void TilesetEditor::refresh() {
    setWindowTitle(tr("Edit Tileset “%1”").arg(m_sheet->tiles().tileset().tileset->name));
    page()->refresh();
    m_hint->setText(page()->hint());
    m_undo->setEnabled(m_document.history().index() > m_firstStep);
    m_redo->setEnabled(m_hasEdited && m_document.history().canRedo());
    if (m_removeImages)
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
        return QDialog::eventFilter(watched, event);
    // A quick drag is followed in small steps, so that it skips nothing on its way.
    const QLineF way(std::exchange(m_pointer, mouse->position()), mouse->position());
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

void TilesetEditor::addImages(const QStringList& paths) {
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
