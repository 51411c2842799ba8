#include "views/window/start_page.h"

#include "model/formats/level_io.h"
#include "model/render/picture.h"
#include "views/panels/common/panel_parts.h"
#include "views/style/icons.h"
#include "views/style/theme.h"
#include "views/window/dialogs/new_level_dialog.h"
#include "views/window/main_window.h"

#include <QAbstractButton>
#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QLayout>
#include <QPainter>
#include <QPalette>
#include <QPushButton>
#include <QSizePolicy>
#include <QToolButton>
#include <QtConcurrentRun>

namespace tw {
namespace {

/// A sample as a button with its picture.
class SampleCard : public QAbstractButton {
public:
    SampleCard() {
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setMinimumSize(130, 120);
        setMaximumHeight(210);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

    void showSample(const QString& name, const QImage& picture) {
        setText(name);
        describe(this, name, StartPage::tr("Open the sample “%1”").arg(name));
        m_picture = picture;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const QRectF card = QRectF(rect()).adjusted(1, 1, -1, -1);
        const QRectF top = card.adjusted(0, 0, 0, -fontMetrics().height() - 12);
        QPainterPath outline;
        outline.addRoundedRect(card, 8, 8);
        painter.fillPath(outline, palette().button());
        if (!m_picture.isNull()) {
            // The picture covers the card; a tall level shows its top.
            const double ratio = devicePixelRatioF();
            const QImage scaled = m_picture.scaled((top.size() * ratio).toSize(), Qt::KeepAspectRatioByExpanding,
                                                   Qt::SmoothTransformation);
            const QSizeF spare = QSizeF(scaled.size()) / ratio - top.size();
            QBrush picture(scaled);
            picture.setTransform(
                QTransform::fromTranslate(top.left() - int(spare.width() / 2),
                                          top.top() - (spare.height() > 2 * top.height() ? 0 : int(spare.height() / 2)))
                    .scale(1 / ratio, 1 / ratio));
            QPainterPath upper;
            upper.addRect(top);
            painter.fillPath(outline & upper, picture);
        }
        const bool lit = underMouse() || hasFocus();
        painter.strokePath(outline, QPen(palette().color(lit ? QPalette::Highlight : QPalette::Mid), lit ? 2 : 1));
        const QRectF caption(card.left() + 10, top.bottom(), card.width() - 20, card.bottom() - top.bottom());
        painter.drawText(caption, Qt::AlignVCenter,
                         fontMetrics().elidedText(text(), Qt::ElideRight, int(caption.width())));
    }

private:
    QImage m_picture;
};

QLabel* heading(const QString& text, double scale) {
    auto* label = new QLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

} // namespace

StartPage::StartPage(MainWindow& window) : m_window(window) {
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    connect(&window.files(), &LevelFiles::recentChanged, this, &StartPage::listRecent, Qt::QueuedConnection);
}

StartPage::~StartPage() {
    for (QFuture<void>& loading : m_loading)
        loading.waitForFinished();
}

void StartPage::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    // Filled later, so that a start with a file to open, which covers the page at once, never waits for it.
    QMetaObject::invokeMethod(this, &StartPage::fillOnce, Qt::QueuedConnection);
}

void StartPage::fillOnce() {
    if (widget() || !isVisible())
        return;
    auto* page = new QWidget;
    auto* columns = new QHBoxLayout(page);
    columns->setContentsMargins(28, 20, 28, 20);
    columns->setSpacing(14);
    columns->addLayout(makeSideBar());
    columns->addSpacing(14);
    for (const auto& game : m_window.workspace().games.builtIn())
        columns->addLayout(makeGameColumn(game), 1);
    setWidget(page);
    listRecent();
}

QLayout* StartPage::makeSideBar() {
    auto* logo = new QLabel;
    logo->setPixmap(themedIcon("tilewright").pixmap(QSize(40, 40), devicePixelRatioF()));
    auto* title = new QHBoxLayout;
    title->addWidget(logo);
    title->addWidget(heading(tr("Tilewright"), 1.9), 1);
    auto* side = new QVBoxLayout;
    side->setSpacing(8);
    side->addStrut(220);
    side->addLayout(title);
    side->addWidget(noteLabel(tr("Draw a level, press F5 to play it, and export it for your game.")));
    side->addSpacing(8);
    for (const char* id : {"file.new", "file.open"}) {
        QAction* action = m_window.commands().find(id);
        auto* button = new QPushButton(action->icon(), withoutMnemonic(action->text()));
        describe(button, action->iconText(), action->toolTip());
        if (action->objectName() == u"file.new") {
            makePrimary(button);
            button->setIcon(themedIcon("new", Qt::white));
        }
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        side->addWidget(button);
    }
    side->addSpacing(12);
    side->addWidget(heading(tr("Recent files"), 1));
    m_recent = new QVBoxLayout;
    m_recent->setSpacing(0);
    side->addLayout(m_recent);
    side->addStretch();
    return side;
}

QLayout* StartPage::makeGameColumn(const std::shared_ptr<const GameDefinition>& game) {
    auto* create = new QToolButton;
    create->setIcon(themedIcon("plus"));
    describe(create, tr("New %1 level").arg(game->label));
    connect(create, &QToolButton::clicked, this, [this, game] { askForNewLevel(m_window, game); });
    auto* title = new QHBoxLayout;
    title->addWidget(heading(game->label, 1.25), 1);
    title->addWidget(create);
    QLabel* about = noteLabel(game->help);
    about->setAlignment(Qt::AlignTop);
    about->setFixedHeight(about->fontMetrics().lineSpacing() * 3 + 2);
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addSpacing(6);
    column->addLayout(title);
    column->addWidget(about);
    for (const QString& path : game->samples) {
        auto* card = new SampleCard;
        card->setObjectName(path);
        connect(card, &SampleCard::clicked, this, [this, path] { m_window.files().open(path); });
        column->addWidget(card, 10);
        m_loading.append(QtConcurrent::run([card, path, &workspace = m_window.workspace()] {
            const Level level = readLevel(path, workspace.games).level;
            const QSize box = pictureArea(level).size().scaled(560, 420, Qt::KeepAspectRatioByExpanding).toSize();
            QMetaObject::invokeMethod(
                card, [card, name = level.game->translated(level.name),
                       picture = thumbnail(level, workspace.images, box)] { card->showSample(name, picture); });
        }));
    }
    column->addStretch(0);
    return column;
}

void StartPage::listRecent() {
    if (!m_recent)
        return;
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)})
        item->widget()->deleteLater();
    for (const QString& path : LevelFiles::recent()) {
        auto* button = new QToolButton;
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setIcon(themedIcon("file"));
        button->setText(literalLabel(fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 180)));
        describe(button, QFileInfo(path).fileName(), QDir::toNativeSeparators(path));
        connect(button, &QToolButton::clicked, this, [this, path] { m_window.files().open(path); });
        m_recent->addWidget(button);
    }
    if (m_recent->count() == 0)
        m_recent->addWidget(
            noteLabel(tr("None yet. Try a sample, or drop a Tiled, LDtk or Ogmo file on this window.")));
}

} // namespace tw
