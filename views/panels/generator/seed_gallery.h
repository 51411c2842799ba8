#pragma once

#include "model/level/level.h"

#include <QDialog>
#include <QStandardItemModel>
#include <QThreadPool>

namespace tw {

class ImageStore;

/// The level as the next seeds would make it.
class SeedGallery : public QDialog {
    Q_OBJECT

public:
    static constexpr int PageSize = 24;

    SeedGallery(Level level, ImageStore& images, QWidget* parent);
    ~SeedGallery() override;

signals:
    void seedChosen(qint64 seed);

private:
    void showPage(qint64 firstSeed);

    Level m_level;
    ImageStore& m_images;
    QStandardItemModel m_seeds;
    QSize m_pictureSize;
    qint64 m_firstSeed = 0;
    std::shared_ptr<std::atomic<bool>> m_pageLeft;
    QThreadPool m_workers;
};

} // namespace tw
