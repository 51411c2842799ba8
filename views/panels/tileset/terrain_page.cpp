#include "model/edit/items/palette_model.h"
#include "model/edit/properties/tileset_rows.h"
#include "views/panels/common/panel_parts.h"
#include "views/panels/properties/property_tree.h"
#include "views/panels/tileset/tileset_page.h"
#include "views/style/theme.h"

#include <QComboBox>
#include <QListView>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace tw {
namespace {

/// The part of a tile that stands for one of its places.
QPolygonF patchOf(const QRectF& box, WangSet::Type type, int place) {
    static constexpr std::array<QPoint, 8> ways{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    const QTransform toBox(box.width() / 2, 0, 0, box.height() / 2, box.center().x(), box.center().y());
    if (type == WangSet::Type::Edge)
        return toBox.map(QPolygonF({QPointF(), ways[(place + 7) % 8], ways[place + 1]}));
    const double side = type == WangSet::Type::Corner ? 1 : 2.0 / 3;
    QRectF square(0, 0, side, side);
    square.moveCenter(QPointF(ways[place]) * (1 - side / 2));
    return toBox.map(QPolygonF(square));
}

class TerrainPage : public TilesetPage {
    Q_DECLARE_TR_FUNCTIONS(TerrainPage)

public:
    TerrainPage(const Context& context, TerrainChoice& chosen) : TilesetPage(context), m_chosen(chosen) {
        m_chosen = {context.firstGid, 0, 1};
        m_properties = new PropertyTree(context.document, context.images, [this] {
            return wangRows(m_context.document.level(), m_context.firstGid, m_chosen.wangSet, m_chosen.color);
        });
        m_list->setAccessibleName(tr("Terrains"));
        m_list->setModel(&m_colors);
        m_list->setItemDelegate(new ValueDelegate(context.images, m_list));
        m_list->setFixedHeight(5 * (fontMetrics().height() + 8));
        stack(this, {makeSetBar(), m_list, makeColorBar(), m_properties}, 3);

        connect(m_sets, &QComboBox::activated, this, [this](int set) { choose(set, 1); });
        connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
            if (index.isValid() && index.row() + 1 != m_chosen.color)
                choose(m_chosen.wangSet, index.row() + 1);
        });
    }

    QString hint() const override {
        return wangSet() ? tr("Paint each terrain over the parts of the tiles that show it. Ctrl paints a whole tile, "
                              "and the right button erases.")
                         : tr("A terrain set tells the terrain brush which tiles fit together. Add one with the plus "
                              "button.");
    }

    void refresh() override {
        const std::vector<WangSet>& sets = tileset().wangSets;
        m_chosen.wangSet = std::max(0, std::min(m_chosen.wangSet, int(sets.size()) - 1));
        const int colors = wangSet() ? int(wangSet()->colors.size()) : 0;
        m_chosen.color = std::min(std::max(m_chosen.color, 1), colors);
        m_sets->clear();
        for (const WangSet& set : sets)
            m_sets->addItem(set.name);
        m_sets->setCurrentIndex(wangSet() ? m_chosen.wangSet : -1);
        m_colors.showWangSet(used(), m_chosen.wangSet);
        m_list->setCurrentIndex(m_colors.index(m_chosen.color - 1));
        m_sets->setEnabled(!sets.empty());
        m_removeSet->setEnabled(!sets.empty());
        m_addColor->setEnabled(!sets.empty());
        m_removeColor->setEnabled(colors > 0);
        m_properties->refresh();
    }

    void paintOver(QPainter& painter, const QRect& box, int tile) const override {
        const WangSet* set = wangSet();
        if (!set || !set->tiles.contains(tile))
            return;
        painter.setPen(QColor(0, 0, 0, 90));
        for (int place = 0; place < 8; ++place) {
            const size_t number = set->tiles.at(tile)[place];
            if (number == 0 || number > set->colors.size() || !hasPlace(set->type, place))
                continue;
            QColor color = set->colors[number - 1].color;
            color.setAlpha(130);
            painter.setBrush(color);
            painter.drawPolygon(patchOf(box.adjusted(0, 0, -1, -1), set->type, place));
        }
        painter.setBrush(Qt::NoBrush);
    }

    bool takeMouse(const QMouseEvent& event, const QRect& box, int tile) override {
        if (event.type() == QEvent::MouseButtonRelease)
            m_context.document.commit();
        const bool erases = event.buttons().testFlag(Qt::RightButton);
        if (tile < 0 || !wangSet() || (!erases && !event.buttons().testFlag(Qt::LeftButton)))
            return true;
        m_context.document.draft(tr("Mark Terrain"), [&](Level& level) {
            changeTileset(level, m_context.firstGid, [&](Tileset& own) {
                WangSet& set = own.wangSets[m_chosen.wangSet];
                for (int place = 0; place < 8; ++place)
                    if (hasPlace(set.type, place) &&
                        (event.modifiers().testFlag(Qt::ControlModifier) ||
                         patchOf(box, set.type, place).containsPoint(event.position(), Qt::OddEvenFill)))
                        markPlace(set, tile, place, erases ? 0 : m_chosen.color);
            });
        });
        return true;
    }

private:
    const WangSet* wangSet() const {
        return m_chosen.wangSet < std::ssize(tileset().wangSets) ? &tileset().wangSets[m_chosen.wangSet] : nullptr;
    }

    void choose(int set, int color) {
        m_chosen.wangSet = set;
        m_chosen.color = color;
        refresh();
        m_context.sheet.viewport()->update();
    }

    void addSet(WangSet::Type type) {
        const int count = int(tileset().wangSets.size());
        WangSet set{.name = count == 0 ? tr("Ground") : tr("Set %1").arg(count + 1), .type = type};
        addWangColor(set);
        addWangColor(set);
        edit(tr("Add Terrain Set"), [&set](Tileset& own) { own.wangSets.push_back(set); });
        choose(count, 1);
    }

    QToolBar* makeSetBar() {
        describe(m_sets, tr("Terrain set"));
        m_sets->setPlaceholderText(tr("No terrain set"));
        m_sets->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        m_sets->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        auto* kinds = new QMenu(this);
        kinds->addAction(tr("Corner Set, for Ground"), this, [this] { addSet(WangSet::Type::Corner); });
        kinds->addAction(tr("Edge Set, for Roads and Fences"), this, [this] { addSet(WangSet::Type::Edge); });
        kinds->addAction(tr("Mixed Set, with Corners and Edges"), this, [this] { addSet(WangSet::Type::Mixed); });
        QToolBar* bar = smallBar();
        bar->addWidget(m_sets);
        addMenuButton(bar, "plus", tr("Add Terrain Set"), kinds);
        m_removeSet = addButton(bar, "trash", tr("Remove Terrain Set"), [this] {
            edit(tr("Remove Terrain Set"),
                 [this](Tileset& own) { own.wangSets.erase(own.wangSets.begin() + m_chosen.wangSet); });
        });
        return bar;
    }

    QToolBar* makeColorBar() {
        QToolBar* bar = smallBar();
        bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_addColor = addButton(bar, "plus", tr("Add Terrain"), [this] {
            edit(tr("Add Terrain"), [this](Tileset& own) { addWangColor(own.wangSets[m_chosen.wangSet]); });
            choose(m_chosen.wangSet, m_colors.rowCount());
        });
        m_removeColor = addButton(bar, "minus", tr("Remove Terrain"), [this] {
            edit(tr("Remove Terrain"),
                 [this](Tileset& own) { removeWangColor(own.wangSets[m_chosen.wangSet], m_chosen.color); });
        });
        return bar;
    }

    TerrainChoice& m_chosen;
    PaletteModel m_colors;
    QComboBox* m_sets = new QComboBox;
    QListView* m_list = new QListView;
    PropertyTree* m_properties;
    QAction* m_removeSet = nullptr;
    QAction* m_addColor = nullptr;
    QAction* m_removeColor = nullptr;
};

} // namespace

TilesetPage* makeTerrainPage(const TilesetPage::Context& context, TerrainChoice& chosen) {
    return new TerrainPage(context, chosen);
}

} // namespace tw
