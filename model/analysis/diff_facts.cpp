#include "model/analysis/diff_facts.h"

#include "model/formats/tiled/tiled_writer.h"
#include "model/level/game_definition.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace tw::facts {
namespace {

using namespace formats;

void addValue(Facts& facts, const QString& name, const Value& value) {
    for (const Property& member : value.members())
        addValue(facts, name + '.' + member.name, member.value);
    for (size_t at = 0; at < value.items().size(); ++at)
        addValue(facts, QString("%1[%2]").arg(name, QString::number(at + 1)), value.items()[at]);
    if (value.members().isEmpty() && value.items().empty())
        facts[name] = value.toText().isNull() ? QString("") : value.toText();
}

class FactEmitter final : public Emitter {
public:
    void openRecord(Key key, Layout) override { m_open.push_back({nameOf(key), false}); }
    void openList(Key key, Layout) override { m_open.push_back({nameOf(key), true}); }
    void close() override { m_open.pop_back(); }
    void text(Key key, QStringView text) override { add(key, text.toString()); }
    void flag(Key key, bool flag) override { add(key, flag); }
    void number(Key key, double number) override { add(key, number); }
    void whole(Key key, qint64 number) override { add(key, number); }
    void word(Key key, std::string_view word) override {
        add(key, QString::fromLatin1(word.data(), qsizetype(word.size())));
    }

    void add(Key key, const Value& value) { addValue(facts, nameOf(key), value); }

    Facts facts;

private:
    struct Open {
        QString name;
        bool isList;
        int items = 0;
    };

    QString nameOf(Key key) {
        const QString name = QString::fromLatin1(key.data(), qsizetype(key.size()));
        if (m_open.empty())
            return name;
        Open& parent = m_open.back();
        return parent.isList ? QString("%1[%2]").arg(parent.name, QString::number(++parent.items))
                             : parent.name + '.' + name;
    }

    std::vector<Open> m_open;
};

class FactWriter final : public TiledWriter {
public:
    explicit FactWriter(FactEmitter& out) : TiledWriter(out, Dialect::LevelFile, {}), m_facts(out) {}

    void writeProperties(const Properties& properties, Layout) override {
        if (!properties.isEmpty())
            m_facts.add("properties", properties);
    }

    /// By its bytes, so that a copy of an image, or an embedded one, is the same image.
    void writeImage(const ImageRef& image) override {
        QCryptographicHash hash(QCryptographicHash::Sha1);
        hash.addData(image.data);
        QFile file(image.path);
        const bool isRead = !image.data.isEmpty() ||
                            (QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file));
        if (!image.isNull())
            m_out.text("image", isRead ? "sha1 " + hash.result().toHex().first(8) : image.path);
        if (image.transparent.isValid())
            m_out.text("transparentcolor", image.transparent.name());
    }

private:
    void writeHeader(std::string_view) override {}
    void writeCells(const Layer&, const LayerCells&, bool) override {}

    FactEmitter& m_facts;
};

template <typename Write>
Facts collect(Write write) {
    FactEmitter out;
    FactWriter writer(out);
    write(out, writer);
    return std::move(out.facts);
}

} // namespace

Facts of(const Properties& values) {
    Facts facts;
    for (const Property& property : values)
        addValue(facts, property.name, property.value);
    return facts;
}

Facts of(const Level& level) {
    Facts facts = collect([&level](FactEmitter& out, FactWriter& writer) {
        writer.writeFields(level.geometry);
        out.whole("tilewidth", level.geometry.cellSize.width());
        out.whole("tileheight", level.geometry.cellSize.height());
        writer.writeFields(level, {.nextLayerId = level.nextLayerId, .nextObjectId = level.nextObjectId});
        writer.writeProperties(level.properties, {});
        if (level.game)
            out.text("game", level.game->id);
        if (!level.name.isEmpty())
            out.text("name", level.name);
        if (level.generator != Generator())
            out.add("generator",
                    Properties{{"seed", level.generator.seed},
                               {"steps", Value::List(level.generator.steps.begin(), level.generator.steps.end())}});
    });
    facts.merge(of(level.unknown));
    return facts;
}

Facts of(const Tileset& set) {
    Facts facts = collect([&set](FactEmitter&, FactWriter& writer) { writer.writeTilesetFile(set); });
    Facts unprefixed;
    for (const auto& [name, text] : facts)
        unprefixed.emplace(name.section('.', 1), text);
    return unprefixed;
}

Facts of(const LayerAttributes& layer) {
    Facts facts = collect([&layer](FactEmitter&, FactWriter& writer) {
        writer.writeFields(layer, {.id = layer.id, .name = layer.name});
        writer.writeImage(layer.image);
        writer.writeProperties(layer.properties, {});
    });
    facts.merge(of(layer.unknown));
    return facts;
}

Facts of(const Object& object, const Level& level) {
    Facts facts = collect([&](FactEmitter& out, FactWriter& writer) {
        const QSize unit = level.game ? level.geometry.cellSize : QSize(1, 1);
        out.text("type", object.type);
        out.number("x", object.position.x() / unit.width());
        out.number("y", object.position.y() / unit.height());
        writer.writeObjectBody(object);
        writer.writeProperties(object.properties, {});
    });
    facts.erase("gid");
    facts.merge(of(object.unknown));
    return facts;
}

bool agree(const QString& first, const QString& second) {
    if (first == second)
        return true;
    const auto isRounded = [](const QString& exact, const QString& rounded) {
        bool isNumber = false, isOtherNumber = false;
        const double number = exact.toDouble(&isNumber), other = rounded.toDouble(&isOtherNumber);
        constexpr int digits = 6;
        return isNumber && isOtherNumber && exact.contains('.') && number != other &&
               QString::number(number, 'g', digits).toDouble() == other;
    };
    return isRounded(first, second) || isRounded(second, first);
}

} // namespace tw::facts
