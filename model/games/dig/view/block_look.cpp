#include "model/games/dig/view/block_look.h"

#include "model/games/dig/rules.h"

namespace tw::sim::dig {

std::vector<BlockButton> buttonsOf(const Block& block) {
    const BlockButton remove{"×"};
    switch (block.role) {
    case Block::Role::Step: return {remove};
    case Block::Role::Jump:
        return {remove, {"→", Direction::Right}, {"↓", Direction::Down}, {"↑", Direction::Up}, {"←", Direction::Left}};
    case Block::Role::LoopStart: return {remove, {.sign = "+", .moreRepeats = 1}, {.sign = "−", .moreRepeats = -1}};
    case Block::Role::LoopEnd: break;
    }
    return {};
}

Area BlockLine::button(size_t place) const {
    constexpr double side = 20;
    return {width - Margin - 2 - double(place + 1) * side, top() + 3, side, side};
}

void BlockLine::paintBlock(DrawList& list, const Block& block, int depth, bool isLit, const Theme& theme,
                           const Words& words) const {
    constexpr int indent = 11;
    constexpr int deepestIndent = 5;
    constexpr double shade = 0.78;
    const auto leftAt = [=](int level) { return Margin + std::min(level, int(deepestIndent)) * indent; };
    const bool isEnd = block.role == Block::Role::LoopEnd;
    // The spines of the loops around it.
    for (int level = 0; level < std::min(isEnd ? depth + 1 : depth, deepestIndent); ++level)
        list.add(draw::Box{Area(leftAt(level), top() - 8, indent - 3, level < depth ? Height + 8 : 16),
                           lit(lookOf(BlockKind::Loop).color, shade)});

    const BlockLook& look = lookOf(block.kind());
    const Area box(leftAt(depth), top(), isEnd ? 96 : width - Margin - leftAt(depth), isEnd ? 16 : Height - 2);
    list.add(draw::Box{box, lit(look.color, shade), 7, {isLit ? theme.text : ink::Clear, 2}});
    if (isEnd)
        return;
    const Picture art = Picture::ofGame(std::string(rules.game), BlockNames[size_t(look.kind)]);
    list.add(draw::Icon{art, {box.corner + Spot(2, 2), {22, 22}}});
    const Area text =
        Area::between(box.corner + Spot(29, 0), {button(buttonsOf(block).size() - 1).corner.x + 1, box.end().y});
    list.add(draw::Text{text, words.say(look.label, block.repeats), theme.font(1, draw::Font::Weight::DemiBold),
                        ink::White, draw::Text::Layout::LeftCutAtStart});
}

void BlockLine::paintButtons(DrawList& list, const Block& block, bool isEditable, const Theme& theme) const {
    const std::vector<BlockButton> buttons = buttonsOf(block);
    for (size_t place = 0; place < buttons.size(); ++place) {
        const bool isChosen = buttons[place].aim == block.direction;
        if (!isEditable && !isChosen)
            continue;
        if (place > 0)
            list.add(draw::Box{button(place).grown(-1), isChosen ? ink::White : faded(ink::Dark, 0.25), 5});
        list.add(draw::Text{button(place), std::string(buttons[place].sign),
                            theme.font(1, draw::Font::Weight::DemiBold), isChosen ? ink::Dark : ink::White});
    }
}

} // namespace tw::sim::dig
