#include "views/panels/minimap/minimap.h"

#include "model/render/picture.h"
#include "views/canvas/canvas_view.h"
#include "views/style/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QWheelEvent>
#include <QtConcurrentRun>

namespace tw {

Minimap::Minimap(CanvasView& canvas, ImageStore& images) : m_canvas(canvas), m_images(images) {
    describe(this, tr("Minimap"), tr("Click or drag to move the view"));
    const auto outdate = [this] {
        m_isStale = true;
        update();
    };
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Minimap::redraw);
    connect(&canvas.document(), &Document::changed, this, outdate);
    connect(&canvas.document(), &Document::imagesChanged, this, outdate);
    connect(&canvas, &CanvasView::viewMoved, this, qOverload<>(&QWidget::update));
    connect(&m_job, &QFutureWatcherBase::finished, this, [this] {
        m_picture = m_job.result();
        update();
    });
}

Minimap::~Minimap() {
    m_job.waitForFinished();
}

void Minimap::redraw() {
    m_isStale = false;
    m_job.setFuture(QtConcurrent::run(
        [level = m_canvas.document().level(), &images = m_images, box = size() * devicePixelRatioF()] {
            return Picture{thumbnail(level, images, box), pictureArea(level)};
        }));
}

QTransform Minimap::sceneToWidget() const {
    constexpr int border = 12;
    const QRectF& area = m_picture.area;
    const double scale = std::min((width() - border) / area.width(), (height() - border) / area.height());
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-area.center().x(), -area.center().y());
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    // Asked for here, so that a hidden minimap costs nothing.
    if (m_isStale && !m_delay.isActive() && !m_job.isRunning())
        m_delay.start(m_picture.image.isNull() ? 0 : 200);
    QPainter painter(this);
    painter.fillRect(rect(), palette().dark());
    if (m_picture.image.isNull())
        return;
    const QRectF map = sceneToWidget().mapRect(m_picture.area);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(map, palette().button());
    painter.drawImage(map, m_picture.image);
    painter.setPen(QPen(palette().color(QPalette::Link), 2));
    painter.drawRect(sceneToWidget().mapRect(m_canvas.visibleArea()) & QRectF(rect()).adjusted(1, 1, -1, -1));
}

void Minimap::resizeEvent(QResizeEvent* /*event*/) {
    m_isStale = true;
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    if (!m_picture.image.isNull())
        m_canvas.lookAt(sceneToWidget().inverted().map(event->position()));
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void Minimap::wheelEvent(QWheelEvent* event) {
    m_canvas.stepZoom(event->angleDelta().y() / QWheelEvent::DefaultDeltasPerStep);
}

} // namespace tw
