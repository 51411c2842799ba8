#include "views/panels/tileset/tileset_dialog.h"

#include "views/panels/common/panel_parts.h"
#include "views/style/theme.h"

#include <QPushButton>
#include <QScreen>

namespace tw {

TilesetDialog::TilesetDialog(Document& document, Brush& brush, TilesetEditor* editor, QWidget* parent)
    : QDialog(parent), m_document(document), m_firstMark(document.history().mark()),
      m_undo(addButton(editor->bar(), "undo", tr("Undo"), [&document] { document.undo(); })),
      m_redo(addButton(editor->bar(), "redo", tr("Redo"), [&document] { document.redo(); })) {
    m_undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    m_redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    editor->bar()->insertSeparator(m_undo);
    auto* done = new QPushButton(tr("Done"));
    describe(done, done->text(), tr("Back to the map, where each change can still be undone"));
    done->setAutoDefault(false);
    makePrimary(done);
    editor->addBesideHint(done);
    stack(this, {editor}, 0);
    resize(QSize(1080, 720).boundedTo(screen()->availableSize() - QSize(60, 70)));

    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    connect(editor, &TilesetEditor::lost, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, [&document, &brush, editor] {
        document.commit();
        if (const std::optional<TerrainChoice> terrain = editor->chosenTerrain())
            brush.pick(*terrain);
    });
    connect(&document, &Document::historyChanged, this, [this] {
        m_hasEdited = m_hasEdited || m_document.history().mark() > m_firstMark;
        refresh();
    });
    refresh();
}

void TilesetDialog::refresh() {
    if (const TilesetRef* used = m_document.currentTileset())
        setWindowTitle(tr("Edit Tileset “%1”").arg(used->tileset->name));
    m_undo->setEnabled(m_document.history().canUndo() && m_document.history().mark() > m_firstMark);
    m_redo->setEnabled(m_hasEdited && m_document.history().canRedo());
}

} // namespace tw
