// Tiled takes a map wherever it takes an image. As a plugin of Qt's image reader, this gives that to the parts below,
// of which one reads maps and another paints them.
#define QT_STATICPLUGIN

#include "model/formats/io/folder.h"
#include "model/formats/level_io.h"
#include "model/render/level_painter.h"
#include "model/render/picture_area.h"

#include <QFile>
#include <QGuiApplication>
#include <QImageIOPlugin>
#include <QPainter>
#include <QScopedValueRollback>

namespace tw::formats {
namespace {

/// Commands that make no picture run without fonts.
bool lacksFontsFor(const Level& level) {
    bool hasText = level.game != nullptr;
    forEachLayer(level.layers, [&hasText](const Layer& layer) {
        for (const Object& object : layer.objects)
            hasText |= object.shape == Shape::Text;
    });
    return hasText && !qobject_cast<QGuiApplication*>(QCoreApplication::instance());
}

class MapImageHandler : public QImageIOHandler {
public:
    bool canRead() const override { return true; }
    bool supportsOption(ImageOption option) const override { return option == Size; }

    QVariant option(ImageOption /*option*/) const override {
        QSize size;
        withMap([&size](const Level& map) { size = sheetArea(map).size().toSize(); });
        return size;
    }

    bool read(QImage* image) override {
        bool isWhole = false;
        withMap([&](const Level& map) {
            const QRectF area = sheetArea(map);
            if (lacksFontsFor(map) || !allocateImage(area.size().toSize(), QImage::Format_ARGB32_Premultiplied, image))
                return;
            image->fill(map.background.isValid() ? map.background : QColor(Qt::transparent));
            QPainter painter(image);
            painter.translate(-area.topLeft());
            ImageStore images;
            LevelPainter levelPainter(images);
            levelPainter.paint(painter, map, area, {.backdrop = false});
            isWhole = levelPainter.missing().isEmpty();
        });
        return isWhole;
    }

private:
    /// Does nothing for a map that cannot be read, or that is part of its own picture.
    void withMap(const std::function<void(const Level&)>& use) const {
        constexpr qsizetype longestChain = 4;
        // The way here leads through Qt's reader, which passes nothing along.
        thread_local QStringList chain;
        const auto* file = qobject_cast<const QFile*>(device());
        if (!file || chain.size() >= longestChain || chain.contains(realPathOf(file->fileName())))
            return;
        const QScopedValueRollback deeper(chain, chain + QStringList{realPathOf(file->fileName())});
        try {
            use(readLevel(file->fileName(), GameCatalog()).level);
        } catch (const FileError&) {
            return; // The caller names the file as an image that cannot be read.
        }
    }
};

} // namespace

class MapImagePlugin : public QImageIOPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QImageIOHandlerFactoryInterface_iid FILE "map_image_plugin.json")

public:
    /// With no device it answers no, which keeps maps out of the lists of image formats.
    Capabilities capabilities(QIODevice* device, const QByteArray& format) const override {
        const bool isMap = format == "tmx" || format == "tmj" || format == "json";
        return device && isMap ? CanRead : Capabilities();
    }

    QImageIOHandler* create(QIODevice* device, const QByteArray& /*format*/) const override {
        auto* handler = new MapImageHandler;
        handler->setDevice(device);
        return handler;
    }
};

} // namespace tw::formats

#include "map_image_plugin.moc"
