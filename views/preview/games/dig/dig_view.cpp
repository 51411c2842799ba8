#include "model/games/dig/game.h"
#include "model/play/description_of.h"
#include "views/preview/games/all_views.h"
#include "views/preview/games/dig/block_editor.h"
#include "views/style/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>

#include <numbers>

namespace tw {
namespace {

namespace dig = sim::dig;

class DigView : public GameView {
    Q_DECLARE_TR_FUNCTIONS(DigView)

public:
    using GameView::GameView;

    Framing framing() const override {
        const QRectF bounds = mapArea().adjusted(-0.3, -0.7, 0.3, 0.5);
        return {bounds, bounds.size().boundedTo({24, std::max(9.0, bounds.width())}),
                diverPlace(m_playback.time()) + QPointF(0, 1.5)};
    }

    void paint(Easel& easel) override {
        paintSea(easel);
        easel.tiles(plan().ground, dig::Tile::Rock, "rock");
        easel.decor(Decor::Depth::UnderThings);
        for (const auto& [cell, treasure] : plan().treasures)
            if (easel.shows(midpointOf(cell)) && !state().collected.contains(cell))
                paintTreasure(easel, cell, treasure);
        if (easel.overlays().ranges)
            paintReach(easel);
        if (state().isIdle())
            paintRoute(easel, game().routeOf(m_editor->draft().runnable(), LongestRoute), state().diver);
        else if (easel.overlays().routes && state().stride)
            paintRoute(easel, game().routeAhead(LongestRoute), state().diver);
        paintDiver(easel);
    }

    QList<Readout> readouts() const override {
        return {{iconPath("ore"), tr("Ore"), shareText(state().ore, plan().targetOre)},
                {artPath("starfish"), tr("Ore is worth"), tr("×%1").arg(figure(qint64(state().oreFactor)))},
                {iconPath("depth"), tr("Depth"), shareText(game().stage(), game().lastStage())},
                timeReadout()};
    }

    QList<Card> cards() const override {
        const QStringList helps{tr("One step up (U)"),
                                tr("One step right (R)"),
                                tr("One step down (D)"),
                                tr("One step left (L)"),
                                tr("Jumps over whatever lies between (J)"),
                                tr("Repeats the blocks inside it (O)")};
        return toolCards([&](int tool, Card& card) {
            const int64_t spare = m_editor->spare(plan().toolKinds[tool]);
            card.help = helps[int(plan().toolKinds[tool])];
            card.price = tr("×%1").arg(figure(qint64(spare)));
            card.affordable = spare > 0;
        });
    }

    std::optional<Inspection> inspection() const override {
        if (!m_picked.cell)
            return std::nullopt;
        const std::pair place(tr("Cell"), tr("%1, %2").arg(m_picked.cell->x).arg(m_picked.cell->y));
        if (m_picked.cell == state().diver)
            return Inspection{artPath("diver"),
                              labelOf("diver"),
                              {place,
                               {tr("Ore"), figure(qint64(state().ore))},
                               {tr("Runs waiting"), figure(qint64(state().waiting.size()))}}};
        const auto found = plan().treasures.find(*m_picked.cell);
        if (found == plan().treasures.end() || state().collected.contains(found->first))
            return std::nullopt;
        const dig::Treasure& treasure = found->second;
        constexpr std::array names{"ore", "pearl", "starfish"};
        const QString what = treasure.kind == dig::Treasure::Kind::Pearl
                                 ? labelOf(game().unlocks().tools()[treasure.tool].name)
                                 : tr("Ore");
        return Inspection{
            artPath(artOf(treasure)), labelOf(names[size_t(treasure.kind)]), {place, {what, badgeOf(treasure)}}};
    }

    QString hint() const override { return tr("Blocks are spent when a run starts. Pearls hold more."); }
    QString stageName(qint64 stage) const override { return tr("Depth %1").arg(stage); }
    bool wheelScrolls() const override { return true; }

    QString verdict() const override {
        return game().outcome() == sim::Outcome::Won
                   ? tr("The diver brought up %1 ore.").arg(figure(qint64(state().ore)))
                   : tr("Out of blocks, %1 ore short.").arg(figure(qint64(plan().targetOre - state().ore)));
    }

    QWidget* makePanel() override {
        auto* panel = new QWidget;
        auto* scroller = new QScrollArea;
        m_editor = new BlockEditor;
        scroller->setWidget(m_editor);
        scroller->setWidgetResizable(true);
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setFocusPolicy(Qt::NoFocus);
        m_run = new QPushButton(tr("Run"));
        describe(m_run, tr("Run"), tr("Pay for the program and run it (Enter)"));
        makePrimary(m_run);
        m_clear = new QPushButton(tr("Clear"));
        describe(m_clear, tr("Clear"), tr("Put the program's blocks back in the stock"));

        auto* buttons = new QHBoxLayout;
        for (QPushButton* button : {m_clear, m_run}) {
            button->setFocusPolicy(Qt::TabFocus);
            buttons->addWidget(button);
        }
        auto* column = new QVBoxLayout(panel);
        column->setContentsMargins(1, 0, 0, 0);
        column->addWidget(scroller, 1);
        column->addLayout(buttons);
        panel->setFixedWidth(220);

        connect(m_run, &QPushButton::clicked, this, &DigView::run);
        connect(m_clear, &QPushButton::clicked, m_editor, &BlockEditor::clear);
        connect(m_editor, &BlockEditor::runRequested, this, &DigView::run);
        connect(
            m_editor, &BlockEditor::lineShown, scroller,
            [scroller](int y) { scroller->ensureVisible(0, y, 0, BlockEditor::LineHeight); }, Qt::QueuedConnection);
        connect(m_editor, &BlockEditor::edited, this, &GameView::changed);
        return panel;
    }

    void refreshPanel() override {
        m_editor->setLimits(game().usableStock(), plan().minRepeats, plan().maxRepeats);
        m_editor->showRun(state().stride ? state().running : dig::Program(),
                          state().stride ? state().stride->block : -1);
        m_run->setEnabled(m_playback.takesInput() && !m_editor->draft().runnable().empty());
        m_clear->setEnabled(m_editor->draft().size() > 0);
    }

    void chooseCard(const std::string& tool) override { m_editor->add(kindOf(tool)); }
    void dragCard(const std::string& tool, QPoint globalPosition, bool dropped) override {
        m_editor->offer(kindOf(tool), m_editor->mapFromGlobal(globalPosition), dropped);
    }
    bool keyDown(const QKeyEvent& key) override { return m_editor->useKey(key) || GameView::keyDown(key); }

private:
    static constexpr size_t LongestRoute = 300;

    const dig::Game& game() const { return gameAs<dig::Game>(); }
    const dig::State& state() const { return game().state(); }
    const dig::Plan& plan() const { return game().plan(); }
    dig::BlockKind kindOf(const std::string& tool) const {
        return plan().toolKinds[game().unlocks().find(tool).value_or(0)];
    }
    EffectStyle effectStyle() const override { return {.sparks = ink::White}; }

    bool announcesStages() const override { return false; }

    void run() {
        const dig::Program program = m_editor->draft().runnable();
        if (program.empty() || !m_playback.takesInput())
            return;
        // One that will be refused stays, to be mended.
        const bool willStart = !state().isIdle() || game().refusalToStart(program) == sim::Refusal::None;
        m_playback.give({.action = sim::Action::Run, .program = dig::textOf(program)});
        m_playback.resume();
        if (willStart)
            m_editor->clear();
        emit recentreRequested();
    }

    double strideShare(double time) const {
        return state().stride
                   ? std::clamp((time - double(state().stride->startedAt)) / double(plan().stepTime), 0.0, 1.0)
                   : 0;
    }

    QPointF diverPlace(double time) const {
        const QPointF from = midpointOf(state().diver);
        if (!state().stride)
            return from;
        const double share = strideShare(time);
        const QPointF way = midpointOf(state().stride->to) - from;
        if (state().stride->ending == dig::Stride::Ending::Lands)
            return from + way * share * share * (3 - 2 * share);
        return from + way * (1 - 0.65 / way.manhattanLength()) * std::sin(share * std::numbers::pi);
    }

    std::string artOf(const dig::Treasure& treasure) const {
        if (treasure.kind == dig::Treasure::Kind::Pearl)
            return "pearl-" + game().unlocks().tools()[treasure.tool].kind;
        return treasure.kind == dig::Treasure::Kind::Ore ? "ore" : "starfish";
    }

    QString badgeOf(const dig::Treasure& treasure) const {
        if (treasure.kind == dig::Treasure::Kind::Ore)
            return figure(qint64(treasure.amount) * state().oreFactor);
        return treasure.kind == dig::Treasure::Kind::Pearl ? tr("+%1").arg(treasure.amount)
                                                           : tr("×%1").arg(plan().starFactor);
    }

    void paintSea(Easel& easel) const {
        QPainter& painter = easel.painter();
        const QRectF view({}, easel.camera().view());
        const QRectF map = easel.pixels(mapArea());
        QLinearGradient water(map.topLeft(), map.bottomLeft());
        water.setStops({{0, QColor(0x1f, 0x86, 0xbd)}, {1, QColor(0x0d, 0x2a, 0x55)}});
        painter.fillRect(view, water);
        const QRect cells = easel.cellsInView(1);
        for (int y = std::max(0, cells.top()); y <= cells.bottom(); ++y)
            for (int x = cells.left(); x <= cells.right(); ++x)
                if (const size_t chance = qHashMulti(0, x, y);
                    !mapArea().contains(midpointOf({x, y})) && chance % 5 == 0)
                    easel.sprite(chance % 3 == 0 ? "fish" : "kelp",
                                 midpointOf({x, y}) + QPointF(chance % 3 == 0 ? 0.2 * easel.wave(400, y * 0.3) : 0, 0),
                                 {0.9, 0.9},
                                 {.degrees = 5 * easel.wave(170, x * 0.3), .pivot = {0.5, 1}, .opacity = 0.55});
        easel.ground(mapArea());
        QLinearGradient depth(map.topLeft(), map.bottomLeft());
        depth.setStops({{0, faded(ink::Ice, 0.14)}, {0.25, faded(ink::Dark, 0)}, {1, faded(ink::Dark, 0.45)}});
        painter.fillRect(map & view, depth);

        QPolygonF sky{view.topRight() - QPointF(0, 1), view.topLeft() - QPointF(0, 1)};
        for (int x = 0; x < view.width() + 8; x += 8)
            sky.append(QPointF(x, map.top() - easel.unit() * (0.2 + 0.06 * easel.wave(140, x / easel.unit() / 1.7))));
        painter.setPen(QPen(Qt::white, 2));
        painter.setBrush(QColor(0xc9, 0xec, 0xff));
        if (map.top() > 0)
            painter.drawPolygon(sky);
    }

    void paintTreasure(Easel& easel, sim::Point cell, const dig::Treasure& treasure) const {
        const double bob = easel.wave(150, cell.x * 0.31 + cell.y * 0.17);
        const bool isStarfish = treasure.kind == dig::Treasure::Kind::Starfish;
        easel.sprite(toQString(artOf(treasure)), midpointOf(cell) + QPointF(0, 0.025 * bob - 0.05), {0.85, 0.85},
                     {.degrees = isStarfish ? 10 * bob : 0});
        if (easel.unit() >= 24)
            easel.pill(easel.pixels(midpointOf(cell) + QPointF(0, 0.33)), badgeOf(treasure),
                       std::clamp(easel.unit() / 4.6, 9.0, 15.0), faded(ink::Dark, 0.8),
                       treasure.kind == dig::Treasure::Kind::Ore ? ink::Gold : ink::White);
    }

    /// The cells that one block in stock can reach.
    void paintReach(Easel& easel) const {
        const dig::BlockCounts stock = game().usableStock();
        for (const sim::Direction way : sim::AllDirections)
            for (const auto& [kind, length] :
                 {std::pair(dig::BlockKind(way), 1), {dig::BlockKind::Jump, plan().jumpLength}})
                if (const sim::Point cell = state().diver.moved(way, length);
                    stock[size_t(kind)] > 0 && plan().ground.valueOr(cell, dig::Tile::Rock) == dig::Tile::Water)
                    easel.mark(QRectF(cell.x, cell.y, 1, 1), length == 1 ? ink::White : ink::Pink);
    }

    static void paintRoute(Easel& easel, const std::vector<dig::Stride>& strides, sim::Point start) {
        QPointF at = midpointOf(start);
        for (const dig::Stride& stride : strides) {
            const QPointF to = midpointOf(stride.to);
            if (stride.ending == dig::Stride::Ending::MeetsEdge)
                continue;
            const bool lands = stride.ending == dig::Stride::Ending::Lands;
            const QPointF bulge = (to - at).manhattanLength() > 1
                                      ? (to - at).transposed() * -0.6 / (to - at).manhattanLength()
                                      : QPointF();
            QPolygonF arc;
            for (int part = 0; part <= 12; ++part)
                arc.append(at + (to - at) * part / 12 + bulge * std::sin(part * std::numbers::pi / 12));
            easel.line(arc, faded(lands ? ink::White : ink::Red, 0.8), 0.06);
            easel.disc(to, 0.08, lands ? ink::White : ink::Red, ink::Dark, 0.02);
            if (lands)
                at = to;
            else
                easel.mark(QRectF(stride.to.x, stride.to.y, 1, 1), ink::Red);
        }
        if (!strides.empty())
            easel.sprite("diver", at, {0.9, 0.9}, {.opacity = 0.45});
    }

    void paintDiver(Easel& easel) const {
        const QPointF at = diverPlace(easel.time());
        const sim::Point way = state().stride ? state().stride->to - state().diver : sim::Point();
        const double thrust = std::sin(strideShare(easel.time()) * std::numbers::pi);
        const double size = 1 + (std::abs(way.x + way.y) > 1 ? 0.4 * thrust : 0);
        easel.glow(at, 1.1, faded(ink::Ice, 0.3));
        for (int bubble = 0; bubble < 3; ++bubble) {
            const double risen = std::fmod(easel.time() / 110 + bubble / 3.0 + 1, 1);
            easel.disc(at + QPointF(0.2 + 0.06 * easel.wave(50, bubble * 0.4), -0.4 - 0.9 * risen), 0.03 + 0.05 * risen,
                       Qt::transparent, faded(ink::Ice, 1 - risen), 0.02);
        }
        easel.sprite(easel.wave(state().stride ? 14 : 70) > 0 ? "diver-kick" : "diver",
                     at + QPointF(0, 0.03 * easel.wave(100)), {1, 1},
                     {.degrees = 25 * thrust * std::clamp(way.x, -1, 1), .scale = {way.x < 0 ? -size : size, size}});
    }

    BlockEditor* m_editor = nullptr;
    QPushButton* m_run = nullptr;
    QPushButton* m_clear = nullptr;
};

} // namespace

std::unique_ptr<GameView> makeDigView(Playback& playback) {
    return std::make_unique<DigView>(playback);
}

} // namespace tw
