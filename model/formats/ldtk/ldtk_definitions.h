#pragma once

#include "model/formats/io/folder.h"
#include "model/formats/syntax/tree.h"
#include "model/level/tileset.h"

#include <QImage>

namespace tw::formats {

/// What the levels of one LDtk project share, each part made when it is first asked for.
class LdtkDefinitions {
    Q_DECLARE_TR_FUNCTIONS(LdtkDefinitions)

public:
    static constexpr int LargestGrid = 4096;

    explicit LdtkDefinitions(Node project);

    const Folder& folder() const { return m_folder; }
    /// Missing for an unknown uid.
    Node layer(Node uid) const { return m_layers.value(uid.integer(-1)); }
    Node entity(Node uid) const { return m_entities.value(uid.integer(-1)); }
    Node tilesetNode(Node uid) const { return m_tilesetNodes.value(uid.integer(-1)); }
    /// Fails for an unknown uid.
    std::shared_ptr<const Tileset> tileset(Node uid, QStringList& warnings);
    /// A tile of the value's colour for each value up to `highest`.
    std::shared_ptr<const Tileset> intGridTileset(Node layerInstance, int highest);
    /// The part of a tileset that an entity shows. Null where its image cannot be had.
    ImageRef entityPicture(Node tile);
    /// The part of a level's background image that shows.
    ImageRef background(Node level, QStringList& warnings);

private:
    const QImage& pixelsOf(const QString& path);
    ImageRef partOf(const QString& path, const QRect& part);

    Folder m_folder;
    QHash<int, Node> m_layers;
    QHash<int, Node> m_entities;
    QHash<int, Node> m_tilesetNodes;
    QHash<int, std::pair<std::shared_ptr<const Tileset>, QStringList>> m_tilesets; ///< With its warnings.
    QHash<int, std::shared_ptr<const Tileset>> m_intGrids;
    QHash<QString, QImage> m_pixels;
    std::map<std::tuple<QString, int, int, int, int>, ImageRef> m_parts;
};

/// The two numbers of a list such as "px".
QPointF pairOf(Node list);

} // namespace tw::formats
