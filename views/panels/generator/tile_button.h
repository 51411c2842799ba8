#pragma once

#include "model/edit/document.h"

#include <QToolButton>

namespace tw {

class ImageStore;

/// Shows a tile by the name that generator steps use, and opens a choice of all the level's tiles.
class TileButton : public QToolButton {
    Q_OBJECT

public:
    /// `others` are the choices that are no tile, each a label and the name that it stands for.
    TileButton(const Document& document, ImageStore& images, QList<std::pair<QString, QString>> others);

    void showTile(const QString& name);

signals:
    void chosen(const QString& name);

private:
    QIcon iconOf(Cell cell) const;
    void offerTiles();

    const Document& m_document;
    ImageStore& m_images;
    QList<std::pair<QString, QString>> m_others;
};

} // namespace tw
