#include "views/preview/games/dig/block_editor.h"

#include "model/play/description_of.h"
#include "views/preview/controls/art_icons.h"
#include "views/preview/stage/easel.h"
#include "views/style/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>

namespace tw {
namespace {

using sim::dig::Block;
using sim::dig::BlockKind;

constexpr int EditorMargin = 5;
constexpr int Indent = 11;
constexpr int DeepestIndent = 5;
/// In the order of BlockKind.
constexpr std::array BlockColors{ink::Blue, ink::Violet, ink::Green, ink::Teal, ink::Pink, ink::Orange};
constexpr std::array BlockKeys{Qt::Key_U, Qt::Key_R, Qt::Key_D, Qt::Key_L, Qt::Key_J, Qt::Key_O};
/// A jump's direction buttons, from the right.
constexpr std::array JumpButtons{sim::Direction::Right, sim::Direction::Down, sim::Direction::Up, sim::Direction::Left};

int buttonCountOf(const Block& block) {
    switch (block.role) {
    case Block::Role::Step: return 1;
    case Block::Role::Jump: return 1 + JumpButtons.size();
    case Block::Role::LoopStart: return 3;
    case Block::Role::LoopEnd: break;
    }
    return 0;
}

} // namespace

BlockEditor::BlockEditor() {
    setFocusPolicy(Qt::StrongFocus);
    describe(
        this, tr("Program"),
        tr("Drag blocks in, around and out.\nU, D, L, R, J and O add a step, a jump or a loop.\nUp and Down select; "
           "with Shift they move the block.\nLeft and Right turn a jump or change a loop's count.\nDelete removes, "
           "and Enter runs."));
}

void BlockEditor::setLimits(const sim::dig::BlockCounts& stock, int fewestRepeats, int mostRepeats) {
    m_stock = stock;
    m_fewestRepeats = fewestRepeats;
    m_mostRepeats = mostRepeats;
}

int64_t BlockEditor::spare(BlockKind kind) const {
    return m_stock[size_t(kind)] - sim::dig::costOf(m_draft.lines())[size_t(kind)];
}

void BlockEditor::showRun(const Draft::Program& program, int line) {
    if (program == m_running && line == m_runningLine)
        return;
    m_running = program;
    m_runningLine = line;
    update();
}

Draft::Program BlockEditor::newBlock(BlockKind kind) const {
    return Draft::linesOf(kind, m_fewestRepeats);
}

void BlockEditor::add(BlockKind kind) {
    if (spare(kind) <= 0)
        return;
    m_draft.insert(m_draft.selected() + 1, newBlock(kind));
    finishEdit();
}

void BlockEditor::offer(BlockKind kind, QPoint position, bool dropped) {
    if (spare(kind) <= 0)
        return;
    m_held = newBlock(kind);
    hold(position);
    if (dropped)
        drop();
}

void BlockEditor::hold(QPoint position) {
    const int line = std::clamp((position.y() - EditorMargin) / LineHeight, 0, m_draft.size());
    m_landing = rect().adjusted(-20, -10, 20, 20).contains(position) ? std::optional(line) : std::nullopt;
    setCursor(Qt::ClosedHandCursor);
    if (m_landing)
        emit lineShown(position.y());
    update();
}

void BlockEditor::drop() {
    if (m_landing)
        m_draft.insert(*m_landing, m_held);
    m_held.clear();
    m_landing.reset();
    unsetCursor();
    finishEdit();
}

void BlockEditor::clear() {
    m_draft = {};
    finishEdit();
}

void BlockEditor::finishEdit() {
    setMinimumHeight((m_draft.size() + 1) * LineHeight + 2 * EditorMargin);
    setAccessibleDescription(toQString(sim::dig::textOf(m_draft.lines())));
    update();
    emit lineShown(m_draft.selected() * LineHeight + LineHeight / 2);
    emit edited();
}

bool BlockEditor::useKey(const QKeyEvent& key) {
    if (const auto* kind = std::ranges::find(BlockKeys, key.key()); kind != BlockKeys.end()) {
        add(BlockKind(kind - BlockKeys.begin()));
        return true;
    }
    const int line = m_draft.selected();
    if (line < 0 || !m_held.empty())
        return false;
    switch (key.key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
        if (const int way = key.key() == Qt::Key_Up ? -1 : 1; key.modifiers() & Qt::ShiftModifier)
            m_draft.shift(way);
        else
            m_draft.select(line + way);
        break;
    case Qt::Key_Left: m_draft.adjust(line, -1, m_fewestRepeats, m_mostRepeats); break;
    case Qt::Key_Right: m_draft.adjust(line, 1, m_fewestRepeats, m_mostRepeats); break;
    case Qt::Key_Delete:
    case Qt::Key_Backspace: m_draft.take(line); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: emit runRequested(); break;
    default: return false;
    }
    finishEdit();
    return true;
}

void BlockEditor::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(useKey(*event));
}

QRect BlockEditor::buttonOf(int line, int place) const {
    constexpr int side = 20;
    return {width() - EditorMargin - 2 - (place + 1) * side, EditorMargin + line * LineHeight + 3, side, side};
}

void BlockEditor::clickButton(int line, int place) {
    if (place == 0)
        m_draft.take(line);
    else if (m_draft.lines()[line].role == Block::Role::Jump)
        m_draft.aim(line, JumpButtons[place - 1]);
    else
        m_draft.adjust(line, place == 1 ? 1 : -1, m_fewestRepeats, m_mostRepeats);
}

void BlockEditor::mousePressEvent(QMouseEvent* event) {
    const int line = (event->pos().y() - EditorMargin) / LineHeight;
    if (event->button() != Qt::LeftButton)
        return;
    m_draft.select(line);
    if (line < m_draft.size()) {
        int place = buttonCountOf(m_draft.lines()[line]) - 1;
        while (place >= 0 && !buttonOf(line, place).contains(event->pos()))
            --place;
        if (place >= 0)
            clickButton(line, place);
        else
            m_pressedAt = event->pos();
    }
    finishEdit();
}

void BlockEditor::mouseMoveEvent(QMouseEvent* event) {
    if (m_pressedAt && m_draft.size() > 0 &&
        (event->pos() - *m_pressedAt).manhattanLength() >= QApplication::startDragDistance()) {
        m_pressedAt.reset();
        m_held = m_draft.take(m_draft.selected());
    }
    if (!m_held.empty())
        hold(event->pos());
}

void BlockEditor::mouseReleaseEvent(QMouseEvent*) {
    m_pressedAt.reset();
    if (!m_held.empty())
        drop();
}

void BlockEditor::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() || m_landing ? palette().color(QPalette::Highlight) : palette().color(QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9);

    const bool showsRun = m_draft.size() == 0 && m_held.empty();
    Draft::Program lines = showsRun ? m_running : m_draft.lines();
    if (m_landing)
        lines.insert(lines.begin() + *m_landing, m_held.begin(), m_held.end());
    if (lines.empty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Drag blocks here, or type U, D, L, R, J (jump) and O (loop)"));
    }
    const int lit = showsRun ? m_runningLine : m_held.empty() ? m_draft.selected() : -1;
    for (int line = 0, depth = 0; line < int(lines.size()) && line * LineHeight < event->rect().bottom(); ++line) {
        const Block& block = lines[line];
        const bool isGhost = m_landing && line >= *m_landing && line < *m_landing + int(m_held.size());
        depth -= block.role == Block::Role::LoopEnd;
        painter.setOpacity(isGhost || (showsRun && line != lit) ? 0.45 : 1);
        paintLine(painter, block, line, depth, line == lit);
        if (!showsRun)
            paintButtons(painter, block, line);
        depth += block.role == Block::Role::LoopStart;
    }
}

void BlockEditor::paintLine(QPainter& painter, const Block& block, int line, int depth, bool isLit) const {
    const auto leftAt = [](int level) { return EditorMargin + std::min(level, DeepestIndent) * Indent; };
    const int top = EditorMargin + line * LineHeight;
    const QColor color = BlockColors[size_t(block.kind())].darker(128);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink::Orange.darker(128));
    // The spines of the loops around it.
    for (int level = 0; level < std::min(depth + (block.role == Block::Role::LoopEnd), DeepestIndent); ++level)
        painter.drawRect(leftAt(level), top - 8, Indent - 3, level < depth ? LineHeight + 8 : 16);

    const bool isEnd = block.role == Block::Role::LoopEnd;
    const QRect box(leftAt(depth), top, isEnd ? 96 : width() - EditorMargin - leftAt(depth),
                    isEnd ? 16 : LineHeight - 2);
    painter.setBrush(color);
    painter.setPen(isLit ? QPen(palette().text(), 2) : QPen(Qt::NoPen));
    painter.drawRoundedRect(box, 7, 7);
    if (isEnd)
        return;
    paintArt(painter, QString(":/games/dig/art/%1.svg").arg(toQString(sim::dig::BlockNames[size_t(block.kind())])),
             {box.left() + 2, top + 2, 22, 22}, *this);
    const QStringList labels{tr("Up"),   tr("Right"), tr("Down"),
                             tr("Left"), tr("Jump"),  tr("Repeat %1").arg(block.repeats)};
    const QRect text(QPoint(box.left() + 29, top),
                     QPoint(buttonOf(line, buttonCountOf(block) - 1).left(), box.bottom()));
    painter.setFont(scaledFont(*this, 1, QFont::DemiBold));
    painter.setPen(Qt::white);
    painter.drawText(text, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(labels[int(block.kind())], Qt::ElideLeft, text.width()));
}

void BlockEditor::paintButtons(QPainter& painter, const Block& block, int line) const {
    const bool isJump = block.role == Block::Role::Jump;
    const QString signs = isJump ? QString("×→↓↑←") : QString("×+−");
    for (int place = 0; place < buttonCountOf(block); ++place) {
        const bool isChosen = isJump && place > 0 && JumpButtons[place - 1] == block.direction;
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(isChosen ? ink::White : ink::Dark, isChosen ? 1 : place > 0 ? 0.25 : 0));
        painter.drawRoundedRect(buttonOf(line, place).adjusted(1, 1, -1, -1), 5, 5);
        painter.setPen(isChosen ? ink::Dark : ink::White);
        painter.drawText(buttonOf(line, place), Qt::AlignCenter, signs[place]);
    }
}

} // namespace tw
