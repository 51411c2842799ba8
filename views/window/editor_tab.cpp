#include "views/window/editor_tab.h"

#include "model/level/file_error.h"
#include "views/canvas/game_overlays.h"
#include "views/panels/common/panel_parts.h"
#include "views/preview/controls/link_bar.h"
#include "views/preview/preview_pane.h"
#include "views/style/icons.h"
#include "views/style/theme.h"

#include "model/edit/documents/linked_documents.h"
#include "model/edit/properties/subject_rows.h"
#include "model/level/game_definition.h"
#include "views/panels/problems/problems_panel.h"
#include "views/panels/properties/property_tree.h"
#include "views/panels/tileset/tileset_editor.h"
#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QSizePolicy>
#include <QSplitter>
#include <QStandardPaths>
#include <QToolButton>

namespace tw {

EditorTab::EditorTab(std::shared_ptr<OpenLevel> open, ImageStore& images)
    : m_open(std::move(open)), m_splitter(new QSplitter),
      m_canvas(new CanvasView(*m_open->document, m_open->brush, images)), m_banner(new QWidget), m_warnings(new QLabel),
      m_notice(new QLabel(this)) {
    auto* dismiss = new QToolButton;
    dismiss->setIcon(themedIcon("close"));
    describe(dismiss, tr("Hide these warnings"));
    m_warnings->setTextFormat(Qt::PlainText);
    m_warnings->setWordWrap(true);
    m_warnings->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* band = new QHBoxLayout(m_banner);
    band->setContentsMargins(12, 4, 6, 4);
    band->addWidget(m_warnings, 1);
    band->addWidget(dismiss, 0, Qt::AlignTop);
    m_banner->setObjectName("banner");
    m_banner->hide();
    m_splitter->addWidget(m_canvas);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setHandleWidth(1);
    stack(this, {m_banner, m_splitter}, 1);
    setFocusProxy(m_canvas);
    showGameOverlays(*m_canvas, m_problems, images);

    m_notice->setObjectName("notice");
    m_notice->setTextFormat(Qt::PlainText);
    m_notice->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_notice->hide();
    m_noticeTimer.setSingleShot(true);
    m_replayTimer.setSingleShot(true);
    connect(&m_noticeTimer, &QTimer::timeout, m_notice, &QWidget::hide);
    connect(dismiss, &QToolButton::clicked, m_banner, &QWidget::hide);
    connect(m_canvas, &CanvasView::notice, this, &EditorTab::showNotice);
    // A stroke is many changes, and the run need not be replayed for each.
    connect(&document(), &Document::changed, this, [this] {
        if (m_mode != Mode::Editing && !m_replayTimer.isActive())
            m_replayTimer.start(document().hasDraft() ? 80 : 0);
    });
    connect(&m_replayTimer, &QTimer::timeout, this, [this] { m_preview->levelEdited(this->level()); });
    connect(&document().history(), &History::partStayed, this, [this](const History* other) {
        for (const FileDocument* linked : document().withLinks())
            if (&linked->history() == other)
                showNotice(tr("%1 has been edited since, so it keeps this change. Open it to undo its edits.")
                               .arg(QFileInfo(linked->path()).fileName()));
    });
    if (kind() != DocumentKind::Level)
        addLinkedFileParts(images);
}

/// The docks are for levels, so these tabs bring all that they need.
void EditorTab::addLinkedFileParts(ImageStore& images) {
    if (kind() == DocumentKind::Tileset) {
        auto* editor = new TilesetEditor(document(), images, document().folder());
        m_splitter->addWidget(editor);
        m_canvas->hide();
        setFocusProxy(editor);
    } else {
        const auto rows = [this] { return templateRows(level(), TemplateDocument::TheObject); };
        m_splitter->insertWidget(0, new PropertyTree(document(), images, rows));
        m_splitter->setStretchFactor(1, 1);
        m_splitter->setSizes({320, 800});
    }
    auto* problems = new ProblemsPanel(m_problems, images);
    problems->setMaximumHeight(110);
    problems->hide();
    layout()->addWidget(problems);
    own(problems);
    connect(problems, &ProblemsPanel::fixesWanted, this, &EditorTab::fixesWanted);
    connect(&m_problems, &ProblemModel::updated, problems,
            [this, problems] { problems->setVisible(m_problems.rowCount() > 0); });
}

EditorTab::~EditorTab() {
    for (const QPointer<QWidget>& panel : std::as_const(m_panels))
        delete panel.data();
    delete m_splitter;
    delete m_linkBar;
}

QString EditorTab::title() const {
    if (m_open->document->format() == LdtkFormat)
        return tr("%1 (%2)").arg(QFileInfo(path()).fileName(), level().name);
    if (!path().isEmpty())
        return QFileInfo(path()).fileName();
    if (level().name.isEmpty())
        return tr("Untitled");
    return level().game && level().name == m_open->sampleName ? level().game->translated(level().name) : level().name;
}

void EditorTab::makePreview() {
    if (m_preview)
        return;
    m_preview = new PreviewPane(m_splitter);
    connect(m_preview, &PreviewPane::closed, this, &EditorTab::stop);
    connect(m_preview, &PreviewPane::editingToggled, this,
            [this](bool editing) { setMode(editing ? Mode::EditingPaused : Mode::Playing); });
    connect(m_preview, &PreviewPane::placeRequested, this, [this](QPoint cell) {
        stop();
        m_canvas->pointOut(cell);
    });
}

void EditorTab::play() {
    if (!PreviewPane::canPlay(level()))
        return showNotice(tr("Only levels of the built-in games can be played."));
    m_canvas->finishStroke();
    makePreview();
    if (m_preview->playback().isGuest())
        share(nullptr);
    m_replayTimer.stop();
    m_preview->stop();
    setMode(Mode::Playing);
    m_preview->play(level());
}

void EditorTab::stop() {
    if (m_mode == Mode::Editing)
        return;
    m_replayTimer.stop();
    if (m_preview->playback().isGuest())
        share(nullptr);
    m_preview->stop();
    setMode(Mode::Editing);
    m_canvas->setFocus();
    if (canResume() && m_preview->playback().leftRunHasInputs())
        showNotice(tr("Play > Resume the Last Run goes on from there."));
}

bool EditorTab::canResume() const {
    return m_mode == Mode::Editing && m_preview && !m_session && m_preview->playback().canTakeUp(level());
}

void EditorTab::resume() {
    m_canvas->finishStroke();
    setMode(Mode::Playing);
    m_preview->resume(level());
}

void EditorTab::share(std::unique_ptr<net::Session> session) {
    makePreview();
    Playback& playback = m_preview->playback();
    playback.share(session.get());
    delete m_linkBar;
    m_linkBar = nullptr;
    m_session = std::move(session);
    if (!m_session)
        return emit modeChanged();
    auto* bar = new LinkBar(*m_session);
    m_linkBar = bar;
    static_cast<QBoxLayout*>(layout())->insertWidget(0, bar);
    connect(bar, &LinkBar::closeRequested, this, [this] {
        if (m_preview->playback().isGuest())
            stop();
        else
            share(nullptr);
    });
    connect(m_session.get(), &net::Session::diverged, this, &EditorTab::keepMismatch, Qt::QueuedConnection);
    if (!playback.isGuest())
        return;
    connect(m_session.get(), &net::Session::runBegan, this, [this] {
        document().edit(tr("Receive Level"), [this](Level& level) { level = m_session->run().level; });
        document().markSaved();
    });
    setMode(Mode::Playing);
    playback.followRun();
    m_preview->setFocus();
}

void EditorTab::keepMismatch() {
    if (!m_session || !m_preview->playback().hasGame())
        return;
    const QString path = QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation))
                             .filePath(m_session->mismatchFileName());
    try {
        m_preview->saveReplay(path);
        showWarnings({tr("This side's replay is in %1.").arg(QDir::toNativeSeparators(path))});
    } catch (const FileError& error) {
        showWarnings({error.text()});
    }
}

void EditorTab::setMode(Mode mode) {
    m_mode = mode;
    m_notice->hide();
    m_canvas->setVisible(mode != Mode::Playing);
    m_preview->setVisible(mode != Mode::Editing);
    setFocusProxy(mode == Mode::Playing ? static_cast<QWidget*>(m_preview) : m_canvas);
    if (mode == Mode::EditingPaused)
        m_splitter->setSizes({width(), width()});
    emit modeChanged();
}

bool EditorTab::event(QEvent* event) {
    // A file that a property names may have been made in the meantime.
    if (event->type() == QEvent::WindowActivate && m_problems.rowCount() > 0)
        m_problems.lookAgain();
    return QWidget::event(event);
}

void EditorTab::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_mode != Mode::Editing)
        stop();
    else
        QWidget::keyPressEvent(event);
}

void EditorTab::showNotice(const QString& text) {
    m_notice->setText(m_notice->fontMetrics().elidedText(text, Qt::ElideMiddle, width() - 60));
    m_notice->adjustSize();
    layout()->activate(); // A banner may just have come, and the notice goes below it.
    m_notice->move((width() - m_notice->width()) / 2, m_splitter->y() + 14);
    m_notice->raise();
    m_notice->show();
    m_noticeTimer.start(2500 + 25 * int(text.size()));
}

void EditorTab::showWarnings(const QStringList& warnings) {
    constexpr int mostShown = 3;
    disconnect(m_endOfWarnings);
    QStringList lines = warnings.mid(0, mostShown);
    if (warnings.size() > mostShown)
        lines.append(tr("…and %1 more").arg(warnings.size() - mostShown));
    m_warnings->setText(lines.join('\n'));
    m_warnings->setToolTip(plainTip(warnings.mid(0, 40).join('\n')));
    m_banner->setVisible(!warnings.isEmpty());
}

void EditorTab::showWarningsUntilSaved(const QStringList& warnings, const FileDocument& unsaved) {
    showWarnings(warnings);
    m_endOfWarnings = connect(&unsaved, &FileDocument::wrote, this, [this] { showWarnings({}); });
}

} // namespace tw
