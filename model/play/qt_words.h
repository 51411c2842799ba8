#pragma once

#include "model/level/game_definition.h"
#include "model/present/words.h"

namespace tw {

/// What games say, in the present language and with the labels of one game. Safe on any thread.
class QtWords final : public sim::Words {
public:
    /// Without a game, names are shown as they are.
    explicit QtWords(std::shared_ptr<const GameDefinition> game = nullptr) : m_game(std::move(game)) {}

    std::string translated(std::string_view text) const override;
    std::string labelOf(const sim::Name& name) const override;
    std::string helpOf(std::string_view thing) const override;
    std::string digitsOf(double number) const override;

private:
    std::shared_ptr<const GameDefinition> m_game;
};

} // namespace tw
