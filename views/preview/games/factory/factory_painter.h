#pragma once

#include "model/games/factory/game.h"
#include "views/preview/games/factory/land_cache.h"
#include "views/preview/stage/easel.h"

#include <QCoreApplication>

namespace tw {

/// Draws a factory: in full up close, and as flat colour far out.
class FactoryPainter {
    Q_DECLARE_TR_FUNCTIONS(FactoryPainter)

public:
    using Game = sim::factory::Game;
    using Building = sim::factory::Building;

    /// Call when the level may have changed.
    void forget() { m_land.clear(); }
    /// `nextUnlock` is what the hub promises.
    void paint(Easel& easel, const Game& game, const QString& nextUnlock);
    /// A building that is not there yet. `feed` is the way that items would travel onto a belt.
    void paintGhost(Easel& easel, const Building& building, sim::Direction feed);

    static QRectF areaOf(const Building& building);

private:
    void paintFlat(Easel& easel, const Game& game);
    /// Gives the buildings in view.
    std::vector<const Building*> paintLand(Easel& easel, const Game& game);
    void paintBelt(Easel& easel, const Building& belt, int feeds, double travelled);
    void paintItems(Easel& easel, const Game& game, const sim::factory::BeltLine& line);
    void paintItem(Easel& easel, const Game& game, sim::factory::Item item, QPointF place);
    void paintMachine(Easel& easel, const Game& game, const Building& building);
    void paintHub(Easel& easel, const Game& game, const Building& hub, const QString& nextUnlock);
    void paintOverlays(Easel& easel, const Game& game, const Building& building);

    LandCache m_land;
    int m_cellPixels = 0; ///< What the images below were drawn for.
    QHash<int, QImage> m_belts;
    std::map<std::pair<sim::factory::Shape, sim::factory::Item>, QImage> m_items; ///< A shape, or else a dye.
};

} // namespace tw
