#include "views/drawing/sprite_cache.h"

#include "views/drawing/pictures.h"

namespace tw {

const QImage& SpriteCache::whole(const sim::Picture& picture, QSize pixels) {
    ImagesByName& images = m_whole[{pixels.width(), pixels.height()}];
    if (const auto known = images.find(picture.name()); known != images.end())
        return known->second;
    const QImage image = picture.drawing() ? imageOf(picture, pixels) : m_images.art(resourceOf(picture), pixels);
    return images.emplace(picture.name(), image).first->second;
}

SpriteCache::Trimmed SpriteCache::trimmed(const sim::Picture& picture, QSize pixels) {
    const QImage& whole = this->whole(picture, pixels);
    const auto known = m_trimmed.constFind(whole.cacheKey());
    if (known != m_trimmed.constEnd())
        return *known;
    QRect used;
    for (int y = 0; y < whole.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(whole.constScanLine(y));
        int left = 0;
        int end = whole.width();
        while (left < end && row[left] == 0)
            ++left;
        while (left < end && row[end - 1] == 0)
            --end;
        if (left < end)
            used |= QRect(left, y, end - left, 1);
    }
    if (used.isEmpty())
        return {};
    // A little of the margin stays, for smooth edges when it is turned.
    used.adjust(-2, -2, 2, 2);
    const QTransform toShares = QTransform::fromScale(1.0 / whole.width(), 1.0 / whole.height());
    return m_trimmed[whole.cacheKey()] = {whole.copy(used), toShares.mapRect(QRectF(used))};
}

void SpriteCache::clear() {
    m_images.clear();
    m_whole.clear();
    m_trimmed.clear();
}

} // namespace tw
