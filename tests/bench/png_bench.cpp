#include "model/formats/level_io.h"
#include "model/render/picture.h"
#include "model/render/png_writer.h"
#include "tests/bench/large_map.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <ctime>

using namespace tw;
using namespace tw::test;

// A whole export in processor time, from a map's file to a PNG file, with our writer and with Qt's. Ours stays for as
// long as it makes that twice as fast.
class PngBench : public QObject {
    Q_OBJECT

    /// Gives each pixel one of four shades of its colour, as drawn art has.
    static void addTexture(const QString& path) {
        QImage sheet = QImage(path).convertToFormat(QImage::Format_ARGB32);
        QRandomGenerator random(1);
        for (int y = 0; y < sheet.height(); ++y)
            for (int x = 0; x < sheet.width(); ++x)
                sheet.setPixelColor(x, y, sheet.pixelColor(x, y).darker(100 + 15 * random.bounded(4)));
        sheet.save(path);
    }

private slots:
    void wholeExport_data() {
        QTest::addColumn<bool>("isTextured");
        QTest::newRow("textured art") << true;
        QTest::newRow("flat colour") << false;
    }

    void wholeExport() {
        QFETCH(bool, isTextured);
        constexpr int side = 256;
        const QTemporaryDir folder;
        const Level map = largeMap(folder.filePath("tiles.png"), side, 0);
        if (isTextured)
            addTexture(folder.filePath("tiles.png"));
        writeLevel(map, folder.filePath("a.tmx"), TmxFormat);
        const auto time = [&](const char* writer, const std::function<void(const QImage&, QFile&)>& write) {
            const std::clock_t start = std::clock();
            ImageStore images;
            const Level level = readLevel(folder.filePath("a.tmx"), GameCatalog()).level;
            QFile file(folder.filePath("a.png"));
            QVERIFY(file.open(QIODevice::WriteOnly));
            write(thumbnail(level, images, level.geometry.cellSize * side), file);
            qInfo("%-16s %5ld ms %7lld kB", writer, (std::clock() - start) * 1000 / CLOCKS_PER_SEC, file.size() / 1000);
        };
        time("ours", [](const QImage& picture, QFile& file) {
            PngWriter png(picture.size());
            constexpr int band = 512;
            for (int top = 0; top < picture.height(); top += band)
                png.put(top, picture.copy(0, top, picture.width(), band));
            png.write(file);
        });
        time("Qt's", [](const QImage& picture, QFile& file) { picture.save(&file, "png"); });
        constexpr int quickest = 85; // The quality for zlib's level 1.
        time("Qt's, quickest", [](const QImage& picture, QFile& file) { picture.save(&file, "png", quickest); });
    }
};

TW_SUITE(PngBench)
#include "png_bench.moc"
