#include "model/games/factory/view/editor_parts.h"
#include "model/games/factory/view/pictures.h"

namespace tw::sim::factory {
namespace {

struct FormChoice {
    Form form = Form::None;
    std::string_view name;
};
constexpr std::array<FormChoice, 5> FormChoices{{{Form::Circle, translatable("Circle")},
                                                 {Form::Square, translatable("Square")},
                                                 {Form::Star, translatable("Star")},
                                                 {Form::Windmill, translatable("Windmill")},
                                                 {Form::None, translatable("Nothing")}}};

struct Corner {
    Point place;
    std::string_view name;
};
/// Clockwise, as a layer has them.
constexpr std::array<Corner, 4> Corners{{{{1, 0}, translatable("top right")},
                                         {{1, 1}, translatable("bottom right")},
                                         {{0, 1}, translatable("bottom left")},
                                         {{0, 0}, translatable("top left")}}};

Picture pictureOfFour(Quarter quarter, const Area& frame = {-1, -1, 2, 2}) {
    return quarter.isEmpty() ? Picture() : pictureOf(Shape::whole(quarter.form).painted(quarter.colour), frame);
}

/// Builds a shape by clicking its quarters. Its groups are the forms, the colours, and then the layers.
class ShapePicker final : public Picker {
public:
    explicit ShapePicker(std::string_view key)
        : m_layers(Shape::fromKey(key).value_or(Shape::whole(Form::Circle)).layers) {}

    Page page(const Words& words) const override {
        Page page{words.say("Choose a Shape"),
                  words.say("Pick a form and a colour, then click the quarters that should have them."),
                  {forms(words), colours(words)}};
        for (int layer = 0; layer < Shape::MostLayers; ++layer)
            page.groups.push_back(quarters(layer, words));
        Shape shape;
        std::ranges::remove_copy(m_layers, shape.layers.begin(), Shape::Layer{});
        page.text = shape.key();
        page.caption = shape.isEmpty() ? words.say("A shape needs at least one quarter.") : page.text;
        return page;
    }

    void click(int group, int button) override {
        if (group == FormGroup) {
            m_chosen.form = FormChoices[button].form;
        } else if (group == ColourGroup) {
            m_chosen.colour = Colour(button);
        } else {
            Quarter& quarter = m_layers[group - FirstLayerGroup][button];
            quarter = m_chosen.isEmpty() || quarter == m_chosen ? Quarter() : m_chosen;
        }
    }

private:
    enum { FormGroup, ColourGroup, FirstLayerGroup };

    Group forms(const Words& words) const {
        Group group{.title = words.say("Form"), .isChoice = true};
        for (const auto& [form, name] : FormChoices)
            group.buttons.push_back({words.say(name), pictureOfFour({form}), {}, form == m_chosen.form});
        return group;
    }

    Group colours(const Words& words) const {
        Group group{.title = words.say("Colour"), .isChoice = true};
        for (size_t number = 0; number < ColourLetters.size(); ++number) {
            const auto colour = Colour(number);
            group.buttons.push_back(
                {words.say(lookOf(colour).name), pictureOfFour({Form::Circle, colour}), {}, colour == m_chosen.colour});
        }
        return group;
    }

    Group quarters(int layer, const Words& words) const {
        Group group{words.say("Layer %1", layer + 1)};
        for (size_t at = 0; at < Corners.size(); ++at) {
            const auto& [place, name] = Corners[at];
            group.buttons.push_back({words.say("Layer %1, %2", layer + 1, words.say(name)),
                                     pictureOfFour(m_layers[layer][at], areaOf(place - Point{1, 1})), place});
        }
        return group;
    }

    std::array<Shape::Layer, Shape::MostLayers> m_layers; ///< Any of them may be empty.
    Quarter m_chosen{Form::Circle};
};

std::optional<Phrase> faultInKey(std::string_view key) {
    if (Shape::fromKey(key))
        return std::nullopt;
    return phrase("must be one to four layers such as CuCu--Rr, joined by “:”, not “%1”", std::string(key));
}

Picture pictureOfKey(std::string_view key) {
    const std::optional<Shape> shape = Shape::fromKey(key);
    return shape ? pictureOf(*shape) : Picture();
}

std::unique_ptr<Picker> pickerForKey(std::string_view key) {
    return std::make_unique<ShapePicker>(key);
}

} // namespace

const SpecialField shapeField{"shape", faultInKey, pictureOfKey, pickerForKey};

} // namespace tw::sim::factory
