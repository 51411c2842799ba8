#include "model/edit/objects/object_edits.h"
#include "model/edit/properties/custom_rows.h"
#include "model/edit/properties/subject_rows.h"
#include "model/level/game_level.h"

namespace tw {
namespace {

struct ObjectRows {
    Q_DECLARE_TR_FUNCTIONS(ObjectRows)

public:
    static PropertyRows thing(const Level& level, const Subject<Object>& things, const ThingType& type) {
        const QSize cell = level.geometry.cellSize;
        const auto place = [](const QString& label) { return wholeField(label, -TileGrid::Reach, TileGrid::Reach); };
        PropertyRows rows{things.row(
                              place(tr("X")), [&level](const Object& o) { return anchorCell(level, o).x(); },
                              [cell](Object& o, const Value& x) { o.position.setX(x.toNumber() * cell.width()); }),
                          things.row(
                              place(tr("Y")), [&level](const Object& o) { return anchorCell(level, o).y(); },
                              [cell](Object& o, const Value& y) { o.position.setY(y.toNumber() * cell.height()); })};
        std::ranges::move(fieldRows(level, propertiesOf(things), type.fields), std::back_inserter(rows));
        rows.push_back(things.member({.label = tr("Name")}, &Object::name));
        return {groupRow(type.label, std::move(rows)), customRows(propertiesOf(things), {}, type.fields)};
    }

    /// The properties of its tile, and over them those of its template.
    static Properties inheritedBy(const Level& level, const Object& object) {
        const TileRef tile = level.tileOf(object).first;
        const Tile* entry = tile ? tile.tileset->findTile(tile.id) : nullptr;
        Properties all = entry ? entry->properties : Properties();
        for (const Property& property : object.source ? object.source->object.properties : Properties())
            all.set(property.name, property.value);
        return all;
    }

    static PropertyRows plain(const Level& level, const Subject<Object>& objects) {
        const Object& first = *objects.items.front();
        const auto length = [](const QString& label) {
            Field field = numberField(label, tr("px"));
            field.minimum = 0;
            return field;
        };
        PropertyRows rows{objects.member({.label = tr("Name")}, &Object::name),
                          objects.member({.label = tr("Class")}, &Object::type),
                          objects.coordinate<&QPointF::rx>(numberField(tr("X"), tr("px")), &Object::position),
                          objects.coordinate<&QPointF::ry>(numberField(tr("Y"), tr("px")), &Object::position)};
        if (first.points.isEmpty() && first.shape != Shape::Point) {
            rows.push_back(objects.coordinate<&QSizeF::rwidth>(length(tr("Width")), &Object::size));
            rows.push_back(objects.coordinate<&QSizeF::rheight>(length(tr("Height")), &Object::size));
        }
        rows.push_back(objects.member(numberField(tr("Rotation"), tr("°")), &Object::rotation));
        rows.push_back(objects.member(fractionField(tr("Opacity")), &Object::opacity));
        rows.push_back(objects.member({.label = tr("Visible")}, &Object::visible));
        if (first.source)
            rows.push_back(objects.shown({.label = tr("Template")}, [](const Object& o) {
                return FilePath{o.source ? o.source->source : QString()};
            }));
        const int count = int(objects.items.size());
        PropertyRows groups{
            groupRow(count == 1 ? tr("Object #%1").arg(first.id.value) : tr("%1 objects").arg(count), std::move(rows))};
        if (std::ranges::all_of(objects.items, [](const Object* object) { return object->text != nullptr; }))
            groups.insert(groups.begin(), text(objects));
        groups.push_back(customRows(propertiesOf(objects), inheritedBy(level, first)));
        return groups;
    }

    static PropertyRow text(const Subject<Object>& objects) {
        Subject<ObjectText> texts{.change = [change = objects.change](Level& level, const auto& edit) {
            change(level, [&edit](Object& object) {
                ObjectText text = *object.text;
                edit(text);
                object.text = std::make_shared<const ObjectText>(text);
            });
        }};
        for (const Object* object : objects.items)
            texts.items.push_back(object->text.get());
        return groupRow(tr("Text"), {texts.member({.label = tr("Text")}, &ObjectText::text),
                                     texts.member({.label = tr("Font")}, &ObjectText::fontFamily),
                                     texts.member(wholeField(tr("Size"), 1, 4096, tr("px")), &ObjectText::pixelSize),
                                     texts.member({.label = tr("Colour")}, &ObjectText::color),
                                     texts.choice({.label = tr("Across")}, &ObjectText::horizontal,
                                                  {{Qt::AlignLeft, tr("Left")},
                                                   {Qt::AlignHCenter, tr("Centre")},
                                                   {Qt::AlignRight, tr("Right")},
                                                   {Qt::AlignJustify, tr("Justified")}}),
                                     texts.choice({.label = tr("Down")}, &ObjectText::vertical,
                                                  {{Qt::AlignTop, tr("Top")},
                                                   {Qt::AlignVCenter, tr("Centre")},
                                                   {Qt::AlignBottom, tr("Bottom")}}),
                                     texts.member({.label = tr("Wrap")}, &ObjectText::wrap),
                                     texts.member({.label = tr("Bold")}, &ObjectText::bold),
                                     texts.member({.label = tr("Italic")}, &ObjectText::italic),
                                     texts.member({.label = tr("Underline")}, &ObjectText::underline),
                                     texts.member({.label = tr("Strike out")}, &ObjectText::strikeOut),
                                     texts.member({.label = tr("Kerning")}, &ObjectText::kerning)});
    }
};

} // namespace

PropertyRows objectRows(const Level& level, const QSet<ObjectId>& objects) {
    Subject<Object> subject{
        .change = [objects](Level& target, const auto& change) { changeObjects(target, objects, change); }};
    for (const FoundObject& found : findObjects(level, objects))
        subject.items.push_back(found.object);
    if (subject.items.empty())
        return {};
    const QString& typeName = subject.items.front()->type;
    const ThingType* type = thingTypeOf(level, typeName);
    if (type &&
        std::ranges::all_of(subject.items, [&typeName](const Object* object) { return object->type == typeName; }))
        return ObjectRows::thing(level, subject, *type);
    return ObjectRows::plain(level, subject);
}

PropertyRows templateRows(const Level& level, ObjectId object) {
    PropertyRows groups = objectRows(level, {object});
    for (PropertyRow& group : groups) {
        const auto isPlace = [](const PropertyRow& row) {
            return row.field.label == ObjectRows::tr("X") || row.field.label == ObjectRows::tr("Y");
        };
        // A template has no place and no id of its own.
        if (!group.add && std::erase_if(group.children, isPlace) > 0)
            group.field.label = ObjectRows::tr("Template");
    }
    return groups;
}

} // namespace tw
