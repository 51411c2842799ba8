#include "views/canvas/tile_animator.h"

#include "views/canvas/canvas_view.h"

namespace tw {

TileAnimator::TileAnimator(CanvasView& view) : QObject(&view), m_view(view) {
    m_clock.start();
    m_look.setSingleShot(true);
    m_tick.setSingleShot(true);
    m_tick.setTimerType(Qt::PreciseTimer);
    connect(&m_look, &QTimer::timeout, this, &TileAnimator::look);
    connect(&m_tick, &QTimer::timeout, this, [this] { step(false); });
}

void TileAnimator::lookAgain() {
    if (!m_look.isActive())
        m_look.start(100);
}

void TileAnimator::look() {
    constexpr double smallestCell = 3; // In pixels. Below it nothing can be made out, and a great many are in view.
    const Level& level = m_view.document().level();
    const ShownFrames animated = framesAt(level, 0);
    const QSize cell = level.geometry.cellSize;
    m_inView.clear();
    if (!animated.isEmpty() && m_view.options().animate && m_view.isVisible() &&
        std::min(cell.width(), cell.height()) * m_view.zoom() >= smallestCell)
        for (const PlacedLayer& placed : placedLayers(level))
            if (placed.visible)
                findIn(placed, animated);
    step(true);
}

void TileAnimator::findIn(const PlacedLayer& placed, const ShownFrames& animated) {
    const Projection projection = m_view.projection();
    const QRectF area = m_view.visibleArea().translated(-placed.offset);
    const ObjectPainter objects = m_view.objectPainter();
    for (const Object* object : objects.objectsIn(*placed.layer, area))
        if (animated.contains(object->tile.gid()))
            m_inView[object->tile.gid()] |= objects.boundsOf(*object).translated(placed.offset);
    if (placed.layer->kind != LayerKind::Tiles)
        return;
    const QMarginsF out = m_view.levelPainter().overhang(m_view.document().level());
    const QPoint shift = placed.layer->cellOffset;
    const QRect cells =
        projection.cellsIn(area + QMarginsF(out.right(), out.bottom(), out.left(), out.top())).translated(-shift);
    QHash<uint32_t, QRect> blocks;
    std::vector<Cell> row(cells.width());
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        placed.layer->cells.readRow({cells.left(), y}, row);
        for (int x = 0; x < cells.width(); ++x)
            if (!row[x].isEmpty() && animated.contains(row[x].gid()))
                blocks[row[x].gid()] |= QRect(cells.left() + x, y, 1, 1);
    }
    for (auto block = blocks.cbegin(); block != blocks.cend(); ++block)
        m_inView[block.key()] |= projection.boundsOf(block->translated(shift)).translated(placed.offset) + out;
}

void TileAnimator::step(bool repaintsAll) {
    constexpr qint64 shortestWait = 16;
    const Level& level = m_view.document().level();
    const qint64 now = m_clock.elapsed();
    const ShownFrames before = m_frames;
    m_frames = m_view.options().animate ? framesAt(level, now) : ShownFrames();
    QList<QRectF> areas;
    std::optional<qint64> wait;
    for (auto shown = m_inView.cbegin(); shown != m_inView.cend(); ++shown) {
        const TileRef tile = level.tileOf(Cell{shown.key()});
        const Tile* entry = tile ? tile.tileset->findTile(tile.id) : nullptr;
        if (!entry || entry->animation.empty())
            continue;
        if (repaintsAll || before.value(shown.key()) != m_frames.value(shown.key()))
            areas.append(*shown);
        if (const qint64 left = frameAt(entry->animation, now).millisecondsLeft; left > 0)
            wait = std::min(wait.value_or(left), left);
    }
    if (wait)
        m_tick.start(int(std::max(*wait, shortestWait)));
    else
        m_tick.stop();
    // Tiles that have stopped being animated may stand anywhere.
    if (std::ranges::any_of(before.keys(), [this](uint32_t gid) { return !m_frames.contains(gid); }))
        areas.append(m_view.sceneRect());
    if (!areas.isEmpty())
        emit framesChanged(areas);
}

} // namespace tw
