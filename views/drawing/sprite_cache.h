#pragma once

#include "model/level/images/image_store.h"
#include "model/present/draw_list.h"

#include <map>

namespace tw {

/// Pictures as images, at the sizes of one zoom level.
class SpriteCache {
public:
    /// A picture without its clear margin, which is most of a puppet's limb, and costs as much to draw as the rest.
    struct Trimmed {
        QImage image;
        QRectF part; ///< Where it lies in the whole, as shares of that.
    };

    ImageStore& images() { return m_images; }
    const QImage& whole(const sim::Picture& picture, QSize pixels);
    Trimmed trimmed(const sim::Picture& picture, QSize pixels);
    void clear();

private:
    ImageStore m_images;
    using ImagesByName = std::map<std::string, QImage, std::less<>>;
    std::map<std::pair<int, int>, ImagesByName> m_whole; ///< By width and height.
    QHash<qint64, Trimmed> m_trimmed;
};

} // namespace tw
