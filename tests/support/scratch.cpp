#include "tests/support/scratch.h"

#include "model/analysis/diff.h"

#include "model/exports/all_formats.h"
#include <QDirIterator>

namespace tw::test {

QString Scratch::put(const QString& name, const QByteArray& bytes) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw FileError(path(name), file.errorString());
    return path(name);
}

QString Scratch::putImage(const QString& name, QSize size) const {
    QImage image(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            image.setPixel(x, y, qRgb(x / 16 * 40, y / 16 * 40, 200));
    image.save(put(name, {}));
    return path(name);
}

QByteArray Scratch::bytes(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QStringList Scratch::names(const QString& folder) const {
    QStringList found;
    for (QDirIterator walk(path(folder), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); walk.hasNext();)
        found.append(QDir(path(folder)).relativeFilePath(walk.next()));
    found.sort();
    return found;
}

Level Scratch::read(const QString& name, const ReadOptions& options) const {
    return readLevel(path(name), games, options).level;
}

Level Scratch::read(const QString& name, const QByteArray& bytes, const ReadOptions& options) const {
    put(name, bytes);
    return read(name, options);
}

Written Scratch::write(const Level& level, const QString& name, const WriteOptions& options) const {
    WriteOptions quick = options;
    quick.files.durable = false;
    return writeLevel(level, path(name), formatOfFileName(name, allFormats()).value_or(LevelFormat), quick);
}

Level Scratch::through(const Level& level, const QString& name) const {
    write(level, name);
    return read(name);
}

QString Scratch::faultOf(const QString& name, const QByteArray& bytes, const ReadOptions& options) const {
    try {
        read(name, bytes, options);
    } catch (const FileError& error) {
        return error.text().remove(QDir::toNativeSeparators(m_folder.path() + '/'));
    }
    return {};
}

QByteArray tmxWith(const QByteArray& content, const QByteArray& attributes) {
    return "<?xml version='1.0'?>\n<map width='2' height='2' tilewidth='16' tileheight='16' " + attributes + ">\n" +
           content + "\n</map>\n";
}

QString rowsOf(const Level& level) {
    const Layer& layer = *std::ranges::find(level.layers, LayerKind::Tiles, &Layer::kind);
    QStringList rows;
    for (int y = 0; y < level.geometry.size.height(); ++y) {
        QStringList row;
        for (int x = 0; x < level.geometry.size.width(); ++x) {
            const Cell cell = layer.cells.at({x, y});
            row.append(!level.game      ? QString::number(cell.bits)
                       : cell.isEmpty() ? QString(".")
                                        : level.game->tileOf(cell)->symbol);
        }
        rows.append(row.join(level.game ? "" : " "));
    }
    return rows.join('/');
}

const Object& firstObjectOf(const Level& level) {
    return *std::ranges::find(level.layers, LayerKind::Objects, &Layer::kind)->objects.begin();
}

QStringList differencesOf(const Level& before, const Level& after) {
    QStringList lines;
    for (const Difference& difference : compareLevels(before, after).differences)
        lines.append(difference.text());
    return lines;
}

} // namespace tw::test
