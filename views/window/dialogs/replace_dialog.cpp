#include "views/window/dialogs/replace_dialog.h"

#include "model/level/grid_ops.h"
#include "views/panels/common/form_dialog.h"
#include "views/panels/common/panel_parts.h"
#include "views/panels/palette/tileset_view.h"
#include "views/style/theme.h"
#include "views/window/editor_tab.h"

#include "model/level/game_definition.h"
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace tw {
namespace {

/// A titled choice of one tile from any of the level's tilesets.
class TileChoice : public QWidget {
public:
    TileChoice(const QString& title, const Document& document, ImageStore& images, Cell first)
        : m_sheet(new TilesetView(document, images)) {
        const Level& level = document.level();
        auto* sets = new QComboBox;
        describe(sets, title);
        for (const TilesetRef& used : level.tilesets) {
            sets->addItem(level.game && used.tileset->origin == Tileset::Origin::Game ? level.game->label
                                                                                      : used.tileset->name);
            if (used.firstGid <= first.gid())
                sets->setCurrentIndex(sets->count() - 1);
        }
        m_sheet->setSelectionMode(QAbstractItemView::SingleSelection);
        m_sheet->setFixedSize(290, 250);
        m_sheet->showTileset(level.tilesets[sets->currentIndex()]);
        m_sheet->setCurrentIndex(m_sheet->tiles().indexOf(level.tileOf(first).id));
        connect(sets, &QComboBox::activated, this,
                [this, &level](int at) { m_sheet->showTileset(level.tilesets[at]); });
        stack(this, {new QLabel(title), sets, m_sheet}, 2)->setSpacing(6);
    }

    QItemSelectionModel* selection() const { return m_sheet->selectionModel(); }

    Cell cell() const {
        const int id = m_sheet->tiles().tileAt(m_sheet->currentIndex());
        return id < 0 ? Cell() : m_sheet->tiles().tileset().cellOf(id);
    }

private:
    TilesetView* m_sheet;
};

class ReplaceDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(ReplaceDialog)

public:
    ReplaceDialog(EditorTab& tab, ImageStore& images)
        : FormDialog(tr("Find and Replace Tiles"), tr("Replace All"), &tab), m_document(tab.document()) {
        const Cell held = tab.brush().stamp().firstCell();
        m_from = new TileChoice(tr("Find"), m_document, images, held);
        m_to = new TileChoice(tr("Replace with"), m_document, images, held);
        auto* select = new QPushButton(tr("Select These Cells"));
        describe(select, select->text());
        select->setAutoDefault(false);
        auto* both = new QWidget;
        auto* grid = new QGridLayout(both);
        grid->setContentsMargins({});
        grid->setSpacing(12);
        grid->addWidget(m_from, 0, 0);
        grid->addWidget(m_to, 0, 1);
        grid->addWidget(m_count, 1, 0);
        grid->addWidget(select, 1, 1, Qt::AlignRight);
        addWide(both);
        m_where = addChoice(tr("In"), {tr("All layers"), tr("Selected layers")});

        for (const TileChoice* choice : {m_from, m_to})
            connect(choice->selection(), &QItemSelectionModel::currentChanged, this, &ReplaceDialog::count);
        connect(m_where, &QComboBox::activated, this, &ReplaceDialog::count);
        connect(select, &QPushButton::clicked, this, [this] {
            TileGrid mask;
            for (const LayerId id : layers())
                fillMasked(mask, found(id), Marked);
            m_document.selectCells(mask);
            reject();
        });
        connect(this, &QDialog::accepted, this, [this] {
            m_document.edit(tr("Replace Tiles"), [this](Level& level) {
                replaceTile(level, layers(), m_document.cellSelection(), m_from->cell(), m_to->cell());
            });
        });
        count();
    }

private:
    QSet<LayerId> layers() const {
        QSet<LayerId> ids = m_document.selectedLayers();
        if (m_where->currentIndex() == 0)
            forEachLayer(m_document.level().layers, [&ids](const Layer& layer) { ids.insert(layer.id); });
        return ids;
    }

    TileGrid found(LayerId id) const {
        return findTile(m_document.level().findLayer(id)->cells, m_document.cellSelection(), m_from->cell());
    }

    void count() {
        qint64 cells = 0;
        for (const LayerId id : layers())
            found(id).forEachCell([&cells](QPoint, Cell) { ++cells; });
        const QString text =
            m_document.hasSelectedCells() ? tr("Cells found in the selection: %L1") : tr("Cells found: %L1");
        m_count->setText(text.arg(cells));
        setAcceptable(cells > 0 && !m_to->cell().isEmpty() && m_to->cell() != m_from->cell());
    }

    Document& m_document;
    TileChoice* m_from;
    TileChoice* m_to;
    QComboBox* m_where;
    QLabel* m_count = noteLabel();
};

} // namespace

void askToReplaceTiles(EditorTab& tab, ImageStore& images) {
    ReplaceDialog(tab, images).exec();
}

} // namespace tw
