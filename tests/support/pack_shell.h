#pragma once

#include "model/pack/pack.h"
#include "model/present/presentation.h"
#include "model/present/viewport.h"

namespace tw::test {

/// Shows a pack with no window and no Qt, paused, in a view of 400 x 300.
class PackShell final : public sim::Shell {
public:
    explicit PackShell(const std::string& packBytes)
        : m_pack(Pack::fromBytes(packBytes)), m_recorded(m_pack.run.value_or(Pack::Run())),
          m_run(m_pack.start(m_recorded.start), m_recorded.inputs),
          m_presenter(m_pack.rules().presentation->presenter(*this)) {
        m_clock.enter(sim::Phase::Paused);
        m_presenter->camera().resize({400, 300}, 1);
    }

    sim::Presenter& presenter() { return *m_presenter; }
    sim::Viewport& viewport() { return m_viewport; }
    void seek(sim::Tick tick) {
        m_run.seek(tick);
        m_clock.enter(sim::Phase::Paused, game().outcome());
    }
    void click(sim::Spot place) {
        m_viewport.press(m_presenter->camera().toPixels(place), sim::Viewport::Button::Left);
        m_viewport.release(sim::Viewport::Button::Left);
    }

    const sim::Description& description() const override { return m_pack.level; }
    const sim::Timeline& timeline() const override { return m_run; }
    const sim::Clock& clock() const override { return m_clock; }
    const sim::Words& words() const override { return m_words; }
    double widthOf(const std::string& text, const sim::draw::Font& font) const override {
        return double(text.size()) * font.height / 2;
    }
    sim::Refusal give(const sim::Input& input) override { return m_run.give(input); }
    void resume() override {}

private:
    Pack m_pack;
    Pack::Run m_recorded;
    sim::Timeline m_run;
    sim::Clock m_clock;
    sim::Words m_words;
    std::unique_ptr<sim::Presenter> m_presenter;
    sim::Viewport m_viewport{*m_presenter};
};

} // namespace tw::test
