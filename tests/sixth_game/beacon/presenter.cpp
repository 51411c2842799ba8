#include "model/present/presentation.h"
#include "tests/sixth_game/beacon/rules.h"

namespace tw::sim::beacon {
namespace {

class BeaconPresenter final : public PresenterOf<Game> {
public:
    using PresenterOf::PresenterOf;

    Framing framing() const override { return {mapArea(), mapArea().size, midpointOf(state().frog)}; }

    void paint(Easel& easel) override {
        easel.tiles(plan().ground, Tile::Stone, "stone");
        easel.sprite("beacon", midpointOf(plan().beacon));
        easel.sprite("frog", midpointOf(state().frog));
    }

    std::vector<Readout> readouts() const override { return {{art("frog"), say("Hops"), figure(state().hopsLeft)}}; }
    std::string hint() const override { return say("The arrows hop."); }
    std::string verdict() const override { return say("%1 hops are left.", state().hopsLeft); }

    bool keyDown(const KeyPress& pressed) override {
        const std::optional<Direction> way = Arrows().directionOf(pressed.key);
        if (way)
            m_shell.give({.action = Hop, .facing = *way});
        return way.has_value();
    }
};

} // namespace

const Presentation presentation{makePresenter<BeaconPresenter>};

} // namespace tw::sim::beacon
