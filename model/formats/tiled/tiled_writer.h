#pragma once

#include "model/formats/io/folder.h"
#include "model/formats/tiled/cell_style.h"
#include "model/formats/tiled/field_writer.h"

#include <QCoreApplication>

namespace tw::formats {

/// Writes Tiled's maps, tilesets and templates. The shapes here are those of Tiled's JSON; TmxWriter and LuaWriter
/// replace the few in which their formats differ, and the level file borrows parts.
class TiledWriter {
    Q_DECLARE_TR_FUNCTIONS(TiledWriter)

public:
    using Key = Emitter::Key;
    using Layout = Emitter::Layout;

    virtual ~TiledWriter() = default;
    Q_DISABLE_COPY_MOVE(TiledWriter)

    void writeMap(const Level& level, const CellStyles& styles, const PackedLayers& known);
    void writeTilesetFile(const Tileset& set);
    void writeTemplateFile(const ObjectTemplate& source);
    /// What the format could not hold of all that was written.
    virtual QStringList leftOut() const { return m_leftOut; }

    // These write into the open record.
    template <typename Subject>
    void writeFields(const Subject& subject, const Subject& defaults = {}) {
        FieldWriter<Subject> writer = fieldsOf(subject, defaults);
        describe(writer, subject);
    }
    void writeEditorSettings(const Storage& storage);
    void writeTilesetRef(const TilesetRef& set);
    /// All but its id, type, position and properties. The size is left out where it is `usualSize`.
    void writeObjectBody(const Object& object, QSizeF usualSize = {0, 0});
    virtual void writeProperties(const Properties& properties, Layout layout) = 0;
    virtual void writeImage(const ImageRef& image);

protected:
    /// A layer's or a chunk's cells. `packed` is empty in the plain encodings.
    struct CellBlock {
        QRect area;
        QByteArray packed;
    };

    struct LayerCells {
        CellEncoding encoding = CellEncoding::Csv;
        std::vector<CellBlock> blocks;
    };

    TiledWriter(Emitter& out, Dialect dialect, Folder folder)
        : m_out(out), m_dialect(dialect), m_folder(std::move(folder)) {}

    virtual void writeHeader(std::string_view type) = 0;
    virtual void writeCells(const Layer& layer, const LayerCells& cells, bool isInfinite) = 0;
    /// Into the open list.
    virtual void writeObjects(const ObjectList& objects);
    void writeObject(const Object& object, bool isPlaced);
    virtual void writeShape(const Object& object);
    virtual void writeWangId(const WangSet::Id& id);
    void writeArea(const QRect& area);
    void writeEncoding(CellEncoding encoding);
    QString textOf(const Value& value) const;
    /// In the order in which they are written.
    Properties inOrder(const Properties& properties) const;
    void leaveOut(const QString& what);

    Emitter& m_out;
    const Dialect m_dialect;
    const Folder m_folder;

private:
    bool isXml() const { return m_dialect == Dialect::Xml; }
    /// In XML, a list that has an element of its own around it.
    void openWrappedList(Key key, Layout layout = Layout::Lines);
    template <typename Subject>
    FieldWriter<Subject> fieldsOf(const Subject& subject, const Subject& defaults) {
        return {{m_out, m_dialect}, subject, defaults};
    }
    void prepareCells(const Level& level, const CellStyles& styles, const PackedLayers& known);
    void writeMapAttributes(const Level& level);
    void writeLayerSize(const LayerCells& cells, const Geometry& geometry);
    void writeLayers(const std::vector<Layer>& layers, const Level& level);
    void writeLayer(const Layer& layer, const Level& level, Key key);
    void writeObjectName(const Object& object);
    void writeObjectLook(const Object& object, QSizeF usualSize);
    void writeOwnShape(const Object& object);
    bool spellsDefaultsOf(const Object& object) const { return !object.source && m_dialect <= Dialect::Json; }
    void writeTileset(const Tileset& set, bool isFile);
    void writeExport(const QString& target, const QString& format);
    void writeTile(int id, const Tile& tile);
    void writeWangSet(const WangSet& set);

    std::unordered_map<const Layer*, LayerCells> m_cells;
    QHash<const ObjectTemplate*, QString> m_templatePaths;
    QStringList m_leftOut;
};

/// Tiled's JSON, or with Dialect::LevelFile the same shapes with no defaults spelled out and no type lost.
class TmjWriter : public TiledWriter {
public:
    TmjWriter(ValueEmitter& out, Folder folder, Dialect dialect = Dialect::Json)
        : TiledWriter(out, dialect, std::move(folder)), m_braces(out) {}

    void writeProperties(const Properties& properties, Layout layout) override;

protected:
    void writeHeader(std::string_view type) override;
    void writeCells(const Layer& layer, const LayerCells& cells, bool isInfinite) override;

    virtual void openProperty(const Property& /*property*/) { m_out.openRecord({}, Layout::Inline); }

    ValueEmitter& m_braces;

private:
    void writePropertyList(Key key, const Properties& properties, Layout layout);
    void writeTypedValue(const Value& value);
    void writeMember(Key key, const Value& value);
    void writeItems(Key key, const Value::List& items);
};

class LuaWriter final : public TmjWriter {
public:
    LuaWriter(BraceEmitter& out, Folder folder) : TmjWriter(out, std::move(folder), Dialect::Lua) {}

    void writeProperties(const Properties& properties, Layout layout) override;

private:
    void writeHeader(std::string_view type) override;
    void writeShape(const Object& object) override;
    void writeValue(Key key, const Value& value);
};

class TmxWriter final : public TiledWriter {
public:
    TmxWriter(XmlEmitter& out, Folder folder) : TiledWriter(out, Dialect::Xml, std::move(folder)), m_xml(out) {}

    QStringList leftOut() const override;
    void writeProperties(const Properties& properties, Layout layout) override;
    void writeImage(const ImageRef& image) override;

private:
    void writeHeader(std::string_view type) override;
    void writeCells(const Layer& layer, const LayerCells& cells, bool isInfinite) override;
    void writeShape(const Object& object) override;
    void writeWangId(const WangSet::Id& id) override;
    void writeTypedValue(const Value& value);

    XmlEmitter& m_xml;
};

inline bool isLinked(const Tileset& set) {
    return set.origin == Tileset::Origin::External || set.origin == Tileset::Origin::Missing;
}

/// The version of Tiled's formats that files state.
constexpr std::string_view TiledFormatVersion = "1.10";
/// The Tiled whose files ours are like. Some loaders refuse a file that names none.
constexpr std::string_view TiledVersion = "1.12.2";

} // namespace tw::formats
