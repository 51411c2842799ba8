#include "views/canvas/chunk_cache.h"

#include <chrono>
#include <cmath>

#include <QPainter>

namespace tw {

ChunkCache::ChunkCache(ImageStore& images) : m_images(images) {
    m_workers.setMaxThreadCount(std::min(4, QThread::idealThreadCount()));
}

ChunkCache::~ChunkCache() {
    m_workers.clear();
    m_workers.waitForDone();
}

void ChunkCache::setPicture(CanvasPicture picture) {
    m_picture = std::make_shared<const CanvasPicture>(std::move(picture));
}

QRect ChunkCache::placesOf(const QRectF& pixels) {
    const auto place = [](double pixel) { return int(std::floor(qBound(-1e11, pixel, 1e11) / Side)); };
    return {QPoint(place(pixels.left()), place(pixels.top())),
            QPoint(place(pixels.right() - 0.5), place(pixels.bottom() - 0.5))};
}

void ChunkCache::invalidate(const QRectF& sceneArea) {
    const QRectF pixels = QRectF(sceneArea.topLeft() * m_scale, sceneArea.size() * m_scale).adjusted(-4, -4, 4, 4);
    for (auto chunk = m_chunks.begin(); chunk != m_chunks.end(); ++chunk)
        chunk->stale |= (pixels.translated(-QPointF(chunk.key()) * Side) & Whole).toAlignedRect();
}

void ChunkCache::invalidateAll() {
    for (Chunk& chunk : m_chunks)
        chunk.stale = Whole;
}

void ChunkCache::forgetSprites() {
    m_workers.waitForDone();
    m_idlePainters.clear();
    invalidateAll();
}

void ChunkCache::changeScale(double scale) {
    // While zooming faster than chunks arrive, the last whole picture stands in.
    if (m_settled || m_earlierChunks.isEmpty()) {
        m_earlierChunks = m_chunks;
        m_earlierScale = m_scale;
    }
    m_chunks.clear();
    m_scale = scale;
    m_ordered = 0;
    const std::scoped_lock lock(m_mutex);
    ++m_generation;
}

void ChunkCache::order(QPoint place) {
    Chunk& chunk = m_chunks[place];
    if (chunk.stale.isEmpty() || chunk.ordered)
        return;
    // Where cells are specks a chunk is dear, and only its stale part is painted. Nearer in, that would show as kinks
    // in lines.
    const bool isFarOut = m_picture->level.geometry.cellSize.width() * m_scale <= 2;
    const QRect part = isFarOut ? chunk.stale : Whole;
    chunk.stale = {};
    chunk.ordered = true;
    ++m_ordered;
    m_workers.start([this, picture = m_picture, generation = m_generation, place, part, scale = m_scale] {
        work(*picture, generation, place, part, scale);
    });
}

void ChunkCache::work(const CanvasPicture& picture, int generation, QPoint place, QRect part, double scale) {
    std::unique_lock lock(m_mutex);
    if (generation != m_generation)
        return;
    if (m_idlePainters.empty())
        m_idlePainters.push_back(std::make_unique<LevelPainter>(m_images));
    std::unique_ptr<LevelPainter> painter = std::move(m_idlePainters.back());
    m_idlePainters.pop_back();
    lock.unlock();

    QImage image(part.size(), QImage::Format_ARGB32_Premultiplied);
    picture.paint(image, place * Side + part.topLeft(), scale, *painter);
    image.reinterpretAsFormat(QImage::Format_RGB32); // It is opaque, and so is copied rather than blended.

    lock.lock();
    m_idlePainters.push_back(std::move(painter));
    m_finished.push_back({generation, place, part, std::move(image)});
    m_arrival.notify_one();
    if (m_announced)
        return;
    m_announced = true;
    const auto announce = [this] {
        if (!m_settled)
            emit chunkArrived();
    };
    QMetaObject::invokeMethod(this, announce, Qt::QueuedConnection);
}

void ChunkCache::collect() {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 5ms;
    std::unique_lock lock(m_mutex);
    m_announced = true;
    do {
        for (Finished& finished : m_finished) {
            if (finished.generation != m_generation)
                continue;
            Chunk& chunk = m_chunks[finished.place];
            if (finished.part == Whole)
                chunk.image = std::move(finished.image);
            else
                QPainter(&chunk.image).drawImage(finished.part.topLeft(), finished.image);
            chunk.ordered = false;
            --m_ordered;
        }
        m_finished.clear();
    } while (m_ordered > 0 && m_arrival.wait_until(lock, deadline, [this] { return !m_finished.empty(); }));
    m_announced = false;
}

void ChunkCache::paint(QPainter& painter, const QRect& pixels, double scale) {
    if (scale != m_scale)
        changeScale(scale);
    const QRect places = placesOf(pixels);
    const auto forEachPlace = [&places](const auto& visit) {
        for (int y = places.top(); y <= places.bottom(); ++y)
            for (int x = places.left(); x <= places.right(); ++x)
                visit(QPoint(x, y));
    };
    forEachPlace([this](QPoint place) { order(place); });
    collect();

    m_settled = true;
    forEachPlace([&](QPoint place) {
        order(place); // Again, for a chunk that was edited while it was being painted.
        const Chunk& chunk = m_chunks[place];
        const QRect target(place * Side - pixels.topLeft(), QSize(Side, Side));
        m_settled = m_settled && !chunk.ordered;
        if (chunk.image.isNull())
            paintEarlierScale(painter, pixels, target);
        else
            painter.drawImage(target, chunk.image);
    });
    if (m_settled)
        m_earlierChunks.clear();
    const QRect kept = places.adjusted(-2, -2, 2, 2);
    m_chunks.removeIf(
        [&kept](QHash<QPoint, Chunk>::iterator chunk) { return !kept.contains(chunk.key()) && !chunk->ordered; });
}

void ChunkCache::paintEarlierScale(QPainter& painter, const QRect& pixels, const QRect& gap) const {
    painter.fillRect(gap, m_picture->outside);
    const double ratio = m_scale / m_earlierScale;
    for (auto chunk = m_earlierChunks.cbegin(); chunk != m_earlierChunks.cend(); ++chunk) {
        const QRectF whole(QPointF(chunk.key()) * Side * ratio - pixels.topLeft(), QSizeF(Side, Side) * ratio);
        if (const QRectF part = whole & gap; !part.isEmpty() && !chunk->image.isNull())
            painter.drawImage(part, chunk->image,
                              QRectF((part.topLeft() - whole.topLeft()) / ratio, part.size() / ratio));
    }
}

} // namespace tw
