#pragma once

#include "model/edit/items/folder_model.h"

#include <QLabel>

namespace tw {

/// The levels of a folder as thumbnails.
class FolderPanel : public QWidget {
    Q_OBJECT

public:
    FolderPanel(const QString& folder, const GameCatalog& games, ImageStore& images);

signals:
    void levelWanted(const QString& path);

private:
    FolderModel m_model;
};

} // namespace tw
