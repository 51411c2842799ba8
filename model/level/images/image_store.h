#pragma once

#include "model/level/image_ref.h"

#include <QCache>
#include <QImage>

#include <mutex>

namespace tw {

/// Loads pictures once and keeps the recent ones. Safe to share between threads. Every image that it gives is
/// premultiplied ARGB, and null when the file cannot be read.
class ImageStore {
public:
    /// The picture at its own size.
    QImage image(const ImageRef& source);
    /// The picture at exactly `pixels`. SVG art is drawn afresh at that size, so it is always sharp.
    QImage art(const QString& path, QSize pixels);
    /// Forgets everything, for when files have changed.
    void clear();

    static bool isVector(const QString& path) { return path.endsWith(u".svg", Qt::CaseInsensitive); }

private:
    static constexpr qsizetype BudgetKilobytes = 1024 * 1024;

    template <typename Load>
    QImage cached(const QString& key, const Load& load);

    std::mutex m_mutex;
    QCache<QString, QImage> m_images{BudgetKilobytes};
};

} // namespace tw
