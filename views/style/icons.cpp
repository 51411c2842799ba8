#include "views/style/icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace tw {
namespace {

/// Looks up its colour each time that it paints, so that a change of theme needs no new icons.
class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QString name, const QColor& color) : m_name(std::move(name)), m_color(color) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_name, m_color); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QString color = colorFor(mode, state).name();
        const QString key = QString("icon/%1/%2/%3").arg(m_name, color).arg(size.width());
        QPixmap pixmap;
        QFile file(QString(":/icons/%1.svg").arg(m_name));
        if (size.isEmpty() || QPixmapCache::find(key, &pixmap) || !file.open(QIODevice::ReadOnly))
            return pixmap;
        pixmap = QPixmap(size.boundedTo(size.transposed()));
        pixmap.fill(Qt::transparent);
        {
            QPainter painter(&pixmap);
            QSvgRenderer(file.readAll().replace("currentColor", color.toLatin1())).render(&painter);
        }
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    QColor colorFor(QIcon::Mode mode, QIcon::State state) const {
        const QPalette palette = QApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::Text);
        if (m_color.isValid())
            return m_color;
        return palette.color(state == QIcon::On ? QPalette::Link : QPalette::Text);
    }

    QString m_name;
    QColor m_color;
};

} // namespace

QIcon themedIcon(const QString& name, const QColor& color) {
    return QIcon(new ThemedIconEngine(name, color));
}

} // namespace tw
