#pragma once

#include "model/formats/tiled/words.h"

// Tiled's plain fields, each named once for TMX, JSON, Lua and the level file, and for reading as for writing.
// `io` is a FieldReader or a FieldWriter.
namespace tw::formats {

/// A field at its default is left out, unless it is marked with the dialect being written or a later one.
enum class Dialect { Lua = 1, Json, Xml, LevelFile };

// TMX has other attributes between some of these groups.
void describeOrientation(auto& io) {
    io("orientation", &Geometry::orientation, Dialect::Xml);
    io("renderorder", &Geometry::renderOrder, Dialect::Xml);
}

void describeGrid(auto& io, const Geometry& geometry) {
    const Dialect ifStaggered = geometry.isStaggered() ? Dialect::Xml : Dialect();
    io("width", "height", &Geometry::size, Dialect::LevelFile);
    io("tilewidth", "tileheight", &Geometry::cellSize, Dialect::Xml);
    if (io.dialect != Dialect::Lua)
        io("infinite", &Geometry::infinite, Dialect::Xml);
    io("hexsidelength", &Geometry::hexSide, geometry.orientation == Orientation::Hexagonal ? Dialect::Xml : Dialect());
    io("staggeraxis", &Geometry::staggerAxis, ifStaggered);
    io("staggerindex", &Geometry::staggerIndex, ifStaggered);
    io("skewx", "skewy", &Geometry::skew);
}

void describe(auto& io, const Geometry& geometry) {
    describeOrientation(io);
    describeGrid(io, geometry);
}

void describeMapClass(auto& io) {
    io("class", &Level::className, Dialect::Lua);
}

void describeMapRest(auto& io) {
    if (io.dialect != Dialect::Lua)
        io.together("parallaxoriginx", "parallaxoriginy", &Level::parallaxOrigin);
    io("backgroundcolor", &Level::background);
    io("nextlayerid", &Level::nextLayerId, Dialect::Xml);
    io("nextobjectid", &Level::nextObjectId, Dialect::Xml);
}

void describe(auto& io, const Level&) {
    describeMapClass(io);
    describeMapRest(io);
}

void describeLayerName(auto& io, const LayerAttributes& layer) {
    io("id", &LayerAttributes::id);
    io("name", &LayerAttributes::name, Dialect::Json);
    io("class", &LayerAttributes::className, Dialect::Lua);
    if (io.dialect != Dialect::Lua || layer.kind == LayerKind::Tiles)
        io("x", "y", &LayerAttributes::cellOffset, Dialect::Json);
}

void describeLayerLook(auto& io, const LayerAttributes& layer) {
    io("visible", &LayerAttributes::visible, Dialect::Json);
    if (io.dialect != Dialect::Lua)
        io("locked", &LayerAttributes::locked);
    io("opacity", &LayerAttributes::opacity, Dialect::Json);
    io("tintcolor", &LayerAttributes::tint);
    io.together("offsetx", "offsety", &LayerAttributes::offset, Dialect::Lua);
    io("parallaxx", "parallaxy", &LayerAttributes::parallax, Dialect::Lua);
    io("mode", &LayerAttributes::blendMode);
    if (layer.kind == LayerKind::Image) {
        io("repeatx", &LayerAttributes::repeatX, Dialect::Lua);
        io("repeaty", &LayerAttributes::repeatY, Dialect::Lua);
    }
}

void describeObjectLayer(auto& io, const LayerAttributes& layer) {
    if (layer.kind != LayerKind::Objects)
        return;
    if (io.dialect != Dialect::Lua)
        io("color", &LayerAttributes::objectColor);
    io("draworder", &LayerAttributes::drawOrder, Dialect::Json);
}

void describe(auto& io, const LayerAttributes& layer) {
    describeLayerName(io, layer);
    describeLayerLook(io, layer);
    describeObjectLayer(io, layer);
}

void describe(auto& io, const ObjectText&) {
    io("fontfamily", &ObjectText::fontFamily);
    io("pixelsize", &ObjectText::pixelSize);
    io("wrap", &ObjectText::wrap);
    io("color", &ObjectText::color);
    io("bold", &ObjectText::bold);
    io("italic", &ObjectText::italic);
    io("underline", &ObjectText::underline);
    io("strikeout", &ObjectText::strikeOut);
    io("kerning", &ObjectText::kerning);
    io.alignment("halign", &ObjectText::horizontal, HorizontalWords);
    io.alignment("valign", &ObjectText::vertical, VerticalWords);
}

void describe(auto& io, const Tileset&) {
    io("name", &Tileset::name, Dialect::Xml);
    io("class", &Tileset::className, Dialect::Lua);
    io("tilewidth", "tileheight", &Tileset::tileSize, Dialect::Xml);
    io("spacing", &Tileset::spacing, Dialect::Json);
    io("margin", &Tileset::margin, Dialect::Json);
    io("tilecount", &Tileset::tileCount, Dialect::Xml);
    io("columns", &Tileset::columns, Dialect::Xml);
    io("backgroundcolor", &Tileset::background);
    io("objectalignment", &Tileset::objectAlignment, Dialect::Lua);
    io("tilerendersize", &Tileset::renderSize, Dialect::Lua);
    io("fillmode", &Tileset::fillMode, Dialect::Lua);
}

void describe(auto& io, const Tileset::Transformations&) {
    using Allowed = Tileset::Transformations;
    io("hflip", &Allowed::flipHorizontally, Dialect::Xml);
    io("vflip", &Allowed::flipVertically, Dialect::Xml);
    io("rotate", &Allowed::rotate, Dialect::Xml);
    io("preferuntransformed", &Allowed::preferUntransformed, Dialect::Xml);
}

void describe(auto& io, const Frame&) {
    io("tileid", &Frame::tile, Dialect::Xml);
    io("duration", &Frame::milliseconds, Dialect::Xml);
}

void describe(auto& io, const WangSet&) {
    io("name", &WangSet::name, Dialect::Xml);
    io("class", &WangSet::className, Dialect::Lua);
    io(io.dialect == Dialect::Lua ? "wangsettype" : "type", &WangSet::type, Dialect::Xml);
    io("tile", &WangSet::tile, Dialect::Xml);
}

void describe(auto& io, const WangColor&) {
    io("name", &WangColor::name, Dialect::Xml);
    io("class", &WangColor::className, Dialect::Lua);
    io("color", &WangColor::color);
    io("tile", &WangColor::tile, Dialect::Xml);
    io("probability", &WangColor::probability, Dialect::Xml);
}

} // namespace tw::formats
