#include "views/canvas/canvas_view.h"

#include "model/level/game_level.h"
#include "model/render/picture.h"
#include "views/canvas/tools/all_tools.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QTimer>

namespace tw {

CanvasView::CanvasView(Document& document, Brush& brush, ImageStore& images, QWidget* parent)
    : ZoomView(parent), m_document(document), m_brush(brush), m_chunks(images), m_levelPainter(images),
      m_marks(document), m_chosen{{LayerKind::Tiles, brushTool()}, {LayerKind::Objects, selectObjectsTool()}} {
    setAccessibleName(tr("Level canvas"));
    const auto redraw = [this] { viewport()->update(); };
    const auto rehover = [this] { hover(m_pointer ? m_pointer->modifiers : Qt::NoModifier); };
    connect(&m_chunks, &ChunkCache::chunkArrived, this, redraw);
    connect(&document, &Document::changed, this, &CanvasView::follow);
    connect(&document, &Document::selectedObjectsChanged, this, redraw);
    connect(&document, &Document::selectedCellsChanged, this, &CanvasView::showSelection);
    connect(&document, &Document::currentLayerChanged, this, [this] {
        makeTool();
        if (m_document.hasSelectedCells())
            showSelection({});
        if (m_options.highlightLayer)
            repaintAll();
    });
    connect(&document, &Document::imagesChanged, this, [this] {
        m_chunks.forgetSprites();
        m_levelPainter.forget();
        repaintAll();
    });
    connect(&document, &Document::historyChanged, this, rehover, Qt::QueuedConnection);
    // A command that comes in the middle of a drag ends it, or the drag would go on from a level that has changed.
    connect(&document, &Document::historyChanged, this, &CanvasView::dropDrag);
    connect(&document, &Document::changed, &m_animator, &TileAnimator::lookAgain);
    connect(this, &ZoomView::viewMoved, &m_animator, &TileAnimator::lookAgain);
    connect(&m_animator, &TileAnimator::framesChanged, this, [this](const QList<QRectF>& areas) {
        updatePicture();
        for (const QRectF& area : areas)
            m_chunks.invalidate(area);
    });
    connect(&brush, &Brush::picked, this, &CanvasView::followBrush);
    connect(&brush, &Brush::changed, this, rehover);
    connect(this, &ZoomView::viewMoved, this, rehover, Qt::QueuedConnection);
    updatePicture();
    makeTool();
}

CanvasView::~CanvasView() = default;

void CanvasView::setOptions(const CanvasOptions& options) {
    m_options = options;
    setWheelZooms(options.wheelZooms);
    m_animator.lookAgain();
    repaintAll();
}

void CanvasView::setOverlay(Overlay overlay, Decoration decoration, const std::optional<QList<QRect>>& changed) {
    if (decoration)
        m_overlays[overlay] = std::move(decoration);
    else if (m_overlays.erase(overlay) == 0)
        return;
    if (!changed)
        return repaintAll();
    updatePicture();
    invalidateCells(*changed, currentPlacement().offset, {});
}

void CanvasView::showSelection(const std::optional<QList<QRect>>& changed) {
    QColor color = palette().color(QPalette::Highlight);
    color.setAlpha(110);
    setOverlay(Overlay::Selection,
               m_document.hasSelectedCells()
                   ? maskDecoration(m_document.selectedCells(), color, currentPlacement().offset)
                   : nullptr,
               changed);
}

void CanvasView::updatePicture() {
    CanvasPicture picture{.level = m_document.level(),
                          .options = {.highlighted = m_options.highlightLayer ? m_document.currentLayerId() : LayerId(),
                                      .pixelRatio = m_pixelRatio,
                                      .frames = m_options.animate ? m_animator.frames() : ShownFrames()},
                          .outside = palette().color(QPalette::Dark),
                          .inside = palette().color(QPalette::Button),
                          .showsGrid = m_options.grid};
    for (const auto& [overlay, decoration] : m_overlays)
        picture.decorations.push_back(decoration);
    m_chunks.setPicture(std::move(picture));
    viewport()->update();
}

void CanvasView::repaintAll() {
    updatePicture();
    m_chunks.invalidateAll();
}

void CanvasView::invalidateCells(const QList<QRect>& cells, QPointF offset, const QMarginsF& overhang) {
    constexpr int fewEnough = 64;
    const Projection grid = projection();
    QRect all;
    for (const QRect& part : cells)
        all |= part;
    for (const QRect& part : cells.size() > fewEnough ? QList{all} : cells)
        m_chunks.invalidate(grid.boundsOf(part).translated(offset) + overhang);
}

void CanvasView::follow(const Change& change) {
    using enum Change::Aspect;
    const Level& level = m_document.level();
    m_pointedOut.reset();
    if (change.touches(Geometry, LayerTree, LayerAttributes) || (level.geometry.infinite && change.touches(Cells)))
        m_content.reset();
    if (change.touches(Geometry))
        widenSceneRect();
    const auto isLarge = [](const Change::Content& content) {
        return content.reordered || content.objectsBefore.size() + content.objectsAfter.size() > 200;
    };
    if (change.touches(Geometry, Map, Tilesets, LayerTree, LayerAttributes, Tables) ||
        std::ranges::any_of(change.contents, isLarge))
        return repaintAll();

    updatePicture();
    const ObjectPainter objects = objectPainter();
    for (const PlacedLayer& placed : placedLayers(level)) {
        const auto content = std::ranges::find(change.contents, placed.layer->id, &Change::Content::layer);
        if (content == change.contents.end())
            continue;
        const QPointF shift = projection().anchorOf(placed.layer->cellOffset) - projection().anchorOf({});
        invalidateCells(content->cells, placed.offset + shift, m_levelPainter.overhang(level));
        for (const auto* list : {&content->objectsBefore, &content->objectsAfter})
            for (const Object* object : *list)
                m_chunks.invalidate(objects.boundsOf(*object).translated(placed.offset));
    }
}

void CanvasView::followBrush() {
    const ToolInfo now = m_toolInfo.value_or(brushTool());
    switch (m_brush.load()) {
    case Brush::Load::Thing:
    case Brush::Load::Template: return setTool(placeTool());
    case Brush::Load::Terrain: return setTool(now.paintsTerrains ? now : terrainTool());
    case Brush::Load::Tiles: break;
    }
    // On a plain map a tile may be meant as an object.
    if (now.layerKind == LayerKind::Objects && !m_document.level().game)
        return setTool(placeTool());
    setTool(now.paintsStamps ? now : brushTool());
}

void CanvasView::setTool(ToolInfo tool) {
    const LayerKind kind = tool.layerKind;
    m_chosen[kind] = std::move(tool);
    if (!m_document.useLayerOfKind(kind))
        emit notice(kind == LayerKind::Tiles ? tr("Add a tile layer first.") : tr("Add an object layer first."));
    makeTool();
}

void CanvasView::makeTool() {
    const Layer* layer = m_document.currentLayer();
    std::optional<ToolInfo> info;
    if (layer && m_chosen.contains(layer->kind))
        info = m_chosen[layer->kind];
    if (info == m_toolInfo)
        return;
    m_toolInfo = info;
    m_held = Qt::NoButton;
    // The old tool may be the caller, as when the picker hands over to the brush, so it goes later.
    QTimer::singleShot(0, this, [old = std::shared_ptr(std::move(m_tool))] {});
    m_tool = info ? info->make(*this) : nullptr;
    m_document.commit();
    setToolCursor(Qt::ArrowCursor);
    hover(Qt::NoModifier);
    emit toolChanged();
}

void CanvasView::dropDrag() {
    const bool wasHeld = m_held != Qt::NoButton;
    m_held = Qt::NoButton;
    if (wasHeld && m_tool)
        m_tool->cancel();
}

void CanvasView::finishStroke() {
    dropDrag();
    m_document.commit();
}

bool CanvasView::cancel() {
    m_held = Qt::NoButton;
    viewport()->update();
    const bool wasUnderWay = m_tool && m_tool->isUnderWay();
    if (m_tool)
        m_tool->cancel();
    if (wasUnderWay) {
        m_document.rollBack();
        return true;
    }
    const bool hadSelection = m_document.hasSelectedCells() || !m_document.selectedObjects().isEmpty();
    m_document.selectCells({});
    m_document.selectObjects({});
    return hadSelection;
}

void CanvasView::pointOut(std::optional<QPoint> cell) {
    m_pointedOut = cell;
    viewport()->update();
    if (!cell)
        return;
    if (const QRectF box = projection().boundsOf({*cell, *cell}); !visibleArea().contains(box))
        lookAt(box.center());
}

QPoint CanvasView::viewportPointOf(QPoint cell) const {
    return mapFromScene(projection().boundsOf({cell, cell}).center() + currentPlacement().offset);
}

PlacedLayer CanvasView::currentPlacement() const {
    for (const PlacedLayer& placed : placedLayers(m_document.level()))
        if (placed.layer->id == m_document.currentLayerId())
            return placed;
    return {};
}

ObjectPainter CanvasView::objectPainter() {
    return {m_document.level(), m_levelPainter.artFor(m_document.level()), 1 / zoom()};
}

QPen CanvasView::accentPen(double width) const {
    QPen pen(palette().color(QPalette::Link), width * m_pixelRatio);
    pen.setCosmetic(true);
    pen.setJoinStyle(Qt::MiterJoin);
    return pen;
}

QRectF CanvasView::contentArea() const {
    if (!m_content)
        m_content = pictureArea(m_document.level());
    return *m_content;
}

/// A game level that is too long or wide to be worked on as a whole opens closer, where its play begins.
QRectF CanvasView::openingArea() const {
    constexpr int widest = 64; // Beyond that, a level is designed by its generator, and the overview matters more.
    constexpr double leastZoom = 0.3;
    constexpr double workingZoom = 0.5;
    const Level& level = m_document.level();
    const QRectF content = contentArea();
    const QSizeF view = viewport()->size();
    const Layer* things = thingsLayerOf(level);
    if (!things || std::min(level.geometry.size.width(), level.geometry.size.height()) > widest ||
        std::min(view.width() / content.width(), view.height() / content.height()) >= leastZoom)
        return content;
    QRectF area({}, content.size().boundedTo(view / workingZoom));
    const QPointF start = things->objects.isEmpty() ? content.topLeft() : (*things->objects.begin()).position;
    const QPointF corner = start - area.center();
    area.moveTo(std::max(content.left(), std::min(corner.x(), content.right() - area.width())),
                std::max(content.top(), std::min(corner.y(), content.bottom() - area.height())));
    return area;
}

void CanvasView::drawBackground(QPainter* painter, const QRectF& /*area*/) {
    if (m_pixelRatio != devicePixelRatioF()) {
        m_pixelRatio = devicePixelRatioF();
        repaintAll();
    }
    const QPointF corner = -QPointF(viewportTransform().dx(), viewportTransform().dy()) * m_pixelRatio;
    painter->save();
    painter->setTransform(QTransform::fromScale(1 / m_pixelRatio, 1 / m_pixelRatio));
    m_chunks.paint(*painter, {corner.toPoint(), viewport()->size() * m_pixelRatio + QSize(1, 1)},
                   zoom() * m_pixelRatio);
    painter->restore();
}

void CanvasView::drawForeground(QPainter* painter, const QRectF& area) {
    const Geometry& geometry = m_document.level().geometry;
    painter->setRenderHint(QPainter::Antialiasing);
    m_marks.paint(*painter, objectPainter(), area, accentPen());
    QPen dashes = accentPen(1);
    dashes.setStyle(Qt::DashLine);
    painter->setPen(dashes);
    painter->setBrush(Qt::NoBrush);
    const QPointF middle(geometry.size.width() / 2.0, geometry.size.height() / 2.0);
    const QTransform toScene = projection().cellToScene();
    if (m_brush.options().mirrorLeftRight)
        painter->drawLine(toScene.map(QLineF(middle.x(), 0, middle.x(), geometry.size.height())));
    if (m_brush.options().mirrorTopBottom)
        painter->drawLine(toScene.map(QLineF(0, middle.y(), geometry.size.width(), middle.y())));
    if (m_pointedOut) {
        const QRectF box = projection().boundsOf({*m_pointedOut, *m_pointedOut});
        painter->setPen(accentPen(3));
        painter->drawEllipse(box.center(), box.width() + 10 / zoom(), box.width() + 10 / zoom());
    }
    if (m_tool && !isPanning()) {
        painter->translate(currentPlacement().offset);
        m_tool->paint(*painter);
    }
}

void CanvasView::track(QPointF position, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    const PlacedLayer placed = currentPlacement();
    const QPointF scene = toScene(position) - placed.offset;
    m_pointerInViewport = position;
    m_pointer = {scene, projection().cellAt(scene) - (placed.layer ? placed.layer->cellOffset : QPoint()), modifiers,
                 button};
    viewport()->update();
    emit pointerMoved();
}

void CanvasView::hover(Qt::KeyboardModifiers modifiers) {
    viewport()->update();
    if (!m_pointer || !m_tool)
        return;
    track(m_pointerInViewport, modifiers);
    m_tool->move(Pointer(*m_pointer));
}

void CanvasView::mousePressEvent(QMouseEvent* event) {
    if (m_held != Qt::NoButton) {
        cancel(); // The other button calls a drag off.
        return;
    }
    m_document.commit();
    m_pointedOut.reset();
    m_held = event->button();
    track(event->position(), event->modifiers(), event->button());
    if (!m_tool)
        return;
    if (event->type() == QEvent::MouseButtonDblClick)
        m_tool->doubleClick(Pointer(*m_pointer));
    else
        m_tool->press(Pointer(*m_pointer));
}

void CanvasView::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void CanvasView::mouseMoveEvent(QMouseEvent* event) {
    track(event->position(), event->modifiers());
    if (m_tool)
        m_tool->move(Pointer(*m_pointer));
}

void CanvasView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != m_held)
        return;
    m_held = Qt::NoButton;
    track(event->position(), event->modifiers(), event->button());
    if (m_tool)
        m_tool->release(Pointer(*m_pointer));
    m_document.commit();
    hover(event->modifiers());
}

void CanvasView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && cancel())
        return;
    if (event->key() == Qt::Key_Shift || event->key() == Qt::Key_Control)
        hover(event->modifiers() | (event->key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier));
    else if (m_tool && m_tool->key(*event))
        viewport()->update();
    else
        ZoomView::keyPressEvent(event);
}

void CanvasView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Shift || event->key() == Qt::Key_Control)
        hover(event->modifiers() & ~(event->key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier));
    ZoomView::keyReleaseEvent(event);
}

void CanvasView::leaveEvent(QEvent* /*event*/) {
    if (m_held != Qt::NoButton)
        return;
    m_pointer.reset();
    viewport()->update();
    emit pointerMoved();
}

void CanvasView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        repaintAll();
    ZoomView::changeEvent(event);
}

void CanvasView::showEvent(QShowEvent* event) {
    m_animator.lookAgain();
    ZoomView::showEvent(event);
}

void CanvasView::hideEvent(QHideEvent* event) {
    m_animator.lookAgain();
    ZoomView::hideEvent(event);
}

} // namespace tw
