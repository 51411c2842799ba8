#include "views/preview/stage/game_view.h"

#include "model/play/description_of.h"
#include "model/play/wording.h"

#include <QKeyEvent>
#include <QLocale>

namespace tw {

void GameView::paintEvents(Easel& easel) const {
    const EffectStyle style = effectStyle();
    const sim::Event* refusal = nullptr;
    const sim::Event* newStage = nullptr;
    for (const sim::Event& event : m_playback.game().events()) {
        paintEvent(easel, event, style);
        refusal = event.kind == sim::Event::Kind::Refused ? &event : refusal;
        newStage = event.kind == sim::Event::Kind::StageBegan ? &event : newStage;
    }
    if (newStage)
        paintStageBanner(easel, *newStage);
    if (const double left = refusal ? easel.fading(refusal->tick, 2 * sim::TicksPerSecond) : 0; left > 0) {
        const QSizeF view = easel.camera().view();
        QPointF pixel = refusal->at ? easel.pixels(cellsOf(*refusal->at)) : QPointF(view.width() / 2, view.height());
        pixel.setY(std::max(14.0, pixel.y() - 24 - 12 * (1 - left)));
        easel.pill(pixel, Wording::of(sim::Refusal(refusal->subject)), 13, faded(ink::Red.darker(125), 4 * left),
                   faded(ink::White, 4 * left));
    }
}

void GameView::paintEvent(Easel& easel, const sim::Event& event, const EffectStyle& style) const {
    paintEffect(easel, event, style);
    using enum sim::Event::Kind;
    if (event.kind == Earned && event.amount > 0)
        paintNotice(easel, event, '+' + figure(qint64(event.amount)), ink::Gold, style);
    else if (event.kind == BaseHurt)
        paintNotice(easel, event, figure(qint64(-event.amount)), ink::Red, style);
    else if (event.kind == Boosted)
        paintNotice(easel, event, tr("×%1").arg(event.amount), ink::Pink, style);
    else if (event.kind == Found)
        paintNotice(easel, event,
                    tr("+%1 %2").arg(figure(qint64(event.amount)),
                                     labelOf(m_playback.game().unlocks().tools()[event.subject].name)),
                    ink::White, style);
}

void GameView::paintStageBanner(Easel& easel, const sim::Event& event) const {
    const double left = easel.fading(event.tick, 3 * sim::TicksPerSecond);
    if (left <= 0)
        return;
    QStringList unlocked;
    for (const sim::Unlocks::Tool& tool : m_playback.game().unlocks().tools())
        if (tool.listed && tool.unlock == event.amount)
            unlocked.append(labelOf(tool.name));
    if (!announcesStages() && unlocked.isEmpty())
        return;
    const double opacity = std::min(5 * left, 12 * (1 - left));
    const QPointF pixel(easel.camera().view().width() / 2, 22 + 20 * std::min(1.0, 12 * (1 - left)));
    easel.shout(pixel, stageName(event.amount), 30, ink::White, opacity);
    if (!unlocked.isEmpty())
        easel.pill(pixel + QPointF(0, 34), tr("Unlocked: %1").arg(QLocale().createSeparatedList(unlocked)), 14,
                   faded(ink::Gold, opacity), faded(ink::Dark, opacity));
}

void GameView::chooseCard(const std::string& tool) {
    m_tool = tool == m_tool ? std::string() : tool;
    m_picked = {};
    emit changed();
}

void GameView::dragCard(const std::string& tool, QPoint, bool dropped) {
    if (tool != m_tool)
        chooseCard(tool);
    if (dropped && m_pointer) {
        press(*m_pointer);
        release();
    }
}

void GameView::hover(std::optional<QPointF> place) {
    const auto cellOf = [](std::optional<QPointF> at) { return at ? std::optional(cellUnder(*at)) : std::nullopt; };
    if (cellOf(std::exchange(m_pointer, place)) != cellOf(place))
        emit changed();
}

bool GameView::press(QPointF place) {
    const bool builds = !m_tool.empty();
    if (builds)
        m_playback.give(inputAt(cellUnder(place)));
    else
        m_picked = pickAt(place);
    emit changed();
    return builds;
}

void GameView::cancel() {
    m_tool.clear();
    m_picked = {};
    emit changed();
}

bool GameView::keyDown(const QKeyEvent& key) {
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    if (key.key() >= Qt::Key_0 && key.key() <= Qt::Key_9) {
        // Only a click puts the card in hand down again.
        if (const std::string tool = cards().value((key.key() - Qt::Key_0 + 9) % 10).tool;
            !tool.empty() && tool != m_tool)
            chooseCard(tool);
    } else if (const auto* arrow = std::ranges::find(arrows, key.key()); arrow != arrows.end()) {
        const QPointF step = stepOf(sim::Direction(arrow - arrows.begin()));
        const QPointF place = midpointOf(cellUnder(m_pointer ? *m_pointer + step : framing().focus));
        if (framing().bounds.isNull() || mapArea().contains(place))
            hover(place);
    } else if ((key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) && m_pointer) {
        press(*m_pointer);
        release();
    } else if (key.key() == Qt::Key_Backspace) {
        cancel();
    } else {
        return false;
    }
    return true;
}

sim::Input GameView::inputAt(sim::Point cell) const {
    return {.action = sim::Action::Place, .tool = m_tool, .cell = cell};
}

QString GameView::artPath(std::string_view name) const {
    return QString(":/games/%1/art/%2.svg").arg(m_playback.level().game->id, toQString(name));
}

QString GameView::labelOf(std::string_view name) const {
    return Wording::labelOf(name, m_playback.level());
}

QString GameView::figure(qint64 number) {
    return QLocale().toString(number);
}

QString GameView::figure(double number) {
    return QLocale().toString(std::round(number * 100) / 100, 'f', QLocale::FloatingPointShortest);
}

QString GameView::secondsText(sim::Tick ticks) {
    return tr("%1 s").arg(figure(double(ticks) / sim::TicksPerSecond));
}

QString GameView::speedText(sim::Length speed) {
    return tr("%1 cells/s").arg(figure(cellsOf(speed * sim::TicksPerSecond)));
}

QString GameView::shareText(qint64 part, qint64 whole) {
    return tr("%1 / %2").arg(figure(part), figure(whole));
}

Readout GameView::stageReadout(const QString& label) const {
    const sim::Simulation& game = m_playback.game();
    return {iconPath("flag"), label, game.lastStage() == 0 ? tr("Sandbox") : shareText(game.stage(), game.lastStage())};
}

Readout GameView::timeReadout() const {
    return {iconPath("clock"), tr("Time"), Wording::clock(m_playback.game().tick())};
}

QList<Card> GameView::toolCards(const std::function<void(int, Card&)>& complete) const {
    const sim::Simulation& game = m_playback.game();
    QList<Card> cards;
    for (int index = 0; index < int(game.unlocks().tools().size()); ++index) {
        const sim::Unlocks::Tool& tool = game.unlocks().tools()[index];
        if (!tool.listed)
            continue;
        const ThingType* thing = findById(m_playback.level().game->things, toQString(tool.kind));
        cards.append({.tool = tool.name,
                      .art = artPath(tool.kind),
                      .label = labelOf(tool.name),
                      .help = thing ? thing->help : QString(),
                      .lock = tool.unlock > game.stage() ? stageName(tool.unlock) : QString()});
        complete(index, cards.back());
    }
    return cards;
}

QColor GameView::verdictColor(const sim::Input& input) const {
    return m_playback.game().refusalOf(input) == sim::Refusal::None ? ink::White : ink::Red;
}

} // namespace tw
