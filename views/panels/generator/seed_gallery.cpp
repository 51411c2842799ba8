#include "views/panels/generator/seed_gallery.h"

#include "model/design/regenerate.h"
#include "model/render/picture.h"
#include "views/panels/common/panel_parts.h"
#include "views/style/theme.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLayout>
#include <QListView>
#include <QLocale>
#include <QPushButton>

namespace tw {

SeedGallery::SeedGallery(Level level, ImageStore& images, QWidget* parent)
    : QDialog(parent), m_level(std::move(level)), m_images(images), m_list(new QListView) {
    setWindowTitle(tr("Seed Gallery"));
    // As many columns as give the largest pictures of this level's shape.
    const QSizeF area = pictureArea(m_level).size();
    const QSize room(1080, 540);
    const bool rates = rulesOf(m_level) != nullptr;
    const QSize border(12, (rates ? 2 : 1) * fontMetrics().height() + 14);
    constexpr int captionWidth = 48;
    int columns = 1;
    for (const int count : {3, 4, 6, 8, 12, 24}) {
        const QSize fitting =
            area.scaled(QSize(room.width() / count, room.height() * count / PageSize) - border, Qt::KeepAspectRatio)
                .toSize();
        if (fitting.height() > m_pictureSize.height() && count * (captionWidth + border.width()) <= room.width()) {
            m_pictureSize = fitting.expandedTo({1, 1});
            columns = count;
        }
    }
    m_list->setAccessibleName(tr("Seeds"));
    m_list->setModel(&m_seeds);
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setIconSize(m_pictureSize);
    m_list->setGridSize(m_pictureSize.expandedTo({captionWidth, 0}) + border);
    m_list->setFixedSize(m_list->gridSize().width() * columns + 20,
                         m_list->gridSize().height() * PageSize / columns + 8);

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
    layout->addWidget(m_list, 0, Qt::AlignCenter);
    auto* footer = new QHBoxLayout;
    if (rates)
        footer->addLayout(makeFilters());
    footer->addWidget(buttons, 1);
    layout->addLayout(footer);
    layout->setSizeConstraint(QLayout::SetFixedSize);

    const auto take = [this](const QModelIndex& index) {
        if (isVisible())
            emit seedChosen(m_firstSeed + index.row());
        accept();
    };
    connect(m_list, &QListView::clicked, this, take);
    connect(m_list, &QListView::activated, this, take);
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
    m_ratings = {};
    QPixmap blank(m_pictureSize);
    blank.fill(palette().color(QPalette::Mid));
    for (int row = 0; row < PageSize; ++row) {
        m_seeds.appendRow(
            new QStandardItem(blank, QString::number(firstSeed + row) +
                                         (m_onlyWinnable ? QString(QChar::LineSeparator) + "…" : QString())));
        m_workers.start(
            [this, row, seed = firstSeed + row, left = m_pageLeft, pixels = m_pictureSize * devicePixelRatioF()] {
                Level level = m_level;
                if (!*left)
                    regenerate(level, {seed, level.generator.steps}, {.cancelled = left.get()});
                if (*left)
                    return;
                QMetaObject::invokeMethod(this, [this, row, left, level, picture = thumbnail(level, m_images, pixels)] {
                    if (*left)
                        return;
                    m_seeds.item(row)->setIcon(QPixmap::fromImage(picture));
                    if (rulesOf(level))
                        rate(row, level);
                });
            });
    }
    filter();
}

void SeedGallery::rate(int row, const Level& level) {
    m_workers.start([this, row, level, left = m_pageLeft] {
        if (*left)
            return;
        QMetaObject::invokeMethod(this, [this, row, left, rating = ratingOf(level, [left] { return left->load(); })] {
            if (*left)
                return;
            const bool isWinnable = rating.verdict == Verdict::Winnable;
            const QString difficulty = QLocale().toString(rating.difficulty, 'f', 2);
            const bool isUnknown = rating.verdict == Verdict::Unknown;
            const QString otherSign = isUnknown ? "?" : "✗";
            const Tone otherTone = isUnknown ? Tone::Warning : Tone::Bad;
            const QString sign = isWinnable ? "✓ " + difficulty : otherSign;
            QStandardItem* item = m_seeds.item(row);
            item->setText(QString::number(m_firstSeed + row) + QChar(QChar::LineSeparator) + sign);
            item->setForeground(colorOf(isWinnable ? Tone::Good : otherTone, palette()));
            item->setToolTip(plainTip(isWinnable
                                          ? tr("Winnable, with a difficulty of %1 as bots estimate it").arg(difficulty)
                                          : tr("%1: %2").arg(SolveWording::of(rating.verdict), rating.reason)));
            m_ratings[row] = rating;
            filter();
        });
    });
}

QLayout* SeedGallery::makeFilters() {
    m_onlyWinnable = new QCheckBox(tr("Only winnable, of difficulty"));
    describe(m_onlyWinnable, tr("Only winnable"), tr("Show only levels that are proved winnable, within this range"));
    connect(m_onlyWinnable, &QCheckBox::toggled, this, &SeedGallery::filter);
    const auto makeEnd = [this](const QString& name, double value) {
        auto* end = new QDoubleSpinBox;
        end->setRange(0, 1);
        end->setSingleStep(0.05);
        end->setValue(value);
        describe(end, name);
        connect(end, &QDoubleSpinBox::valueChanged, this, [this] {
            m_onlyWinnable->setChecked(true);
            filter();
        });
        return end;
    };
    m_easiest = makeEnd(tr("Lowest difficulty"), 0);
    m_hardest = makeEnd(tr("Highest difficulty"), 1);
    m_shown = new QLabel;
    auto* row = new QHBoxLayout;
    row->addWidget(m_onlyWinnable);
    row->addWidget(m_easiest);
    row->addWidget(new QLabel(tr("to")));
    row->addWidget(m_hardest);
    row->addWidget(m_shown);
    makeMuted(m_shown);
    return row;
}

void SeedGallery::filter() {
    if (!m_onlyWinnable)
        return;
    const DifficultyRange range{m_easiest->value(), m_hardest->value()};
    int shown = 0, rated = 0;
    for (int row = 0; const std::optional<Rating>& rating : m_ratings) {
        const bool shows = !m_onlyWinnable->isChecked() || (rating && range.admits(*rating));
        m_list->setRowHidden(row++, !shows);
        shown += shows;
        rated += rating.has_value();
    }
    m_shown->setText(rated < PageSize ? tr("Solved %1 of %2…").arg(rated).arg(PageSize)
                                      : tr("%1 of %2 shown").arg(shown).arg(PageSize));
}

} // namespace tw
