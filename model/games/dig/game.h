#pragma once

#include "model/games/dig/state.h"

namespace tw::sim::dig {

/// Its detail is a program's text.
inline const Action RunProgram{"run"};
constexpr Refusal BadProgram{translatable("That is not a program")};
constexpr Refusal RepeatsOutOfRange{translatable("A loop repeats too often or too seldom")};
constexpr Refusal OutOfStock{translatable("Not enough blocks")};

class Game final : public SimulationOf<Game, Plan, State> {
public:
    Game(const Description& level, const Start& start) : SimulationOf(level, start) {}

    /// Stock and locks are looked at only when a run's turn comes.
    Refusal refusalOf(const Input& input) const override;
    int stage() const override { return m_state.deepest; }
    int lastStage() const override { return plan().ground.size().y; }

    /// The blocks that are in stock and unlocked.
    BlockCounts usableStock() const;
    /// Whether any of them moves the diver.
    bool canMove() const;
    Refusal refusalToStart(const Program& program) const;
    /// The first `most` strides that the program would make from where the diver is, whatever the stock.
    std::vector<Stride> routeOf(const Program& program, size_t most) const;
    /// The same for what is left of the run under way.
    std::vector<Stride> routeAhead(size_t most) const;

private:
    void perform(const Input& input) override;
    std::optional<Vec> placeOf(const Input&) const override { return std::nullopt; }
    void advance() override;
    std::vector<Stat> ownStats() const override;

    void startRun();
    void pay(BlockCounts cost);
    std::optional<Stride> nextStride(const Program& program, Cursor& cursor, Point from, Tick when) const;
    std::vector<Stride> routeOn(const Program& program, Cursor cursor, std::optional<Stride> stride, size_t most) const;
    void land(Point cell);
};

} // namespace tw::sim::dig
