#pragma once

#include "model/games/dig/program.h"
#include "model/present/panel.h"
#include "model/present/words.h"

namespace tw::sim::dig {

/// How one kind of block is shown and typed.
struct BlockLook {
    BlockKind kind = BlockKind::Up;
    Color color;
    Key key{};
    std::string_view label; ///< %1 is a loop's count.
    std::string_view help;
};

inline constexpr std::array<BlockLook, BlockNames.size()> BlockLooks{{
    {BlockKind::Up, ink::Blue, Key{'U'}, translatable("Up"), translatable("One step up (U)")},
    {BlockKind::Right, ink::Violet, Key{'R'}, translatable("Right"), translatable("One step right (R)")},
    {BlockKind::Down, ink::Green, Key{'D'}, translatable("Down"), translatable("One step down (D)")},
    {BlockKind::Left, ink::Teal, Key{'L'}, translatable("Left"), translatable("One step left (L)")},
    {BlockKind::Jump, ink::Pink, Key{'J'}, translatable("Jump"), translatable("Jumps over whatever lies between (J)")},
    {BlockKind::Loop, ink::Orange, Key{'O'}, translatable("Repeat %1"),
     translatable("Repeats the blocks inside it (O)")},
}};

inline const BlockLook& lookOf(BlockKind kind) {
    return *std::ranges::find(BlockLooks, kind, &BlockLook::kind);
}

/// One of the small buttons at the right of a line. One that neither aims nor counts removes the block.
struct BlockButton {
    std::string_view sign;
    std::optional<Direction> aim;
    int moreRepeats = 0;
};

/// From the right.
std::vector<BlockButton> buttonsOf(const Block& block);

/// One line of the block editor.
struct BlockLine {
    static constexpr int Height = 28;
    static constexpr int Margin = 5; ///< Around all lines.

    int index = 0;
    double width = 0; ///< Of the editor.

    double top() const { return Margin + index * Height; }
    /// `place` counts from the right.
    Area button(size_t place) const;
    /// `depth` is the number of loops around it.
    void paintBlock(DrawList& list, const Block& block, int depth, bool isLit, const Theme& theme,
                    const Words& words) const;
    /// A block that cannot be edited shows only the way that it jumps.
    void paintButtons(DrawList& list, const Block& block, bool isEditable, const Theme& theme) const;
};

} // namespace tw::sim::dig
