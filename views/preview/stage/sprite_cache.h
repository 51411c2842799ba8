#pragma once

#include "model/level/images/image_store.h"

namespace tw {

/// The art of one zoom level.
class SpriteCache {
public:
    /// A picture without its clear margin, which is most of a puppet's limb, and costs as much to draw as the rest.
    struct Trimmed {
        QImage image;
        QRectF part; ///< Where it lies in the whole, as shares of that.
    };

    ImageStore& images() { return m_images; }
    Trimmed trimmed(const QImage& whole);
    void clear();

private:
    ImageStore m_images;
    QHash<qint64, Trimmed> m_trimmed;
};

} // namespace tw
