#include "model/formats/ogmo/ogmo_sheet.h"

namespace tw::formats {

qint64 OgmoSheet::idOf(qint64 number) const {
    return columns == 0 || tileset->isCollection() ? number : number / columns * tileset->columns + number % columns;
}

OgmoSheet ogmoSheet(const QString& name, const ImageRef& image, const OgmoCut& cut) {
    constexpr QSize mostTiles(4096, 4096);
    constexpr int mostParts = 1 << 16;
    const QSize first = cut.separation + cut.margin;
    const QSize step = cut.tile + cut.separation;
    const QSize room = (image.size - first - cut.margin).expandedTo({0, 0});
    const QSize count = QSize(room.width() / step.width(), room.height() / step.height()).boundedTo(mostTiles);

    Tileset set{.name = name, .tileSize = cut.tile};
    const bool isEven = first.width() == first.height() && cut.separation.width() == cut.separation.height();
    if (isEven || count.isEmpty()) {
        set.spacing = cut.separation.width();
        set.margin = first.width();
        set.image = image;
        const QSize fit = set.tilesIn(image.size).boundedTo(mostTiles);
        set.columns = fit.width();
        set.tileCount = fit.isEmpty() ? mostParts : fit.width() * fit.height();
    } else {
        set.tileCount = std::min(count.width() * count.height(), mostParts);
        for (int id = 0; id < set.tileCount; ++id) {
            const QPoint corner(first.width() + id % count.width() * step.width(),
                                first.height() + id / count.width() * step.height());
            set.tiles[id].image = image;
            set.tiles[id].part = {corner, cut.tile};
        }
    }
    return {std::make_shared<const Tileset>(std::move(set)), count.width()};
}

} // namespace tw::formats
