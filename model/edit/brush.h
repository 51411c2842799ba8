#pragma once

#include "model/edit/cells/painting.h"
#include "model/edit/cells/terrain.h"
#include "model/edit/document.h"

namespace tw {

/// What the tools of one document put down, and how.
class Brush : public QObject {
    Q_OBJECT

public:
    /// A game's thing, with the fields that differ from its defaults.
    struct Thing {
        QString type;
        Properties fields;
    };
    /// What was picked last, and so what placing and filling use.
    enum class Load { Tiles, Terrain, Thing, Template };
    struct Options {
        bool random = false;
        uint32_t seed = 1;
        bool mirrorLeftRight = false;
        bool mirrorTopBottom = false;
        bool singleCells = false; ///< In a game whose tools paint larger blocks.
    };

    explicit Brush(Document& document);

    Load load() const { return m_load; }
    const Stamp& stamp() const { return m_stamp; }
    const TerrainChoice& terrain() const { return m_terrain; }
    const Thing& thing() const { return m_thing; }
    const std::shared_ptr<const ObjectTemplate>& objectTemplate() const { return m_template; }
    const Options& options() const { return m_options; }

    void pick(const Stamp& stamp);
    void pick(const TerrainChoice& terrain);
    void pick(const Thing& thing);
    void pick(const std::shared_ptr<const ObjectTemplate>& objectTemplate);
    void setOptions(const Options& options);
    /// Flips or turns the stamp, or turns the thing.
    void turn(Turn turn);

    PaintRules rules() const;
    /// The side of the aligned squares that tools paint.
    int blockSide() const;

signals:
    void changed();
    /// Something new to put down was chosen.
    void picked();

private:
    void setLoad(Load load);
    void followTilesets();

    Document& m_document;
    Load m_load = Load::Tiles;
    Stamp m_stamp;
    Level m_numbering; ///< The tilesets that the stamp's cells count in.
    TerrainChoice m_terrain;
    Thing m_thing;
    std::shared_ptr<const ObjectTemplate> m_template;
    Options m_options;
};

} // namespace tw
