#pragma once

#include "model/level/level.h"

#include <array>
#include <string_view>

// How Tiled's files spell the values of enums.
namespace tw::formats {

template <typename T>
struct Word {
    T value;
    std::string_view text;
};

template <typename Enum>
inline constexpr auto WordsOf = nullptr;

// clang-format off
template <> inline constexpr auto WordsOf<Orientation> = std::to_array<Word<Orientation>>({
    {Orientation::Orthogonal, "orthogonal"}, {Orientation::Isometric, "isometric"},
    {Orientation::Staggered, "staggered"}, {Orientation::Hexagonal, "hexagonal"}, {Orientation::Oblique, "oblique"}});
template <> inline constexpr auto WordsOf<RenderOrder> = std::to_array<Word<RenderOrder>>({
    {RenderOrder::RightDown, "right-down"}, {RenderOrder::RightUp, "right-up"}, {RenderOrder::LeftDown, "left-down"},
    {RenderOrder::LeftUp, "left-up"}});
template <> inline constexpr auto WordsOf<StaggerAxis> = std::to_array<Word<StaggerAxis>>({
    {StaggerAxis::X, "x"}, {StaggerAxis::Y, "y"}});
template <> inline constexpr auto WordsOf<StaggerIndex> = std::to_array<Word<StaggerIndex>>({
    {StaggerIndex::Odd, "odd"}, {StaggerIndex::Even, "even"}});
template <> inline constexpr auto WordsOf<CellEncoding> = std::to_array<Word<CellEncoding>>({
    {CellEncoding::Csv, "csv"}, {CellEncoding::Xml, "xml"}, {CellEncoding::Base64, "base64"},
    {CellEncoding::Gzip, "gzip"}, {CellEncoding::Zlib, "zlib"}, {CellEncoding::Zstd, "zstd"}});
template <> inline constexpr auto WordsOf<BlendMode> = std::to_array<Word<BlendMode>>({
    {BlendMode::Normal, "normal"}, {BlendMode::Add, "add"}, {BlendMode::Multiply, "multiply"},
    {BlendMode::Screen, "screen"}, {BlendMode::Overlay, "overlay"}, {BlendMode::Darken, "darken"},
    {BlendMode::Lighten, "lighten"}, {BlendMode::ColorDodge, "color-dodge"}, {BlendMode::ColorBurn, "color-burn"},
    {BlendMode::HardLight, "hard-light"}, {BlendMode::SoftLight, "soft-light"}, {BlendMode::Difference, "difference"},
    {BlendMode::Exclusion, "exclusion"}});
template <> inline constexpr auto WordsOf<LayerKind> = std::to_array<Word<LayerKind>>({
    {LayerKind::Tiles, "tilelayer"}, {LayerKind::Objects, "objectgroup"}, {LayerKind::Image, "imagelayer"},
    {LayerKind::Group, "group"}});
template <> inline constexpr auto WordsOf<DrawOrder> = std::to_array<Word<DrawOrder>>({
    {DrawOrder::TopDown, "topdown"}, {DrawOrder::Index, "index"}});
template <> inline constexpr auto WordsOf<Shape> = std::to_array<Word<Shape>>({
    {Shape::Rectangle, "rectangle"}, {Shape::Ellipse, "ellipse"}, {Shape::Capsule, "capsule"}, {Shape::Point, "point"},
    {Shape::Polygon, "polygon"}, {Shape::Polyline, "polyline"}, {Shape::Text, "text"}});
template <> inline constexpr auto WordsOf<Tileset::Alignment> = std::to_array<Word<Tileset::Alignment>>({
    {Tileset::Alignment::Unspecified, "unspecified"}, {Tileset::Alignment::TopLeft, "topleft"},
    {Tileset::Alignment::Top, "top"}, {Tileset::Alignment::TopRight, "topright"}, {Tileset::Alignment::Left, "left"},
    {Tileset::Alignment::Center, "center"}, {Tileset::Alignment::Right, "right"},
    {Tileset::Alignment::BottomLeft, "bottomleft"}, {Tileset::Alignment::Bottom, "bottom"},
    {Tileset::Alignment::BottomRight, "bottomright"}});
template <> inline constexpr auto WordsOf<Tileset::RenderSize> = std::to_array<Word<Tileset::RenderSize>>({
    {Tileset::RenderSize::Tile, "tile"}, {Tileset::RenderSize::Grid, "grid"}});
template <> inline constexpr auto WordsOf<Tileset::FillMode> = std::to_array<Word<Tileset::FillMode>>({
    {Tileset::FillMode::Stretch, "stretch"}, {Tileset::FillMode::PreserveAspect, "preserve-aspect-fit"}});
template <> inline constexpr auto WordsOf<WangSet::Type> = std::to_array<Word<WangSet::Type>>({
    {WangSet::Type::Corner, "corner"}, {WangSet::Type::Edge, "edge"}, {WangSet::Type::Mixed, "mixed"}});
template <> inline constexpr auto WordsOf<Value::Type> = std::to_array<Word<Value::Type>>({
    {Value::Type::Null, "null"}, {Value::Type::Text, "string"}, {Value::Type::Int, "int"},
    {Value::Type::Number, "float"}, {Value::Type::Bool, "bool"}, {Value::Type::Color, "color"},
    {Value::Type::File, "file"}, {Value::Type::Object, "object"}, {Value::Type::Members, "class"},
    {Value::Type::List, "list"}});
inline constexpr auto HorizontalWords = std::to_array<Word<Qt::AlignmentFlag>>({
    {Qt::AlignLeft, "left"}, {Qt::AlignHCenter, "center"}, {Qt::AlignRight, "right"}, {Qt::AlignJustify, "justify"}});
inline constexpr auto VerticalWords = std::to_array<Word<Qt::AlignmentFlag>>({
    {Qt::AlignTop, "top"}, {Qt::AlignVCenter, "center"}, {Qt::AlignBottom, "bottom"}});
// clang-format on

template <typename Enum>
constexpr std::string_view wordFor(Enum value) {
    return std::ranges::find(WordsOf<Enum>, value, &Word<Enum>::value)->text;
}

template <typename T, size_t Count>
std::optional<T> valueOfWord(std::string_view text, const std::array<Word<T>, Count>& words) {
    for (const Word<T>& word : words)
        if (word.text == text)
            return word.value;
    return std::nullopt;
}

/// For a message, with commas between them.
template <typename T, size_t Count>
QString listOf(const std::array<Word<T>, Count>& words) {
    QStringList texts;
    for (const Word<T>& word : words)
        texts.append(QString::fromLatin1(word.text.data(), qsizetype(word.text.size())));
    return texts.join(", ");
}

} // namespace tw::formats
