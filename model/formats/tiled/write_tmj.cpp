#include "model/formats/syntax/cell_numbers.h"
#include "model/formats/tiled/tiled_writer.h"

namespace tw::formats {
namespace {

/// Tiled's JSON has a backslash before each slash.
void writeBase64(Output& out, const QByteArray& digits, bool escapesSlashes) {
    std::string_view rest(digits.constData(), size_t(digits.size()));
    out << '"';
    for (size_t slash = rest.find('/'); escapesSlashes && slash != rest.npos; slash = rest.find('/')) {
        out << rest.substr(0, slash) << "\\/";
        rest.remove_prefix(slash + 1);
    }
    out << rest << '"';
}

} // namespace

void TmjWriter::writeHeader(std::string_view type) {
    m_out.word("type", type);
    m_out.word("version", TiledFormatVersion);
    m_out.word("tiledversion", TiledVersion);
}

void TmjWriter::writeCells(const Layer& layer, const LayerCells& cells, bool isInfinite) {
    const auto writeData = [this, &layer](const CellBlock& block) {
        if (!block.packed.isEmpty()) {
            writeBase64(m_braces.raw("data"), block.packed, m_dialect == Dialect::Json);
            return;
        }
        m_out.openList("data");
        forEachRow(layer.cells, block.area,
                   [this](std::span<Cell> row, int) { writeSpacedCellNumbers(m_braces.row(), row); });
        m_out.close();
    };
    writeEncoding(cells.encoding);
    if (!isInfinite)
        return m_out.large("data", [writeData, &cells] { writeData(cells.blocks.front()); });
    m_out.large("chunks", [this, writeData, &cells] {
        m_out.openList("chunks");
        for (const CellBlock& block : cells.blocks) {
            m_out.openRecord({}, Layout::Inline);
            writeArea(block.area);
            m_out.large("data", [&] { writeData(block); });
            m_out.close();
        }
        m_out.close();
    });
}

void TmjWriter::writeProperties(const Properties& properties, Layout layout) {
    if (!properties.isEmpty())
        writePropertyList("properties", properties, layout);
}

void TmjWriter::writePropertyList(Key key, const Properties& properties, Layout layout) {
    m_out.openList(key, layout);
    for (const Property& property : inOrder(properties)) {
        openProperty(property);
        m_out.text("name", property.name);
        writeTypedValue(property.value);
        m_out.close();
    }
    m_out.close();
}

void TmjWriter::writeTypedValue(const Value& value) {
    using Type = Value::Type;
    const Type type = value.isNull() && m_dialect != Dialect::LevelFile ? Type::Text : value.type();
    m_out.word("type", wordFor(type));
    if (!value.customType.isEmpty())
        m_out.text("propertytype", value.customType);
    if (type == Type::List) {
        writeItems("value", value.items());
    } else if (type == Type::Members && m_dialect == Dialect::LevelFile) {
        writePropertyList("value", value.members(), Layout::Inline);
    } else if (type == Type::Members) {
        writeMember("value", value.members());
    } else if (type == Type::Number) {
        m_out.number("value", value.toNumber());
    } else if (type == Type::Text || type == Type::File) {
        m_out.text("value", textOf(value));
    } else {
        m_braces.value("value", value);
    }
}

/// Tiled's JSON holds a class's members as bare values, and leaves their types to the project file.
void TmjWriter::writeMember(Key key, const Value& value) {
    using Type = Value::Type;
    const Type type = value.type();
    if (!value.customType.isEmpty() || type == Type::Color || type == Type::File || type == Type::Object)
        leaveOut(TiledWriter::tr("the types of the members of class properties (their values are kept)"));
    if (type == Type::List)
        return writeItems(key, value.items());
    if (type != Type::Members)
        return m_braces.value(key, type == Type::File ? Value(textOf(value)) : value);
    m_out.openRecord(key, Layout::Inline);
    for (const Property& member : inOrder(value.members())) {
        m_braces.nameNext(member.name);
        writeMember({}, member.value);
    }
    m_out.close();
}

void TmjWriter::writeItems(Key key, const Value::List& items) {
    m_out.openList(key, Layout::Inline);
    for (const Value& item : items) {
        m_out.openRecord({}, Layout::Inline);
        writeTypedValue(item);
        m_out.close();
    }
    m_out.close();
}

} // namespace tw::formats
