#include "model/games/dig/rules.h"
#include "model/games/dig/view/block_editor.h"
#include "model/games/dig/view/scene.h"
#include "model/present/presentation.h"

namespace tw::sim::dig {
namespace {

class DigPresenter final : public PresenterOf<Game> {
public:
    using PresenterOf::PresenterOf;

    Framing framing() const override {
        const Area bounds = mapArea().grown({0.3, 0.7}, {0.3, 0.5});
        return {bounds, bounds.size.atMost({24, std::max(9.0, bounds.size.x)}),
                diverPlace(game(), m_shell.time()) + Spot(0, 1.5)};
    }

    void paint(Easel& easel) override { paintScene(easel, game(), m_editor.draft().runnable()); }

    std::vector<Readout> readouts() const override {
        return {{Picture::shared("ore"), say("Ore"), words().share(state().ore, plan().targetOre)},
                {art("starfish"), say("Ore is worth"), say("×%1", figure(state().oreFactor))},
                {Picture::shared("depth"), say("Depth"), words().share(game().stage(), game().lastStage())},
                timeReadout()};
    }

    std::vector<Card> cards() const override {
        return toolCards([this](int tool, Card& card) {
            const int64_t spare = m_editor.spare(plan().toolKinds[tool]);
            card.help = say(lookOf(plan().toolKinds[tool]).help);
            card.price = say("×%1", figure(spare));
            card.affordable = spare > 0;
        });
    }

    std::optional<Inspection> inspection() const override {
        if (!m_hand.picked.cell)
            return std::nullopt;
        const Point cell = *m_hand.picked.cell;
        const Inspection::Fact place{say("Cell"), say("%1, %2", cell.x, cell.y)};
        if (cell == state().diver)
            return Inspection{
                art("diver"),
                labelOf("diver"),
                {place, {say("Ore"), figure(state().ore)}, {say("Runs waiting"), figure(state().waiting.size())}}};
        const auto found = plan().treasures.find(cell);
        if (found == plan().treasures.end() || state().collected.contains(cell))
            return std::nullopt;
        const Treasure& treasure = found->second;
        const bool isPearl = treasure.kind == Treasure::Kind::Pearl;
        const std::string name = artOf(game(), treasure);
        const std::string what = isPearl ? labelOf(toolAt(treasure.tool).name) : say("Ore");
        return Inspection{
            art(name), labelOf(isPearl ? "pearl" : name), {place, {what, badgeOf(game(), treasure, words())}}};
    }

    std::string hint() const override { return say("Blocks are spent when a run starts. Pearls hold more."); }

    std::string verdict() const override {
        return game().outcome() == Outcome::Won
                   ? say("The diver brought up %1 ore.", figure(state().ore))
                   : say("Out of blocks, %1 ore short.", figure(plan().targetOre - state().ore));
    }

    Panel* panel() override { return &m_editor; }
    bool wheelScrolls() const override { return true; }
    void chooseCard(const std::string& tool) override { m_editor.add(kindOf(tool)); }
    void dragCard(const std::string& tool, Spot panelPixel, bool dropped) override {
        m_editor.offer(kindOf(tool), panelPixel, dropped);
    }
    bool keyDown(const KeyPress& pressed) override { return m_editor.keyDown(pressed) || Presenter::keyDown(pressed); }

private:
    std::string stageName(int64_t stage) const override { return say("Depth %1", stage); }
    bool announcesStages() const override { return false; }
    EffectStyle effectStyle() const override { return {.sparks = ink::White}; }
    BlockKind kindOf(const std::string& tool) const {
        return plan().toolKinds[game().unlocks().find(tool).value_or(0)];
    }

    BlockEditor m_editor{m_shell, [this] { camera().recentre(); }};
};

} // namespace

const Presentation presentation{makePresenter<DigPresenter>};

} // namespace tw::sim::dig
