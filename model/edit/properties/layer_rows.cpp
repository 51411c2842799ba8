#include "model/edit/properties/custom_rows.h"
#include "model/edit/properties/subject_rows.h"
#include "model/edit/structure/layer_edits.h"
#include "model/level/images/image_file.h"

namespace tw {
namespace {

struct LayerRows {
    Q_DECLARE_TR_FUNCTIONS(LayerRows)

public:
    static PropertyRow name(const Level& level, const Subject<Layer>& layers) {
        PropertyRow row = layers.shown({.label = tr("Name")}, [](const Layer& layer) { return layer.name; });
        const Layer& first = *layers.items.front();
        if (layers.items.size() == 1 && (first.kind == LayerKind::Group || !isNeededByGame(level, first.id)))
            row.set = [id = first.id](Level& target, const Value& value) { renameLayer(target, id, value.toText()); };
        return row;
    }

    static PropertyRows common(const Subject<Layer>& layers) {
        const Labelled<BlendMode> blendModes{
            {BlendMode::Normal, tr("Normal")},         {BlendMode::Add, tr("Add")},
            {BlendMode::Multiply, tr("Multiply")},     {BlendMode::Screen, tr("Screen")},
            {BlendMode::Overlay, tr("Overlay")},       {BlendMode::Darken, tr("Darken")},
            {BlendMode::Lighten, tr("Lighten")},       {BlendMode::ColorDodge, tr("Colour dodge")},
            {BlendMode::ColorBurn, tr("Colour burn")}, {BlendMode::HardLight, tr("Hard light")},
            {BlendMode::SoftLight, tr("Soft light")},  {BlendMode::Difference, tr("Difference")},
            {BlendMode::Exclusion, tr("Exclusion")}};
        return {layers.member({.label = tr("Class")}, &Layer::className),
                layers.member({.label = tr("Visible")}, &Layer::visible),
                layers.member({.label = tr("Locked")}, &Layer::locked),
                layers.member(fractionField(tr("Opacity")), &Layer::opacity),
                layers.member({.label = tr("Tint")}, &Layer::tint),
                layers.choice({.label = tr("Blend mode")}, &Layer::blendMode, blendModes),
                layers.coordinate<&QPointF::rx>(numberField(tr("Offset X"), tr("px")), &Layer::offset),
                layers.coordinate<&QPointF::ry>(numberField(tr("Offset Y"), tr("px")), &Layer::offset),
                layers.coordinate<&QPointF::rx>(numberField(tr("Parallax X")), &Layer::parallax),
                layers.coordinate<&QPointF::ry>(numberField(tr("Parallax Y")), &Layer::parallax)};
    }

    static PropertyRow objects(const Subject<Layer>& layers) {
        return groupRow(tr("Objects"),
                        {layers.member({.label = tr("Colour")}, &Layer::objectColor),
                         layers.choice({.label = tr("Draw order")}, &Layer::drawOrder,
                                       {{DrawOrder::TopDown, tr("Top down")}, {DrawOrder::Index, tr("As stacked")}})});
    }

    static PropertyRow image(const Subject<Layer>& layers) {
        const auto setImage = [](Layer& layer, const Value& file) {
            layer.image = {
                .path = file.toText(), .size = imageSizeOf(file.toText()), .transparent = layer.image.transparent};
        };
        return groupRow(tr("Image"),
                        {layers.row(
                             {.label = tr("File")}, [](const Layer& l) { return FilePath{l.image.path}; }, setImage),
                         layers.part(&Layer::image).member({.label = tr("Transparent colour")}, &ImageRef::transparent),
                         layers.member({.label = tr("Repeat across")}, &Layer::repeatX),
                         layers.member({.label = tr("Repeat down")}, &Layer::repeatY)});
    }
};

} // namespace

PropertyRows layerRows(const Level& level, const QSet<LayerId>& layers) {
    Subject<Layer> subject{.change = [layers](Level& target, const auto& change) {
        for (const LayerId id : layers)
            if (Layer* layer = target.findLayer(id))
                change(*layer);
    }};
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (layers.contains(layer.id))
            subject.items.push_back(&layer);
    });
    if (subject.items.empty())
        return {};
    const auto allAre = [&subject](LayerKind kind) {
        return std::ranges::all_of(subject.items, [kind](const Layer* layer) { return layer->kind == kind; });
    };
    PropertyRows rows{groupRow(LayerRows::tr("Layer"), LayerRows::common(subject))};
    rows.front().children.insert(rows.front().children.begin(), LayerRows::name(level, subject));
    if (allAre(LayerKind::Objects))
        rows.push_back(LayerRows::objects(subject));
    if (allAre(LayerKind::Image))
        rows.insert(rows.begin(), LayerRows::image(subject));
    rows.push_back(customRows(propertiesOf(subject)));
    return rows;
}

} // namespace tw
