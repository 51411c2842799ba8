#include "model/formats/syntax/cell_numbers.h"
#include "model/formats/tiled/tiled_writer.h"

namespace tw::formats {

QStringList TmxWriter::leftOut() const {
    QStringList list = TiledWriter::leftOut();
    if (m_xml.droppedCharacters())
        list.append(TiledWriter::tr("characters in text that XML cannot hold, such as control characters"));
    return list;
}

void TmxWriter::writeHeader(std::string_view) {
    m_out.word("version", TiledFormatVersion);
    m_out.word("tiledversion", TiledVersion);
}

void TmxWriter::writeCells(const Layer& layer, const LayerCells& cells, bool isInfinite) {
    const CellEncoding encoding = cells.encoding;
    const auto writeData = [&](const CellBlock& block) {
        if (!block.packed.isEmpty()) {
            m_xml.content() << "\n   ";
            m_xml.content().bytes(block.packed);
            m_xml.content() << "\n  ";
            return;
        }
        forEachRow(layer.cells, block.area, [&](std::span<Cell> row, int y) {
            if (encoding == CellEncoding::Csv) {
                writeCellNumbers(m_xml.content() << '\n', row);
                m_xml.content() << (y == block.area.bottom() ? '\n' : ',');
                return;
            }
            for (const Cell cell : row) {
                m_out.openRecord("tile");
                if (cell.bits != 0)
                    m_out.whole("gid", cell.bits);
                m_out.close();
            }
        });
    };
    m_out.openRecord("data");
    writeEncoding(encoding);
    for (const CellBlock& block : cells.blocks) {
        if (!isInfinite) {
            writeData(block);
            continue;
        }
        m_out.openRecord("chunk");
        writeArea(block.area);
        writeData(block);
        m_out.close();
    }
    m_out.close();
}

void TmxWriter::writeProperties(const Properties& properties, Layout) {
    if (properties.isEmpty())
        return;
    m_out.openRecord("properties");
    for (const Property& property : inOrder(properties)) {
        m_out.openRecord("property");
        m_out.text("name", property.name);
        writeTypedValue(property.value);
        m_out.close();
    }
    m_out.close();
}

void TmxWriter::writeTypedValue(const Value& value) {
    using Type = Value::Type;
    if (value.type() > Type::Text)
        m_out.word("type", wordFor(value.type()));
    if (!value.customType.isEmpty())
        m_out.text("propertytype", value.customType);
    switch (value.type()) {
    case Type::Int: return m_out.whole("value", value.toInt());
    case Type::Number: return m_out.number("value", value.toNumber());
    case Type::Members: return writeProperties(value.members(), Layout::Lines);
    case Type::List:
        for (const Value& item : value.items()) {
            m_out.openRecord("item");
            writeTypedValue(item);
            m_out.close();
        }
        return;
    default:
        // Tiled reads character data that is all white space as nothing.
        if (const QString text = textOf(value); text.contains('\n') && !text.trimmed().isEmpty())
            m_xml.content(text);
        else
            m_out.text("value", text);
    }
}

void TmxWriter::writeImage(const ImageRef& image) {
    if (image.isNull())
        return;
    m_out.openRecord("image");
    m_out.text("source", m_folder.relative(image.path));
    if (image.transparent.isValid())
        m_out.text("trans", image.transparent.name().sliced(1));
    if (!image.size.isNull()) {
        m_out.whole("width", image.size.width());
        m_out.whole("height", image.size.height());
    }
    m_out.close();
}

void TmxWriter::writeShape(const Object& object) {
    if (object.shape == Shape::Rectangle)
        return;
    m_out.openRecord(wordFor(object.shape));
    if (object.shape == Shape::Polygon || object.shape == Shape::Polyline) {
        Output& out = m_xml.attribute("points");
        for (const QPointF& point : object.points) {
            if (&point != object.points.constData())
                out << ' ';
            out.number(point.x());
            (out << ',').number(point.y());
        }
        out << '"';
    } else if (object.text) {
        writeFields(*object.text);
        m_xml.content(object.text->text);
    }
    m_out.close();
}

void TmxWriter::writeWangId(const WangSet::Id& id) {
    std::string places;
    for (const uint8_t color : id)
        places += (places.empty() ? "" : ",") + std::to_string(color);
    m_out.word("wangid", places);
}

} // namespace tw::formats
