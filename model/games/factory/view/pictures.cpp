#include "model/games/factory/view/pictures.h"

#include "model/sim/phrase.h"

namespace tw::sim::factory {
namespace {

constexpr Color ShapeInk = opaque(0x2b3350);

constexpr std::array<ColourLook, 8> ColourLooks{{
    {Colour::Uncoloured, 0xb4bccb, translatable("Uncoloured"), translatable("Grey dye")},
    {Colour::Red, 0xf0564f, translatable("Red"), translatable("Red dye")},
    {Colour::Green, 0x62c554, translatable("Green"), translatable("Green dye")},
    {Colour::Yellow, 0xffd23c, translatable("Yellow"), translatable("Yellow dye")},
    {Colour::Blue, 0x4a9df5, translatable("Blue"), translatable("Blue dye")},
    {Colour::Purple, 0xc06df0, translatable("Purple"), translatable("Purple dye")},
    {Colour::Cyan, 0x4fe0dc, translatable("Cyan"), translatable("Cyan dye")},
    {Colour::White, 0xffffff, translatable("White"), translatable("White dye")},
}};

/// Of the top right quarter, without its corner at the centre.
std::vector<Spot> outlineOf(Form form) {
    switch (form) {
    case Form::Circle: return arcOf({}, 0.84, 0, 90);
    case Form::Square: return {{0, -0.68}, {0.68, -0.68}, {0.68, 0}};
    case Form::Star: return {{0, -0.42}, {0.74, -0.74}, {0.42, 0}};
    case Form::Windmill: return {{0, -0.4}, {0.7, -0.7}, {0.7, 0}};
    case Form::None: break;
    }
    return {};
}

draw::Gradient shaded(Colour colour) {
    const Color color = opaque(lookOf(colour).rgb);
    return {{0, -1}, {0, 1}, {{0, lit(color, 1.2)}, {1, lit(color, 0.89)}}};
}

std::vector<Spot> dropOutline() {
    // Its right side is a Bézier curve from the tip, and its left side mirrors that.
    const auto side = [](double t) {
        const double u = 1 - t;
        return Spot(0, -0.88) * u * u * u + Spot(0.25, -0.45) * 3 * u * u * t + Spot(0.62, -0.15) * 3 * u * t * t +
               Spot(0.62, 0.22) * t * t * t;
    };
    constexpr int parts = 12;
    std::vector<Spot> points = arcOf({0, 0.22}, 0.62, 90, 180);
    for (int part = 1 - parts; part < parts; ++part)
        points.push_back(side(std::abs(part) / double(parts)) * Spot(part < 0 ? -1 : 1, 1));
    return points;
}

} // namespace

const ColourLook& lookOf(Colour colour) {
    return *std::ranges::find(ColourLooks, colour, &ColourLook::colour);
}

Picture pictureOf(const Shape& shape, const Area& frame) {
    DrawList list;
    list.add(draw::Oval{{-1, -1, 2, 2}, Color{0x7884a5, 0.275}});
    for (int layer = 0; layer < shape.height(); ++layer) {
        for (int place = 0; place < 4; ++place) {
            const Quarter quarter = shape.layers[layer][place];
            if (quarter.isEmpty())
                continue;
            const Transform placing = Transform::about({}, 90 * place, Spot(1, 1) * (1 - 0.23 * layer));
            std::vector<Spot> points{Spot()};
            for (const Spot point : outlineOf(quarter.form))
                points.push_back(placing.placeOf(point));
            list.add(draw::Path{points, {ShapeInk, 0.07}, shaded(quarter.colour)});
        }
    }
    return {shape.key(), std::move(list), frame};
}

Picture pictureOf(Colour dye) {
    DrawList list;
    list.add(draw::Path{dropOutline(), {ShapeInk, 0.08}, shaded(dye)});
    list.add(draw::Path{{{-0.34, 0.2}, {-0.24, -0.08}}, {faded(ink::White, 0.7), 0.12}});
    return {std::string(lookOf(dye).dyeName), std::move(list), {-1, -1, 2, 2}};
}

Picture beltPicture(Direction facing, unsigned feeds, int frame) {
    std::vector<Direction> ways;
    for (const Direction cameIn : AllDirections)
        if (feeds >> int(cameIn) & 1)
            ways.push_back(cameIn);

    DrawList list;
    for (const draw::Stroke& stroke : {draw::Stroke{opaque(0x39415a), 0.78}, {opaque(0x5a6580), 0.66}}) {
        for (const Direction cameIn : ways) {
            std::vector<Spot> track{stepOf(cameIn) * -0.6};
            for (int part = 0; part <= 16; ++part)
                track.push_back(acrossCell(cameIn, facing, part / 16.0));
            track.push_back(stepOf(facing) * 0.6);
            list.add(draw::Path{track, stroke});
        }
    }
    const Direction marked = ways.size() == 1 ? ways.front() : facing;
    for (int arrow = -1; arrow <= 2; ++arrow) {
        const double share = (arrow + double(frame) / BeltFrames) / 2;
        const Spot at = acrossCell(marked, facing, share);
        const Spot way = acrossCell(marked, facing, share + 0.01) - at;
        const Spot ahead = way / way.length() * 0.07;
        const Spot aside = Spot(way.y, -way.x) / way.length() * 0.15;
        list.add(draw::Path{{at - ahead + aside, at + ahead, at - ahead - aside}, {opaque(0x8793b0), 0.06}});
    }
    const std::string name =
        "belt " + std::to_string(int(facing)) + ' ' + std::to_string(feeds) + ' ' + std::to_string(frame);
    return {name, std::move(list), Area::around({}, {1, 1})};
}

Spot acrossCell(Direction cameIn, Direction facing, double share) {
    const Spot in = stepOf(cameIn) / 2;
    const Spot out = stepOf(facing) / 2;
    if (cameIn == facing)
        return out * (2 * share - 1);
    const double angle = share * std::numbers::pi / 2;
    return out * (1 - std::cos(angle)) - in * (1 - std::sin(angle));
}

} // namespace tw::sim::factory
