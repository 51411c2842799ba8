#include "model/formats/level_io.h"
#include "model/render/picture.h"
#include "model/render/png_writer.h"
#include "tests/bench/large_map.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>
#include <QFile>
#include <QTemporaryDir>

using namespace tw;
using namespace tw::test;

// A whole export on one core, from a map's file to a PNG file, with our writer and with Qt's. Ours stays for as long
// as it makes that twice as fast.
class PngBench : public QObject {
    Q_OBJECT

private slots:
    void wholeExport() {
        constexpr int side = 256;
        const QTemporaryDir folder;
        const Level map = largeMap(folder.filePath("tiles.png"), side, 0);
        writeLevel(map, folder.filePath("a.tmx"), TmxFormat);
        const auto time = [&](const char* writer, const std::function<void(const QImage&, QFile&)>& write) {
            QElapsedTimer clock;
            clock.start();
            ImageStore images;
            const Level level = readLevel(folder.filePath("a.tmx"), GameCatalog()).level;
            QFile file(folder.filePath("a.png"));
            QVERIFY(file.open(QIODevice::WriteOnly));
            write(thumbnail(level, images, level.geometry.cellSize * side), file);
            qInfo("%-16s %5lld ms %7lld kB", writer, clock.elapsed(), file.size() / 1000);
        };
        time("ours", [](const QImage& picture, QFile& file) {
            PngWriter png(picture.size());
            png.put(0, picture);
            png.write(file);
        });
        time("Qt's", [](const QImage& picture, QFile& file) { picture.save(&file, "png"); });
        constexpr int quickest = 85; // The quality for zlib's level 1.
        time("Qt's, quickest", [](const QImage& picture, QFile& file) { picture.save(&file, "png", quickest); });
    }
};

TW_SUITE(PngBench)
#include "png_bench.moc"
