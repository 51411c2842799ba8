#include "views/panels/playtest/guide_view.h"

#include "model/play/description_of.h"
#include "model/play/qt_words.h"
#include "model/play/wording.h"
#include "views/drawing/list_painter.h"
#include "views/drawing/pictures.h"
#include "views/style/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QScrollArea>

namespace tw {

GuideView::GuideView(const Document& document, const sim::Guide& guide)
    : m_document(document), m_guide(guide), m_list(new QListWidget), m_diagram(new QLabel) {
    describe(m_list, Wording::of(sim::Phrase{guide.listName}), Wording::of(sim::Phrase{guide.listHelp}));
    m_list->setFixedWidth(170);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    describe(m_diagram, Wording::of(sim::Phrase{guide.diagramName}), Wording::of(sim::Phrase{guide.diagramHelp}));
    m_diagram->setTextFormat(Qt::PlainText);
    m_diagram->setAlignment(Qt::AlignCenter);
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_diagram);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_list);
    row->addWidget(scroller, 1);
    m_wait.setSingleShot(true);
    m_wait.setInterval(300);
    connect(&document, &Document::changed, &m_wait, qOverload<>(&QTimer::start));
    connect(&m_wait, &QTimer::timeout, this, &GuideView::derive);
    connect(m_list, &QListWidget::currentRowChanged, this, &GuideView::showChosen);
    derive();
}

void GuideView::derive() {
    m_job.start([level = m_document.level(), entries = m_guide.entries, theme = themeOf(*this)](
                    const BackgroundJob::Stops&) { return entries(descriptionOf(level), QtWords(level.game), theme); },
                [this](const auto& entries) { list(entries); });
}

void GuideView::list(const std::vector<sim::Guide::Entry>& entries) {
    const int chosen = m_list->currentRow();
    m_list->clear();
    m_entries = entries;
    for (const sim::Guide::Entry& entry : m_entries) {
        auto* item = new QListWidgetItem(pixmapOf(entry.icon, 32, *this), toQString(entry.title), m_list);
        if (entry.isFaulty)
            item->setForeground(colorOf(Tone::Bad, palette()));
    }
    constexpr int roomForScrollBar = 24;
    m_list->setFixedWidth(std::clamp(m_list->sizeHintForColumn(0) + roomForScrollBar, 170, 380));
    m_list->setCurrentRow(std::min(std::max(chosen, 0), m_list->count() - 1));
    showChosen();
}

void GuideView::showChosen() {
    m_diagram->setAccessibleDescription({});
    if (m_list->currentRow() < 0 || m_list->currentRow() >= int(m_entries.size()))
        return m_diagram->setText(Wording::of(sim::Phrase{m_guide.whenEmpty}));
    const sim::Guide::Entry& entry = m_entries[m_list->currentRow()];
    if (entry.diagram.entries().empty())
        return m_diagram->setText(toQString(entry.text));
    QPixmap picture((QSizeF(entry.size.x, entry.size.y) * devicePixelRatioF()).toSize());
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    ListPainter().paint(painter, entry.diagram);
    painter.end();
    m_diagram->setPixmap(picture);
    m_diagram->setAccessibleDescription(toQString(entry.text));
}

} // namespace tw
