#include "views/panels/generator/seed_gallery.h"

#include "model/design/regenerate.h"
#include "model/render/picture.h"
#include "views/panels/common/panel_parts.h"
#include "views/style/theme.h"

#include <QDialogButtonBox>
#include <QListView>
#include <QPushButton>

namespace tw {

SeedGallery::SeedGallery(Level level, ImageStore& images, QWidget* parent)
    : QDialog(parent), m_level(std::move(level)), m_images(images) {
    setWindowTitle(tr("Seed Gallery"));
    // As many columns as give the largest pictures of this level's shape.
    const QSizeF area = pictureArea(m_level).size();
    const QSize room(1080, 540);
    const QSize border(12, fontMetrics().height() + 14);
    int columns = 1;
    for (const int count : {3, 4, 6, 8, 12, 24}) {
        const QSize fitting =
            area.scaled(QSize(room.width() / count, room.height() * count / PageSize) - border, Qt::KeepAspectRatio)
                .toSize();
        if (fitting.height() > m_pictureSize.height())
            std::tie(m_pictureSize, columns) = std::pair(fitting.expandedTo({1, 1}), count);
    }
    auto* list = new QListView;
    list->setAccessibleName(tr("Seeds"));
    list->setModel(&m_seeds);
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->setIconSize(m_pictureSize);
    list->setGridSize(m_pictureSize.expandedTo({48, 0}) + border);
    list->setFixedSize(list->gridSize().width() * columns + 20, list->gridSize().height() * PageSize / columns + 8);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    for (const int step : {-PageSize, PageSize}) {
        QPushButton* button =
            buttons->addButton(step < 0 ? tr("Previous 24") : tr("Next 24"), QDialogButtonBox::ActionRole);
        button->setAutoDefault(false);
        describe(button, button->text());
        connect(button, &QPushButton::clicked, this,
                [this, step] { showPage(std::max<qint64>(0, m_firstSeed + step)); });
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(noteLabel(tr("Click a picture to take its seed. What you made by hand stays.")));
    layout->addWidget(list, 0, Qt::AlignCenter);
    layout->addWidget(buttons);
    layout->setSizeConstraint(QLayout::SetFixedSize);

    const auto take = [this](const QModelIndex& index) {
        if (isVisible())
            emit seedChosen(m_firstSeed + index.row());
        accept();
    };
    connect(list, &QListView::clicked, this, take);
    connect(list, &QListView::activated, this, take);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showPage(m_level.generator.seed + 1);
}

SeedGallery::~SeedGallery() {
    *m_pageLeft = true;
    m_workers.waitForDone();
}

void SeedGallery::showPage(qint64 firstSeed) {
    if (m_pageLeft)
        *m_pageLeft = true;
    m_pageLeft = std::make_shared<std::atomic<bool>>(false);
    m_firstSeed = firstSeed;
    m_seeds.clear();
    QPixmap blank(m_pictureSize);
    blank.fill(palette().color(QPalette::Mid));
    for (int row = 0; row < PageSize; ++row) {
        m_seeds.appendRow(new QStandardItem(blank, QString::number(firstSeed + row)));
        m_workers.start(
            [this, row, seed = firstSeed + row, left = m_pageLeft, pixels = m_pictureSize * devicePixelRatioF()] {
                Level level = m_level;
                if (!*left)
                    regenerate(level, {seed, level.generator.steps}, {.cancelled = left.get()});
                if (*left)
                    return;
                QMetaObject::invokeMethod(this, [this, row, left, picture = thumbnail(level, m_images, pixels)] {
                    if (!*left)
                        m_seeds.item(row)->setIcon(QPixmap::fromImage(picture));
                });
            });
    }
}

} // namespace tw
