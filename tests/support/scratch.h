#pragma once

#include "model/formats/level_io.h"

#include <QTemporaryDir>

namespace tw::test {

/// A temporary folder of files to read and write. Tests spell JSON and XML with single quotes, which both readers take.
class Scratch {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Gives the path.
    QString put(const QString& name, const QByteArray& bytes) const;
    QString putImage(const QString& name, QSize size) const;
    QByteArray bytes(const QString& name) const;
    /// Of all files below `folder`, hidden ones too, sorted.
    QStringList names(const QString& folder = {}) const;

    Level read(const QString& name, const ReadOptions& options = {}) const;
    Level read(const QString& name, const QByteArray& bytes, const ReadOptions& options = {}) const;
    /// In the format of the name's ending.
    Written write(const Level& level, const QString& name, const WriteOptions& options = {}) const;
    Level through(const Level& level, const QString& name) const;
    /// The error that reading gives, without the folder. Empty if there is none.
    QString faultOf(const QString& name, const QByteArray& bytes, const ReadOptions& options = {}) const;

    GameCatalog games;

private:
    QTemporaryDir m_folder;
};

/// A TMX map of 2 x 2 cells around `content`.
QByteArray tmxWith(const QByteArray& content, const QByteArray& attributes = {});
/// The first tile layer's rows, with each cell as a number or a game's symbol, and "/" between rows.
QString rowsOf(const Level& level);
const Object& firstObjectOf(const Level& level);
/// Each line of their diff.
QStringList differencesOf(const Level& before, const Level& after);

/// A plain map with some of all that Tiled has. Its paths lead into `scratch`.
Level randomMap(uint32_t seed, const Scratch& scratch);
/// With random tiles, things, marks and odd values.
Level randomGameLevel(uint32_t seed, const std::shared_ptr<const GameDefinition>& game);

} // namespace tw::test
