#pragma once

#include "model/analysis/seed_search.h"

#include <QDialog>
#include <QStandardItemModel>
#include <QThreadPool>

class QCheckBox;
class QDoubleSpinBox;
class QLabel;
class QListView;

namespace tw {

class ImageStore;

/// The level as the next seeds would make it, each with its verdict and difficulty.
class SeedGallery : public QDialog {
    Q_OBJECT

public:
    static constexpr int PageSize = 24;

    SeedGallery(Level level, ImageStore& images, QWidget* parent);
    ~SeedGallery() override;

signals:
    void seedChosen(qint64 seed);

private:
    QLayout* makeFilters();
    void showPage(qint64 firstSeed);
    void rate(int row, const Level& level);
    void filter();

    Level m_level;
    ImageStore& m_images;
    QStandardItemModel m_seeds;
    std::array<std::optional<Rating>, PageSize> m_ratings;
    QListView* m_list;
    QCheckBox* m_onlyWinnable = nullptr;
    QDoubleSpinBox* m_easiest = nullptr;
    QDoubleSpinBox* m_hardest = nullptr;
    QLabel* m_shown = nullptr;
    QSize m_pictureSize;
    qint64 m_firstSeed = 0;
    std::shared_ptr<std::atomic<bool>> m_pageLeft;
    QThreadPool m_workers;
};

} // namespace tw
