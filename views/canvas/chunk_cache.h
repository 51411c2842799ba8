#pragma once

#include "views/canvas/canvas_picture.h"

#include <QThreadPool>

#include <condition_variable>

namespace tw {

/// The canvas as squares of finished pixels. Workers paint the missing ones; a frame waits for them only briefly, and
/// otherwise shows what was there before, so its time is bounded whatever the level holds.
class ChunkCache : public QObject {
    Q_OBJECT

public:
    explicit ChunkCache(ImageStore& images);
    ~ChunkCache() override;

    /// What chunks are painted from. Those already painted stay until they are invalidated.
    void setPicture(CanvasPicture picture);
    void invalidate(const QRectF& sceneArea);
    void invalidateAll();
    /// For when image files have changed.
    void forgetSprites();

    /// Draws `pixels`, counted from the scene's origin at `scale`, with its corner at the painter's origin.
    void paint(QPainter& painter, const QRect& pixels, double scale);
    /// Whether the last frame showed only chunks that were up to date.
    bool isSettled() const { return m_settled; }

signals:
    /// A chunk that the last frame went without is ready.
    void chunkArrived();

private:
    static constexpr int Side = 256;
    static constexpr QRect Whole{0, 0, Side, Side};

    struct Chunk {
        QImage image;
        QRect stale = Whole; ///< The pixels to paint again.
        bool ordered = false;
    };
    struct Finished {
        int generation;
        QPoint place;
        QRect part;
        QImage image;
    };

    static QRect placesOf(const QRectF& pixels);
    void changeScale(double scale);
    void order(QPoint place);
    void work(const CanvasPicture& picture, int generation, QPoint place, QRect part, double scale);
    void collect();
    void paintEarlierScale(QPainter& painter, const QRect& pixels, const QRect& gap) const;

    ImageStore& m_images;
    std::shared_ptr<const CanvasPicture> m_picture;
    double m_scale = 0;
    QHash<QPoint, Chunk> m_chunks;
    double m_earlierScale = 0;
    QHash<QPoint, Chunk> m_earlierChunks;
    bool m_settled = false;
    int m_ordered = 0;

    std::mutex m_mutex; ///< Guards what follows.
    std::condition_variable m_arrival;
    int m_generation = 0; ///< Orders of an earlier scale are dropped.
    bool m_announced = false;
    std::vector<Finished> m_finished;
    std::vector<std::unique_ptr<LevelPainter>> m_idlePainters;
    QThreadPool m_workers;
};

} // namespace tw
