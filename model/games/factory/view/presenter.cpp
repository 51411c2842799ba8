#include "model/games/factory/rules.h"
#include "model/games/factory/view/editor_parts.h"
#include "model/games/factory/view/pictures.h"
#include "model/games/factory/view/scene.h"

namespace tw::sim::factory {
namespace {

Direction wayBetween(Point from, Point to) {
    const Point way = to - from;
    if (std::abs(way.x) >= std::abs(way.y))
        return way.x < 0 ? Direction::Left : Direction::Right;
    return way.y < 0 ? Direction::Up : Direction::Down;
}

class FactoryPresenter final : public PresenterOf<Game> {
public:
    using PresenterOf::PresenterOf;

    Framing framing() const override {
        const std::optional<Point> hub = plan().hub;
        return {
            {}, mapArea().size.atMost({38, 26}).atLeast({22, 15}), hub ? Spot(*hub) + Spot(2, 2) : mapArea().centre()};
    }

    void paint(Easel& easel) override {
        m_scene.paint(easel, game());
        if (const Building* building = picked())
            easel.mark(footprintOf(*building), ink::Blue);
        if (m_trail.size() > 1)
            paintTrail(easel);
        else if (m_hand.pointer)
            paintPointer(easel, inputAt(cellUnder(*m_hand.pointer)));
    }

    std::vector<Readout> readouts() const override {
        std::vector<Readout> readouts{stageReadout(say("Goal")), timeReadout()};
        if (plan().goals.empty())
            return readouts;
        const Goal& goal = plan().goals[state().goal];
        // The shape's disc reaches a little past the place of an icon, so that the shape itself fills it.
        const Picture shape = pictureOf(goal.shape, Area::around({}, {1.625, 1.625}));
        readouts.insert(readouts.begin(), {shape, say("Delivered"), words().share(state().delivered, goal.amount)});
        return readouts;
    }

    std::vector<Card> cards() const override {
        return toolCards([this](int tool, Card& card) {
            if (plan().tools[tool].kind == Kind::Remove)
                card.help = say("Click or drag over buildings to remove them");
            else if (plan().tools[tool].kind == Kind::Tunnel)
                card.help += '\n' + say("T swaps between its entrance and its exit");
        });
    }

    std::optional<Inspection> inspection() const override {
        const Building* building = picked();
        if (!building)
            return std::nullopt;
        if (building->kind == Kind::Hub) {
            Inspection hub{art("hub"), labelOf("hub")};
            if (!plan().goals.empty())
                hub.facts.push_back({say("Wants"), plan().goals[state().goal].shape.key()});
            hub.facts.push_back({say("Items on the map"), figure(site().itemCount())});
            return hub;
        }
        return Inspection{art(toolAt(building->tool).kind),
                          labelOf(toolAt(building->tool).name),
                          building->carries() ? factsOf(site().lines[building->part])
                                              : factsOf(site().machines[building->part]),
                          {{say("Remove"), {.action = Action::Remove, .cell = building->cell}}}};
    }

    std::string hint() const override {
        return say("Mine a patch, and drag belts to the hub. R turns. The wheel zooms.");
    }
    std::string verdict() const override { return say("The hub has all that it asked for."); }
    void levelChanged() override { m_scene = {}; }

    bool press(Spot place) override {
        if (kindInHand() == Kind::Belt) {
            m_trail = {cellUnder(place)};
            return true;
        }
        const int64_t refusedBefore = game().refused();
        const bool built = Presenter::press(place);
        // After one end of a tunnel, the other is what is wanted next.
        if (kindInHand() == Kind::Tunnel && game().refused() == refusedBefore)
            m_placesExit = !m_placesExit;
        return built;
    }

    void drag(Spot place) override {
        const Point target = cellUnder(place);
        if (kindInHand() == Kind::Remove && game().refusalOf(inputAt(target)) == Refusal::None)
            m_shell.give(inputAt(target));
        while (!m_trail.empty() && m_trail.back() != target) {
            const Point next = m_trail.back().moved(wayBetween(m_trail.back(), target));
            // Going back over the trail takes it up again.
            m_trail.erase(std::ranges::find(m_trail, next), m_trail.end());
            m_trail.push_back(next);
        }
    }

    void release() override {
        const std::vector<Input> belts = trailInputs();
        m_trail.clear();
        for (const Input& belt : belts) {
            // A trail may start on a miner, cross other buildings and end in the hub.
            if (belts.size() > 1 && game().refusalOf(belt) == Refusal::CellTaken)
                continue;
            if (m_shell.give(belt) != Refusal::None)
                break;
            m_facing = belt.facing;
        }
    }

    void chooseCard(const std::string& tool) override {
        m_trail.clear();
        Presenter::chooseCard(tool);
    }

    void cancel() override {
        m_trail.clear();
        Presenter::cancel();
    }

    bool keyDown(const KeyPress& pressed) override {
        if (const std::optional<Direction> way = LetterArrows.directionOf(pressed.key))
            camera().panBy(stepOf(*way) * camera().view().size.y / -10);
        else if (pressed.key == Key{'R'})
            m_facing = turned(m_facing, pressed.shift ? -1 : 1);
        else if (pressed.key == Key{'T'})
            m_placesExit = !m_placesExit;
        else if (pressed.key == Key{'H'})
            camera().recentre();
        else
            return Presenter::keyDown(pressed);
        return true;
    }

private:
    const Site& site() const { return state().site; }
    const Building* picked() const { return m_hand.picked.cell ? site().buildingAt(*m_hand.picked.cell) : nullptr; }
    std::string stageName(int64_t stage) const override { return say("Goal %1", stage); }

    std::optional<Kind> kindInHand() const {
        const std::optional<int> tool = game().unlocks().find(m_hand.tool);
        return tool ? std::optional(plan().tools[*tool].kind) : std::nullopt;
    }

    Input inputAt(Point cell) const override {
        if (kindInHand() == Kind::Remove)
            return {.action = Action::Remove, .cell = cell};
        Input input{.tool = m_hand.tool, .cell = cell, .facing = m_facing};
        if (kindInHand() == Kind::Tunnel && m_placesExit)
            input.detail = TunnelEndNames[size_t(TunnelEnd::Exit)];
        return input;
    }

    /// Each belt faces the next, and the last keeps on as the one before it.
    std::vector<Input> trailInputs() const {
        std::vector<Input> belts;
        for (size_t index = 0; index < m_trail.size(); ++index) {
            belts.push_back(inputAt(m_trail[index]));
            if (const size_t from = std::min(index, m_trail.size() - 2); m_trail.size() > 1)
                belts.back().facing = wayBetween(m_trail[from], m_trail[from + 1]);
        }
        return belts;
    }

    void paintTrail(Easel& easel) {
        const std::vector<Input> belts = trailInputs();
        Direction feed = belts.front().facing;
        for (const Input& belt : belts) {
            if (game().refusalOf(belt) == Refusal::None)
                m_scene.paintGhost(easel, game().buildingOf(belt), feed);
            feed = belt.facing;
        }
    }

    void paintPointer(Easel& easel, const Input& input) {
        if (!kindInHand() || input.action == Action::Remove)
            return easel.mark(areaOf(input.cell), kindInHand() ? ink::Red : ink::Steel);
        const Building building = game().buildingOf(input);
        m_scene.paintGhost(easel, building, input.facing);
        easel.mark(footprintOf(building), game().refusalOf(input) == Refusal::None ? ink::Blue : ink::Red);
        if (building.kind == Kind::Tunnel) {
            const int reach = plan().tunnelReach * (building.isExit() ? -1 : 1);
            easel.mark(Area::ofCells(input.cell, input.cell.moved(input.facing, reach)), ink::Orange);
        }
    }

    std::string namesOf(std::span<const Item> items) const {
        std::vector<std::string> names;
        for (const Item item : items)
            if (item != Item::None)
                names.push_back(isShape(item) ? site().items.shapeOf(item).key() : say(lookOf(colourOf(item)).dyeName));
        return names.empty() ? say("Nothing") : words().list(names);
    }

    std::vector<Inspection::Fact> factsOf(const BeltLine& line) const {
        return {{say("Speed"), words().speed(line.speed)},
                {say("Cells in this run"), figure(cellsOf(line.length))},
                {say("Items on it"), figure(line.riders().size())},
                {say("First"), namesOf(std::array{line.isEmpty() ? Item::None : line.riders().front().item})}};
    }

    std::vector<Inspection::Fact> factsOf(const Machine& machine) const {
        const std::string idle = machine.hasMade() ? say("Output blocked") : say("Waiting");
        return {{say("State"), machine.jobLeft > 0 ? say("Working") : idle},
                {say("Job time"), words().seconds(machine.jobTime)},
                {say("Holds"), namesOf(machine.waiting)},
                {say("Makes"), namesOf(machine.made)}};
    }

    Scene m_scene;
    Direction m_facing = Direction::Right;
    bool m_placesExit = false;  ///< Of a tunnel.
    std::vector<Point> m_trail; ///< Of the belts being dragged out.
};

} // namespace

const Presentation presentation{makePresenter<FactoryPresenter>, &shapeField, &recipeGuide};

} // namespace tw::sim::factory
