#include "views/panels/palette/palette_panel.h"

#include "views/panels/common/panel_parts.h"
#include "views/style/icons.h"
#include "views/style/theme.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QStylePainter>

namespace tw {
namespace {

/// For names that may be longer than it is wide. It shortens the chosen one, and its list shows them whole.
class NameChooser : public QComboBox {
    void paintEvent(QPaintEvent* /*event*/) override {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect field = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        const int room = field.width() - option.iconSize.width() - 8;
        option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideMiddle, room);
        QStylePainter painter(this);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }

    void showPopup() override {
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, window()->width()));
        QComboBox::showPopup();
    }
};

} // namespace

PalettePanel::PalettePanel(Document& document, Brush& brush, ImageStore& images, const QList<QAction*>& buttons)
    : m_document(document), m_brush(brush), m_chooser(new NameChooser), m_sheet(new TilesetView(document, images)) {
    describe(m_chooser, tr("Tileset or terrain set"));
    m_chooser->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QToolBar* bar = smallBar();
    bar->addWidget(m_chooser);
    bar->addActions(buttons);

    m_list->setAccessibleName(tr("Palette"));
    m_list->setModel(&m_named);
    m_list->setItemDelegate(new TileDelegate(document, images, m_list));
    m_list->setViewMode(QListView::IconMode);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setMovement(QListView::Static);
    m_list->setSelectionRectVisible(false);
    m_list->setUniformItemSizes(true);
    m_list->setMouseTracking(true);

    auto* add = new QPushButton(buttons.first()->icon(), buttons.first()->iconText());
    describe(add, buttons.first()->iconText());
    connect(add, &QPushButton::clicked, buttons.first(), &QAction::trigger);
    QLabel* note = noteLabel(tr("This map has no tiles yet. Add an image of tiles, or drop one here."));
    note->setAlignment(Qt::AlignCenter);
    auto* invitation = new QVBoxLayout(m_empty);
    invitation->addStretch();
    invitation->addWidget(note);
    invitation->addWidget(add, 0, Qt::AlignCenter);
    invitation->addStretch();
    for (QWidget* view : std::initializer_list<QWidget*>{m_list, m_sheet, m_empty})
        m_views->addWidget(view);
    stack(this, {bar, m_views}, 1);

    connect(m_chooser, &QComboBox::activated, this, &PalettePanel::showPage);
    const auto pickNamed = [this](const QModelIndex& index) {
        if (!m_syncing)
            m_named.pick(index, m_brush);
    };
    connect(m_list, &QListView::pressed, this, pickNamed);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [pickNamed](const QItemSelection& now) { pickNamed(now.indexes().value(0)); });
    connect(m_sheet, &QTableView::pressed, this, &PalettePanel::pickTiles);
    connect(m_sheet->selectionModel(), &QItemSelectionModel::selectionChanged, this, &PalettePanel::pickTiles);
    connect(&brush, &Brush::picked, this, &PalettePanel::showBrush);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.touches(Change::Aspect::Tilesets, Change::Aspect::Tables))
            listPages();
    });
    listPages();
}

void PalettePanel::listPages() {
    const Level& level = m_document.level();
    const std::vector<Page> before = m_pages;
    m_pages.clear();
    Page shown = m_chooser->currentIndex() >= 0 ? before[m_chooser->currentIndex()] : Page();
    m_chooser->clear();
    for (int at = 0; at < std::ssize(level.tilesets); ++at) {
        const Tileset& set = *level.tilesets[at].tileset;
        const bool isGame = set.origin == Tileset::Origin::Game;
        const bool isMissing = set.origin == Tileset::Origin::Missing;
        m_chooser->addItem(themedIcon(isGame      ? "game"
                                      : isMissing ? "warning"
                                                  : "grid"),
                           isGame      ? level.game->label
                           : isMissing ? QFileInfo(set.source).fileName()
                                       : set.name);
        m_pages.push_back({at});
        if (!before.empty() && at > before.back().tileset)
            shown = {at}; // One that was just added.
        for (int wangSet = 0; wangSet < std::ssize(set.wangSets); ++wangSet) {
            m_chooser->addItem(themedIcon("terrain"), set.wangSets[wangSet].name);
            m_pages.push_back({at, wangSet});
        }
    }
    if (const auto kept = std::ranges::find(m_pages, shown); kept != m_pages.end())
        m_chooser->setCurrentIndex(int(kept - m_pages.begin()));
    m_chooser->setEnabled(!m_pages.empty());
    showPage();
}

void PalettePanel::showPage() {
    if (m_pages.empty())
        return m_views->setCurrentWidget(m_empty);
    const QScopedValueRollback syncing(m_syncing, true);
    const Page page = m_pages[m_chooser->currentIndex()];
    const TilesetRef& used = m_document.level().tilesets[page.tileset];
    m_document.setCurrentTileset(page.tileset);
    if (page.wangSet >= 0)
        m_named.showWangSet(used, page.wangSet);
    else if (used.tileset->origin == Tileset::Origin::Game)
        m_named.showGame(m_document.level());
    else
        m_sheet->showTileset(used);
    const bool isNamed = page.wangSet >= 0 || used.tileset->origin == Tileset::Origin::Game;
    m_views->setCurrentWidget(isNamed ? static_cast<QWidget*>(m_list) : m_sheet);
    m_list->setCurrentIndex(m_named.indexOf(m_brush));

    QItemSelection held;
    if (!isNamed && m_brush.load() == Brush::Load::Tiles && !m_brush.stamp().isEmpty() &&
        m_brush.stamp().size.width() <= 64 && m_brush.stamp().size.height() <= 64) {
        QSet<int> ids;
        m_brush.stamp().planes.front().cells.forEachCell(
            [&](QPoint, Cell cell) { ids.insert(int(cell.gid() - used.firstGid)); });
        for (const int id : ids)
            held.select(m_sheet->tiles().indexOf(id), m_sheet->tiles().indexOf(id));
    }
    m_sheet->selectionModel()->select(held, QItemSelectionModel::ClearAndSelect);
    if (!held.isEmpty())
        m_sheet->scrollTo(held.first().topLeft());
}

/// Turns to the page of a tile that was picked on the canvas.
void PalettePanel::showBrush() {
    if (m_syncing)
        return;
    const Level& level = m_document.level();
    if (m_brush.load() == Brush::Load::Tiles && !m_brush.stamp().isEmpty()) {
        const Tileset* set = level.tileOf(m_brush.stamp().planes.front().cells.at({0, 0})).tileset;
        for (int at = 0; at < std::ssize(m_pages); ++at)
            if (m_pages[at].wangSet < 0 && level.tilesets[m_pages[at].tileset].tileset.get() == set)
                m_chooser->setCurrentIndex(at);
    }
    for (int at = 0; m_brush.load() == Brush::Load::Terrain && at < std::ssize(m_pages); ++at)
        if (m_pages[at].wangSet == m_brush.terrain().wangSet &&
            level.tilesets[m_pages[at].tileset].firstGid == m_brush.terrain().firstGid)
            m_chooser->setCurrentIndex(at);
    showPage();
}

void PalettePanel::pickTiles() {
    const Stamp stamp = m_syncing ? Stamp() : m_sheet->tiles().stampOf(m_sheet->selectionModel()->selectedIndexes());
    const QScopedValueRollback syncing(m_syncing, true);
    if (!stamp.isEmpty())
        m_brush.pick(stamp);
}

} // namespace tw
