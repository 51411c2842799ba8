#include "views/convert/batch_dialog.h"

#include "model/formats/grid/code_book.h"
#include "views/convert/encoding_list.h"
#include "views/style/icons.h"
#include "views/style/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>

namespace tw {
namespace {

using Status = ConversionResult::Status;

enum ResultColumn { FileColumn, OutcomeColumn };

constexpr auto OutputSetting = "batchConvert/output";
constexpr auto FormatSetting = "batchConvert/format";

QPushButton* plainButton(const char* icon, const QString& text, const QString& tip) {
    auto* button = new QPushButton(themedIcon(icon), text);
    button->setToolTip(tip);
    button->setAutoDefault(false);
    return button;
}

} // namespace

BatchDialog::BatchDialog(const GameCatalog& games, QWidget* parent)
    : QDialog(parent), m_games(games), m_setup(new QWidget), m_inputs(new QListWidget), m_output(new QLineEdit),
      m_format(new QComboBox), m_encoding(new QComboBox), m_game(new QComboBox), m_legend(new QLineEdit),
      m_embed(new QCheckBox(tr("&Embed tilesets"))), m_strict(new QCheckBox(tr("Fail if anything would be left o&ut"))),
      m_results(new QTreeWidget), m_progress(new QProgressBar), m_status(new QLabel) {
    setWindowTitle(tr("Batch Convert"));
    setAcceptDrops(true);
    auto* setup = new QHBoxLayout(m_setup);
    setup->setContentsMargins({});
    setup->setSpacing(20);
    setup->addLayout(makeInputs(), 1);
    setup->addLayout(makeOptions(), 1);

    m_results->setAccessibleName(tr("Results"));
    m_results->setHeaderLabels({tr("File"), tr("Result")});
    m_results->setUniformRowHeights(true);
    m_results->header()->resizeSection(FileColumn, 280);
    m_results->setTextElideMode(Qt::ElideMiddle);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_status->setObjectName("status");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    auto* buttons = new QDialogButtonBox;
    m_convert = buttons->addButton(tr("&Convert"), QDialogButtonBox::AcceptRole);
    m_convert->setObjectName("convert");
    m_convert->setDefault(true);
    m_close = buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    m_close->setObjectName("close");
    m_close->setAutoDefault(false);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_status, 1);
    footer->addWidget(buttons);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(m_setup);
    layout->addWidget(m_results, 1);
    layout->addWidget(m_progress);
    layout->addLayout(footer);
    resize(920, 620);

    connect(buttons, &QDialogButtonBox::accepted, this, &BatchDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &BatchDialog::reject);
    connect(m_inputs, &QListWidget::itemSelectionChanged, this, &BatchDialog::updateControls);
    connect(m_output, &QLineEdit::textChanged, this, &BatchDialog::updateControls);
    connect(m_format, &QComboBox::currentIndexChanged, this, &BatchDialog::updateControls);
    showStatus(tr("Add or drop files and folders, and choose where they go."), true);
    updateControls();
}

BatchDialog::~BatchDialog() {
    m_cancelled = true;
    if (isRunning())
        m_worker.join();
}

QLayout* BatchDialog::makeInputs() {
    m_inputs->setAccessibleName(tr("Inputs"));
    m_inputs->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_inputs->setTextElideMode(Qt::ElideLeft);
    m_inputs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* addFiles = plainButton("file", tr("Add &Files…"), tr("Add levels to convert"));
    auto* addFolder =
        plainButton("folder", tr("Add Fol&der…"), tr("Add all levels in a folder and the folders below it"));
    m_remove = plainButton("minus", tr("&Remove"), tr("Take the selected inputs off the list"));
    connect(addFiles, &QPushButton::clicked, this, [this] {
        addInputs(QFileDialog::getOpenFileNames(this, tr("Add Files"), {}, readableNameFilters().join(";;")));
    });
    connect(addFolder, &QPushButton::clicked, this,
            [this] { addInputs({QFileDialog::getExistingDirectory(this, tr("Add Folder"))}); });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        qDeleteAll(m_inputs->selectedItems());
        updateControls();
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (QPushButton* button : {addFiles, addFolder, m_remove})
        row->addWidget(button);
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(m_inputs);
    column->addLayout(row);
    return column;
}

QLayout* BatchDialog::makeOptions() {
    const QSettings settings;
    m_output->setObjectName("output");
    m_output->setText(settings.value(OutputSetting).toString());
    m_output->setPlaceholderText(tr("A folder"));
    connect(m_output->addAction(themedIcon("open"), QLineEdit::TrailingPosition), &QAction::triggered, this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Output Folder"), m_output->text());
            !folder.isEmpty())
            m_output->setText(QDir::toNativeSeparators(folder));
    });
    m_format->setObjectName("format");
    for (const Format format : writableFormats())
        m_format->addItem(QString("%1 (%2)").arg(format->label(), format->endings.first()), format->id);
    m_format->setCurrentIndex(std::max(0, m_format->findData(settings.value(FormatSetting, "tmj"))));
    m_encoding->addItem(tr("As in each file"));
    m_encoding->addItem(tr("CSV"), int(CellEncoding::Csv));
    m_encoding->addItem(tr("XML elements"), int(CellEncoding::Xml));
    m_encoding->addItem(tr("Base64"), int(CellEncoding::Base64));
    m_encoding->addItem(tr("Base64 with gzip"), int(CellEncoding::Gzip));
    m_encoding->addItem(tr("Base64 with zlib"), int(CellEncoding::Zlib));
    m_encoding->addItem(tr("Base64 with Zstandard"), int(CellEncoding::Zstd));
    m_game->addItem(tr("None: keep the codes"));
    for (const auto& game : m_games.builtIn())
        m_game->addItem(game->label, game->id);
    describe(m_game, tr("Game of grids"), tr("For CSV, text and JavaScript grids that do not name their game"));
    describe(m_output, tr("Output"), tr("The folder that the converted files go to"));
    describe(m_format, tr("Format"), tr("The format to convert to"));
    describe(m_encoding, tr("Cell encoding"), tr("How a Tiled map stores its cells"));
    describe(m_legend, tr("Legend"), tr("Which tile each code of a grid stands for"));
    m_embed->setToolTip(tr("Store each tileset in the map, not in a file of its own"));
    m_strict->setToolTip(tr("Write no file that would lack a part of its level"));
    m_legend->setPlaceholderText(tr("The game's own, or such as 1=brick,2=steel"));

    m_form = new QFormLayout;
    m_form->setSpacing(8);
    m_form->addRow(tr("&Output"), m_output);
    m_form->addRow(tr("For&mat"), m_format);
    m_form->addRow(tr("Cell e&ncoding"), m_encoding);
    m_form->addRow(tr("&Game of grids"), m_game);
    m_form->addRow(tr("&Legend"), m_legend);
    m_textEncoding = makeEncodingList();
    m_form->addRow(tr("&Text encoding"), m_textEncoding);
    m_form->addRow(QString(), m_embed);
    m_form->addRow(QString(), m_strict);
    return m_form;
}

void BatchDialog::addInputs(const QStringList& paths) {
    for (const QString& path : paths) {
        const QString shown = QDir::toNativeSeparators(path);
        if (!path.isEmpty() && m_inputs->findItems(shown, Qt::MatchExactly).isEmpty())
            m_inputs->addItem(new QListWidgetItem(themedIcon(QFileInfo(path).isDir() ? "folder" : "file"), shown));
    }
    updateControls();
}

void BatchDialog::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls() && !isRunning());
}

void BatchDialog::dropEvent(QDropEvent* event) {
    for (const QUrl& url : event->mimeData()->urls())
        addInputs({url.toLocalFile()});
}

void BatchDialog::updateControls() {
    const Format format = formatWithId(m_format->currentData().toString(), allFormats()).value_or(TmjFormat);
    m_encoding->setEnabled(format->encodesCells);
    m_embed->setEnabled(format->linksTilesets);
    m_remove->setEnabled(!m_inputs->selectedItems().isEmpty());
    m_setup->setEnabled(!isRunning());
    m_convert->setEnabled(!isRunning() && m_inputs->count() > 0 && !m_output->text().trimmed().isEmpty());
    m_close->setText(isRunning() ? tr("Cancel") : tr("Close"));
}

void BatchDialog::start() {
    ConversionRequest request{.output = QDir::fromNativeSeparators(m_output->text().trimmed()) + '/',
                              .format = formatWithId(m_format->currentData().toString(), allFormats()),
                              .game = m_game->currentData().toString()};
    if (request.output.startsWith(u"~/"))
        request.output.replace(0, 1, QDir::homePath());
    if (!QDir::isAbsolutePath(request.output))
        return showStatus(tr("Give the output folder's whole path, or choose it with the button in its field."), false);
    for (int row = 0; row < m_inputs->count(); ++row)
        request.inputs.append(QDir::fromNativeSeparators(m_inputs->item(row)->text()));
    if (const QString text = m_legend->text().trimmed(); !text.isEmpty()) {
        const std::optional<Legend> legend = parseLegend(text);
        if (!legend)
            return showStatus(tr("A legend is pairs such as 1=brick,2=steel, with each code once."), false);
        request.read.legend = request.write.legend = *legend;
    }
    if (m_encoding->isEnabled() && m_encoding->currentIndex() > 0)
        request.write.encoding = CellEncoding(m_encoding->currentData().toInt());
    request.write.embedTilesets = m_embed->isEnabled() && m_embed->isChecked();
    request.read.textEncoding = m_textEncoding->currentData().toString();
    request.write.strict = m_strict->isChecked();
    request.write.files = {.durable = false, .cancelled = &m_cancelled};
    QSettings settings;
    settings.setValue(OutputSetting, m_output->text());
    settings.setValue(FormatSetting, m_format->currentData());

    m_cancelled = false;
    m_results->clear();
    m_progress->setRange(0, 0);
    showStatus(tr("Looking for levels…"), true);
    m_worker = std::thread(&BatchDialog::work, this, request);
    updateControls();
    m_close->setFocus();
}

void BatchDialog::work(const ConversionRequest& request) {
    const auto post = [this](auto call) { QMetaObject::invokeMethod(this, call, Qt::QueuedConnection); };
    try {
        const ConversionPlan plan = planConversion(request, m_games);
        QStringList inputs;
        for (const ConversionTask& task : plan.tasks) // As they will lie in the output folder.
            inputs.append(QDir::cleanPath(QDir(request.output).relativeFilePath(QFileInfo(task.output).path()) + '/' +
                                          QFileInfo(task.inputs.first()).fileName()));
        post([this, inputs] { showPlan(inputs); });
        const auto results = convert(plan, m_games, [&](size_t task, const ConversionResult& result) {
            post([this, task, result] { showResult(task, result); });
        });
        const bool isGood =
            !results.empty() && std::ranges::count(results, Status::Failed, &ConversionResult::status) == 0;
        post([this, isGood,
              summary = results.empty() ? tr("There are no levels in these folders.") : summaryOf(results)] {
            finish(summary, isGood);
        });
    } catch (const std::exception& error) {
        post([this, reason = QString::fromUtf8(error.what())] { finish(reason, false); });
    }
}

void BatchDialog::showPlan(const QStringList& inputs) {
    QList<QTreeWidgetItem*> items;
    for (const QString& input : inputs)
        items.append(new QTreeWidgetItem({QDir::toNativeSeparators(input), tr("Waiting")}));
    m_results->addTopLevelItems(items);
    m_progress->setRange(0, std::max(1, int(inputs.size())));
    m_progress->setValue(0);
}

void BatchDialog::showResult(size_t task, const ConversionResult& result) {
    QTreeWidgetItem* item = m_results->topLevelItem(int(task));
    QStringList notes = result.warnings;
    for (const QString& what : result.leftOut)
        notes.append(tr("Left out: %1").arg(what));
    const auto mark = [&](const char* icon, const QColor& color, const QString& text) {
        item->setIcon(FileColumn, themedIcon(icon, color));
        item->setText(OutcomeColumn, text);
        item->setToolTip(OutcomeColumn, plainTip(text));
    };
    // The row already names the file, but not the line.
    QString problem = result.problem;
    if (const QString input = QDir::toNativeSeparators(result.input) + ':'; problem.startsWith(input))
        problem = problem[input.size()].isDigit() ? tr("Line %1").arg(problem.sliced(input.size()))
                                                  : problem.sliced(input.size() + 1);
    switch (result.status) {
    case Status::Converted:
        mark(notes.isEmpty() ? "ok" : "warning", colorOf(notes.isEmpty() ? Tone::Good : Tone::Warning, palette()),
             result.outputs.size() == 1 ? QFileInfo(result.outputs.first()).fileName()
                                        : tr("%1 levels, a file each").arg(result.outputs.size()));
        break;
    case Status::Failed: mark("error", colorOf(Tone::Bad, palette()), problem); break;
    case Status::Skipped: mark("minus", {}, tr("Skipped: %1").arg(problem)); break;
    case Status::Cancelled: mark("close", {}, tr("Cancelled")); break;
    }
    item->setToolTip(FileColumn, plainTip(QDir::toNativeSeparators(result.input)));
    for (const QString& path : result.sideFiles)
        notes.append(
            tr("Goes with: %1")
                .arg(QDir::toNativeSeparators(QFileInfo(result.outputs.first()).dir().relativeFilePath(path))));
    for (const QString& note : std::as_const(notes))
        (new QTreeWidgetItem(item, {QString(), note}))->setToolTip(OutcomeColumn, plainTip(note));
    m_progress->setValue(m_progress->value() + 1);
    showStatus(tr("%1 of %2").arg(m_progress->value()).arg(m_progress->maximum()), true);
}

void BatchDialog::finish(const QString& summary, bool isGood) {
    m_worker.join();
    if (m_progress->maximum() == 0)
        m_progress->setRange(0, 1);
    constexpr int mostExpanded = 200;
    if (m_results->topLevelItemCount() <= mostExpanded)
        m_results->expandAll();
    showStatus(summary, isGood);
    updateControls();
}

void BatchDialog::showStatus(const QString& text, bool isGood) {
    m_status->setText(text);
    const QString style = isGood ? QString() : "color: " + colorOf(Tone::Bad, palette()).name();
    if (m_status->styleSheet() != style)
        m_status->setStyleSheet(style);
}

void BatchDialog::reject() {
    m_cancelled = true;
    if (!isRunning())
        QDialog::reject();
}

} // namespace tw
