#include "model/play/description_of.h"
#include "views/preview/games/all_views.h"
#include "views/preview/games/factory/factory_painter.h"

#include "model/play/wording.h"
#include <QKeyEvent>

namespace tw {
namespace {

namespace factory = sim::factory;

class FactoryView : public GameView {
    Q_DECLARE_TR_FUNCTIONS(FactoryView)

public:
    explicit FactoryView(Playback& playback) : GameView(playback) {
        connect(&playback, &Playback::reloaded, this, [this] { m_painter.forget(); });
    }

    Framing framing() const override {
        const auto hub = game().plan().hub;
        return {{},
                mapArea().size().boundedTo({38, 26}).expandedTo({22, 15}),
                hub ? QPointF(toQPoint(*hub)) + QPointF(2, 2) : mapArea().center()};
    }

    void paint(Easel& easel) override {
        const std::optional<int> next = game().unlocks().nextAfter(game().stage());
        const bool isInReach = next && game().unlocks().tools()[*next].unlock <= game().lastStage();
        m_painter.paint(easel, game(),
                        isInReach ? tr("Next: %1").arg(labelOf(game().unlocks().tools()[*next].name)) : QString());
        if (const factory::Building* picked = m_picked.cell ? site().buildingAt(*m_picked.cell) : nullptr)
            easel.mark(FactoryPainter::areaOf(*picked), ink::Blue);
        paintGhosts(easel);
    }

    QList<Readout> readouts() const override {
        QList<Readout> readouts{stageReadout(tr("Goal")), timeReadout()};
        if (!game().plan().goals.empty()) {
            const factory::Goal& goal = game().plan().goals[game().state().goal];
            readouts.prepend({.label = tr("Delivered"),
                              .value = shareText(game().state().delivered, goal.amount),
                              .shape = toQString(goal.shape.key())});
        }
        return readouts;
    }

    QList<Card> cards() const override {
        return toolCards([this](int tool, Card& card) {
            if (game().plan().tools[tool].kind == factory::Kind::Remove)
                card.help = tr("Click or drag over buildings to remove them");
            else if (game().plan().tools[tool].kind == factory::Kind::Tunnel)
                card.help += '\n' + tr("T swaps between its entrance and its exit");
        });
    }

    std::optional<Inspection> inspection() const override {
        const factory::Building* building = m_picked.cell ? site().buildingAt(*m_picked.cell) : nullptr;
        if (!building)
            return std::nullopt;
        if (building->kind == factory::Kind::Hub) {
            Inspection hub{artPath("hub"), labelOf("hub")};
            if (!game().plan().goals.empty())
                hub.facts.append({tr("Wants"), toQString(game().plan().goals[game().state().goal].shape.key())});
            hub.facts.append({tr("Items on the map"), figure(qint64(site().itemCount()))});
            return hub;
        }
        const sim::Unlocks::Tool& tool = game().unlocks().tools()[building->tool];
        return Inspection{artPath(tool.kind),
                          labelOf(tool.name),
                          building->carries() ? factsOf(site().lines[building->part])
                                              : factsOf(site().machines[building->part]),
                          {{tr("Remove"), {.action = sim::Action::Remove, .cell = building->cell}}}};
    }

    QString hint() const override { return tr("Mine a patch, and drag belts to the hub. R turns. The wheel zooms."); }
    QString verdict() const override { return tr("The hub has all that it asked for."); }
    QString stageName(qint64 stage) const override { return tr("Goal %1").arg(stage); }

    bool press(QPointF place) override {
        if (kindInHand() == factory::Kind::Belt) {
            m_trail = {cellUnder(place)};
            emit changed();
            return true;
        }
        const int64_t refusedBefore = game().refused();
        const bool built = GameView::press(place);
        // After one end of a tunnel, the other is what is wanted next.
        if (kindInHand() == factory::Kind::Tunnel && game().refused() == refusedBefore)
            swapEnd();
        return built;
    }

    void drag(QPointF place) override {
        const sim::Point target = cellUnder(place);
        if (kindInHand() == factory::Kind::Remove && game().refusalOf(inputAt(target)) == sim::Refusal::None)
            m_playback.give(inputAt(target));
        while (!m_trail.empty() && m_trail.back() != target) {
            const sim::Point next = m_trail.back().moved(wayBetween(m_trail.back(), target));
            // Going back over the trail takes it up again.
            if (const auto earlier = std::ranges::find(m_trail, next); earlier != m_trail.end())
                m_trail.erase(earlier, m_trail.end());
            m_trail.push_back(next);
        }
        emit changed();
    }

    void release() override {
        const std::vector<sim::Input> belts = trailInputs();
        m_trail.clear();
        for (const sim::Input& belt : belts) {
            // A trail may start on a miner, cross other buildings and end in the hub.
            if (belts.size() > 1 && game().refusalOf(belt) == sim::Refusal::CellTaken)
                continue;
            if (m_playback.give(belt) != sim::Refusal::None)
                break;
            m_facing = belt.facing;
        }
        emit changed();
    }

    void cancel() override {
        m_trail.clear();
        GameView::cancel();
    }

    bool keyDown(const QKeyEvent& key) override {
        constexpr std::array panKeys{Qt::Key_W, Qt::Key_D, Qt::Key_S, Qt::Key_A};
        if (const auto* pan = std::ranges::find(panKeys, key.key()); pan != panKeys.end()) {
            emit panRequested(stepOf(sim::Direction(pan - panKeys.begin())) / 10);
            return true;
        }
        switch (key.key()) {
        case Qt::Key_R: m_facing = sim::turned(m_facing, key.modifiers() & Qt::ShiftModifier ? -1 : 1); break;
        case Qt::Key_T: swapEnd(); break;
        case Qt::Key_H: emit recentreRequested(); break;
        default: return GameView::keyDown(key);
        }
        emit changed();
        return true;
    }

private:
    using Facts = QList<std::pair<QString, QString>>;

    const factory::Game& game() const { return gameAs<factory::Game>(); }
    const factory::Site& site() const { return game().state().site; }

    std::optional<factory::Kind> kindInHand() const {
        const std::optional<int> tool = toolInHand();
        return tool ? std::optional(game().plan().tools[*tool].kind) : std::nullopt;
    }

    void swapEnd() { m_end = m_end == sim::TunnelEnd::Exit ? sim::TunnelEnd::Entrance : sim::TunnelEnd::Exit; }

    static sim::Direction wayBetween(sim::Point from, sim::Point to) {
        const sim::Point way = to - from;
        if (std::abs(way.x) >= std::abs(way.y))
            return way.x < 0 ? sim::Direction::Left : sim::Direction::Right;
        return way.y < 0 ? sim::Direction::Up : sim::Direction::Down;
    }

    sim::Input inputAt(sim::Point cell) const override {
        if (kindInHand() == factory::Kind::Remove)
            return {.action = sim::Action::Remove, .cell = cell};
        return {.tool = m_tool,
                .cell = cell,
                .facing = m_facing,
                .end = kindInHand() == factory::Kind::Tunnel ? m_end : sim::TunnelEnd::Entrance};
    }

    /// Each belt faces the next, and the last keeps on as the one before it.
    std::vector<sim::Input> trailInputs() const {
        std::vector<sim::Input> belts;
        for (size_t index = 0; index < m_trail.size(); ++index) {
            belts.push_back(inputAt(m_trail[index]));
            if (const size_t from = std::min(index, m_trail.size() - 2); m_trail.size() > 1)
                belts.back().facing = wayBetween(m_trail[from], m_trail[from + 1]);
        }
        return belts;
    }

    void paintGhosts(Easel& easel) {
        std::vector<sim::Input> inputs = trailInputs();
        if (inputs.empty() && m_pointer)
            inputs.push_back(inputAt(cellUnder(*m_pointer)));
        for (size_t index = 0; index < inputs.size(); ++index) {
            const sim::Input& input = inputs[index];
            if (!kindInHand() || input.action == sim::Action::Remove) {
                easel.mark(QRectF(input.cell.x, input.cell.y, 1, 1), kindInHand() ? ink::Red : ink::Steel);
                continue;
            }
            const factory::Building building = game().buildingOf(input);
            const bool fits = game().refusalOf(input) == sim::Refusal::None;
            if (fits || inputs.size() == 1)
                m_painter.paintGhost(easel, building, inputs[index - (index > 0)].facing);
            if (inputs.size() > 1)
                continue;
            easel.mark(FactoryPainter::areaOf(building), fits ? ink::Blue : ink::Red);
            if (building.kind == factory::Kind::Tunnel) {
                const int reach = game().plan().tunnelReach * (building.isExit() ? -1 : 1);
                easel.mark(QRect::span(toQPoint(input.cell), toQPoint(input.cell.moved(input.facing, reach))),
                           ink::Orange);
            }
        }
    }

    QString namesOf(std::span<const factory::Item> items) const {
        const QStringList dyes{tr("Grey dye"), tr("Red dye"),    tr("Green dye"), tr("Yellow dye"),
                               tr("Blue dye"), tr("Purple dye"), tr("Cyan dye"),  tr("White dye")};
        QStringList names;
        for (const factory::Item item : items)
            if (item != factory::Item::None)
                names.append(factory::isShape(item) ? toQString(site().items.shapeOf(item).key())
                                                    : dyes[int(factory::colourOf(item))]);
        return names.isEmpty() ? tr("Nothing") : Wording::list(names);
    }

    Facts factsOf(const factory::BeltLine& line) const {
        return {{tr("Speed"), speedText(line.speed)},
                {tr("Cells in this run"), figure(cellsOf(line.length))},
                {tr("Items on it"), figure(qint64(line.riders().size()))},
                {tr("First"), namesOf(std::array{line.isEmpty() ? factory::Item::None : line.riders().front().item})}};
    }

    Facts factsOf(const factory::Machine& machine) const {
        return {{tr("State"), machine.jobLeft > 0 ? tr("Working")
                              : machine.hasMade() ? tr("Output blocked")
                                                  : tr("Waiting")},
                {tr("Job time"), secondsText(machine.jobTime)},
                {tr("Holds"), namesOf(machine.waiting)},
                {tr("Makes"), namesOf(machine.made)}};
    }

    FactoryPainter m_painter;
    sim::Direction m_facing = sim::Direction::Right;
    sim::TunnelEnd m_end = sim::TunnelEnd::Entrance;
    std::vector<sim::Point> m_trail; ///< Of the belts being dragged out.
};

} // namespace

std::unique_ptr<GameView> makeFactoryView(Playback& playback) {
    return std::make_unique<FactoryView>(playback);
}

} // namespace tw
