#pragma once

#include "views/panels/tileset/tileset_editor.h"

#include <QDialog>

namespace tw {

/// The tileset editor over a map, with an Undo that stops where it was opened.
class TilesetDialog : public QDialog {
    Q_OBJECT

public:
    TilesetDialog(Document& document, Brush& brush, TilesetEditor* editor, QWidget* parent);

private:
    void refresh();

    Document& m_document;
    qint64 m_firstMark; ///< Undo stops here, where the tileset is sure to be.
    bool m_hasEdited = false;
    QAction* m_undo;
    QAction* m_redo;
};

} // namespace tw
