#include "views/convert/import_dialog.h"

#include "model/formats/grid/code_book.h"
#include "model/level/game_level.h"
#include "model/render/picture.h"
#include "views/convert/encoding_list.h"
#include "views/style/icons.h"
#include "views/style/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>

namespace tw {

/// A whole level, as large as fits.
class LevelPicture : public QWidget {
public:
    explicit LevelPicture(ImageStore& images) : m_images(images) { setMinimumSize(320, 320); }

    void setLevel(Level level) {
        m_level = std::move(level);
        m_image = {};
        update();
    }

private:
    void resizeEvent(QResizeEvent*) override { m_image = {}; }
    void paintEvent(QPaintEvent*) override {
        constexpr int margin = 12;
        if (m_image.isNull()) {
            m_image = thumbnail(m_level, m_images, (size() - QSize(2 * margin, 2 * margin)) * devicePixelRatio());
            m_image.setDevicePixelRatio(devicePixelRatio());
        }
        QPainter painter(this);
        painter.fillRect(rect(), palette().dark());
        const QSize free = size() - m_image.deviceIndependentSize().toSize();
        painter.drawImage(free.width() / 2, free.height() / 2, m_image);
    }

    ImageStore& m_images;
    Level m_level;
    QImage m_image;
};

namespace {

enum CodeColumn { CodeText, CodeCount, CodeMeaning };

/// A grid of a game has a few kinds of code. More than this is some other kind of file.
constexpr size_t MostCodesShown = 200;

/// Whether Save will put the levels back where they came from.
bool staysInItsFile(const std::vector<LoadedLevel>& levels) {
    return !levels.empty() && canSaveAs(levels.front().level, levels.front().format) &&
           levels.front().format->holdsMany;
}

bool isUnknown(const GridCode& code) {
    return code.meaning.isEmpty();
}

} // namespace

std::vector<LoadedLevel> ImportDialog::read(const QString& path, const GameCatalog& games, const ReadOptions& options) {
    try {
        return readLevels(path, games, options);
    } catch (const formats::WrongTextEncoding&) {
        return {};
    }
}

std::vector<LoadedLevel> ImportDialog::choose(const QString& path, std::vector<LoadedLevel> levels,
                                              const GameCatalog& games, QWidget* parent) {
    if (levels.size() == 1 && levels.front().codes.empty())
        return levels;
    ImportDialog dialog(path, std::move(levels), games, parent);
    return dialog.exec() == Accepted ? dialog.taken() : std::vector<LoadedLevel>();
}

ImportDialog::ImportDialog(QString path, std::vector<LoadedLevel> levels, const GameCatalog& games, QWidget* parent)
    : QDialog(parent), m_path(std::move(path)), m_games(games), m_levels(std::move(levels)), m_level(new QComboBox),
      m_game(new QComboBox), m_encoding(makeEncodingList()), m_cellsPerCode(new QSpinBox),
      m_codes(new QTableWidget(0, 3)), m_picture(new LevelPicture(m_images)), m_status(new QLabel) {
    const QString title = staysInItsFile(m_levels) ? tr("Open %1") : tr("Import %1");
    setWindowTitle(title.arg(QFileInfo(m_path).fileName()));
    m_picture->setObjectName("picture");
    m_status->setObjectName("status");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    m_import = buttons->addButton(staysInItsFile(m_levels) ? tr("&Open") : tr("&Import"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("import");
    m_import->setDefault(true);
    m_importAll = new QPushButton(this); // Not in the box, which shows every button that it holds.
    m_importAll->setAutoDefault(false);
    m_importAll->setObjectName("importAll");
    connect(m_importAll, &QPushButton::clicked, this, [this] {
        m_takesAll = true;
        accept();
    });

    auto* layout = new QGridLayout(this);
    layout->setSpacing(12);
    layout->addWidget(makeChoices(), 0, 0);
    layout->addWidget(m_picture, 0, 1);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_status, 1);
    footer->addWidget(m_importAll);
    footer->addWidget(buttons);
    layout->addLayout(footer, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(0, 1);
    resize(900, 580);

    const bool needsEncoding = m_levels.empty();
    if (needsEncoding) {
        m_levels.emplace_back();
        reread();
    }
    m_form->setRowVisible(m_encoding, needsEncoding || !chosen().codes.empty());
    showLevels();
    connect(m_encoding, &QComboBox::currentIndexChanged, this, &ImportDialog::changeEncoding);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_game, &QComboBox::currentIndexChanged, this, &ImportDialog::changeGame);
    connect(m_level, &QComboBox::currentIndexChanged, this, [this] {
        showCodes();
        showResult();
    });
    connect(m_cellsPerCode, &QSpinBox::valueChanged, this, [this](int side) {
        m_options.cellsPerCode = side;
        reread();
        showResult();
    });
}

QWidget* ImportDialog::makeChoices() {
    m_level->setObjectName("level");
    m_game->setObjectName("game");
    describe(m_level, tr("Level"), tr("Which of the file's levels to open"));
    describe(m_game, tr("Game"), tr("The game whose tiles the codes stand for"));
    m_cellsPerCode->setRange(0, 16);
    m_cellsPerCode->setSpecialValueText(tr("As usual for the game"));
    describe(m_cellsPerCode, tr("Cells a code"), tr("The side of the square of cells that one code fills"));
    m_codes->setAccessibleName(tr("Codes"));
    m_codes->setHorizontalHeaderLabels({tr("Code"), tr("Count"), tr("Means")});
    m_codes->horizontalHeader()->setDefaultSectionSize(64);
    m_codes->horizontalHeader()->setStretchLastSection(true);
    m_codes->verticalHeader()->hide();
    m_codes->verticalHeader()->setDefaultSectionSize(m_game->sizeHint().height() + 4);
    m_codes->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_codes->setSelectionMode(QAbstractItemView::NoSelection);
    m_codes->setFocusPolicy(Qt::NoFocus);

    auto* choices = new QWidget;
    choices->setFixedWidth(340);
    auto* column = new QVBoxLayout(choices);
    column->setContentsMargins({});
    m_form = new QFormLayout;
    column->addLayout(m_form);
    m_form->addRow(tr("&Text encoding"), m_encoding);
    m_form->addRow(tr("&Level"), m_level);
    m_form->addRow(tr("&Game"), m_game);
    m_form->addRow(tr("&Cells a code"), m_cellsPerCode);
    column->addWidget(m_codes, 1);
    column->addStretch();
    return choices;
}

void ImportDialog::showLevels() {
    const QSignalBlocker quietLevel(m_level);
    const QSignalBlocker quietGame(m_game);
    m_level->clear();
    for (const LoadedLevel& loaded : m_levels)
        m_level->addItem(loaded.level.name.isEmpty() ? tr("Level %1").arg(m_level->count() + 1) : loaded.level.name);
    m_form->setRowVisible(m_level, m_levels.size() > 1);
    m_form->setRowVisible(m_game, !chosen().codes.empty());
    const QString takeAll = staysInItsFile(m_levels) ? tr("Open &All %1") : tr("Import &All %1");
    m_importAll->setText(takeAll.arg(m_levels.size()));
    m_importAll->setVisible(m_levels.size() > 1);
    if (!chosen().codes.empty() && m_offered.empty())
        offerGames();
    showCodes();
    showResult();
}

void ImportDialog::changeEncoding() {
    m_options.textEncoding = m_encoding->currentData().toString();
    m_options.legend.clear();
    reread();
    showLevels();
}

/// Starts with the game that the file names, or else one whose levels have just this size.
void ImportDialog::offerGames() {
    m_offered = m_games.builtIn();
    const Level first = chosen().level;
    if (const QString own = QFileInfo(m_path).dir().filePath("game.json"); QFileInfo::exists(own)) {
        try {
            m_offered.push_back(m_games.load(own));
        } catch (const FileError&) { // Another program's.
        }
    }
    if (first.game && !first.game->isBuiltIn() && m_offered.back() != first.game)
        m_offered.push_back(first.game);
    if (!first.game)
        m_offered.insert(m_offered.begin(), nullptr);
    for (const auto& game : m_offered) {
        m_game->addItem(game ? game->label : tr("None: keep the codes"));
        const QSize size = first.geometry.size;
        if (game && (first.game ? game == first.game : game->size == size || game->size == size * game->brush))
            m_game->setCurrentIndex(m_game->count() - 1);
    }
    changeGame();
}

const LoadedLevel& ImportDialog::chosen() const {
    return m_levels[std::min(size_t(std::max(0, m_level->currentIndex())), m_levels.size() - 1)];
}

std::vector<LoadedLevel> ImportDialog::taken() const {
    if (!m_takesAll)
        return {chosen()};
    std::vector<LoadedLevel> all = m_levels;
    for (size_t at = 0; at < all.size(); ++at) // So that their tabs can be told apart.
        all[at].level.name = m_level->itemText(int(at));
    return all;
}

void ImportDialog::changeGame() {
    m_options.game = m_offered[size_t(m_game->currentIndex())];
    m_options.legend.clear();
    reread();
    showCodes();
    showResult();
}

/// The legend spells out every code, so that changing one leaves the others as they are.
void ImportDialog::changeMeaning(const QString& code, const QString& meaning) {
    for (const LoadedLevel& loaded : m_levels)
        for (const GridCode& each : loaded.codes)
            if (!isUnknown(each))
                m_options.legend.emplace(each.code, each.meaning);
    m_options.legend[code] = meaning;
    reread();
    showResult();
}

void ImportDialog::reread() {
    try {
        m_levels = readLevels(m_path, m_games, m_options);
        m_failure.clear();
    } catch (const formats::WrongTextEncoding&) {
        m_failure = tr("The file was not saved in this text encoding. Choose another.");
    } catch (const FileError& error) {
        m_failure = error.text();
    }
}

void ImportDialog::showCodes() {
    const GameDefinition* game = chosen().level.game.get();
    std::vector<GridCode> codes = game ? chosen().codes : std::vector<GridCode>();
    std::ranges::sort(codes, {}, [](const GridCode& each) { return std::pair(each.code.size(), each.code); });
    codes.resize(std::min(codes.size(), MostCodesShown));
    m_codes->setVisible(!codes.empty());
    m_form->setRowVisible(m_cellsPerCode, !codes.empty());
    m_codes->setRowCount(0);
    const auto iconOf = [this](const QString& art) {
        return QIcon(QPixmap::fromImage(m_images.art(art, QSize(16, 16) * devicePixelRatio())));
    };
    for (const GridCode& each : codes) {
        const int row = m_codes->rowCount();
        m_codes->insertRow(row);
        m_codes->setItem(row, CodeText,
                         new QTableWidgetItem(each.code.trimmed().isEmpty() ? tr("(blank)") : each.code));
        m_codes->setItem(row, CodeCount, new QTableWidgetItem(QString::number(each.count)));
        auto* meaning = new QComboBox;
        describe(meaning, tr("Meaning of %1").arg(each.code));
        meaning->setPlaceholderText(tr("Choose…"));
        meaning->addItem(themedIcon("eraser"), tr("Empty"), EmptyMeaning);
        for (const TileType& tile : game->tiles)
            meaning->addItem(iconOf(tile.art), tile.label, tile.id);
        for (const ThingType& thing : game->things)
            meaning->addItem(
                iconOf(withFields(thing.art, makeThing(bareLevel(chosen().level.game), thing.id, {}).properties)),
                thing.label, thing.id);
        meaning->setCurrentIndex(meaning->findData(each.meaning));
        m_codes->setCellWidget(row, CodeMeaning, meaning);
        connect(meaning, &QComboBox::currentIndexChanged, this,
                [this, meaning, code = each.code] { changeMeaning(code, meaning->currentData().toString()); });
    }
}

void ImportDialog::showResult() {
    const Level& level = chosen().level;
    QStringList unknown;
    for (const GridCode& each : chosen().codes)
        if (level.game && isUnknown(each))
            unknown.append(each.code);
    QString problem = m_failure;
    if (problem.isEmpty() && !unknown.isEmpty())
        problem = tr("Choose a meaning for: %1").arg(unknown.mid(0, 20).join(", "));
    const QSize size = level.geometry.size;
    m_status->setText(problem.isEmpty() ? tr("%1 x %2 cells").arg(size.width()).arg(size.height()) : problem);
    m_status->setStyleSheet(problem.isEmpty() ? QString() : "color: " + colorOf(Tone::Bad, palette()).name());
    m_import->setEnabled(problem.isEmpty());
    const auto isOpen = [](const LoadedLevel& each) {
        return each.level.game && std::ranges::any_of(each.codes, isUnknown);
    };
    const auto firstOpen = std::ranges::find_if(m_levels, isOpen);
    m_importAll->setEnabled(problem.isEmpty() && firstOpen == m_levels.end());
    if (problem.isEmpty() && firstOpen != m_levels.end())
        m_status->setText(tr("%1. “%2” still has codes with no meaning.")
                              .arg(m_status->text(), m_level->itemText(int(firstOpen - m_levels.begin()))));
    m_picture->setLevel(level);
}

} // namespace tw
