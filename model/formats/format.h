#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <optional>
#include <vector>

namespace tw {

enum class Format { Level, Tmx, Tmj, Ldtk, Ogmo, Lua, Csv, Text, Js, Grid, Stage, Png, Svg };

struct FormatInfo {
    Q_DECLARE_TR_FUNCTIONS(FormatInfo)

public:
    Format format;
    QString id; ///< As `--to` takes it.
    QString label;
    QStringList endings; ///< With their dots. New files get the first.
    bool canRead = true;
    bool canWrite = true;
    bool holdsMany = false; ///< One file can hold several levels.

    /// For a file dialog, such as "Tiled map (*.tmx)".
    QString nameFilter() const;
};

/// In the order of Format.
std::vector<FormatInfo> allFormats();
FormatInfo infoOf(Format format);
std::optional<Format> formatWithId(const QString& id);
/// The format that writing to this name means. Reading goes by content where an ending has several.
std::optional<Format> formatOfFileName(const QString& path);
/// The file's name with no folder and no ending of a format: "cave" for "maps/cave.level.json".
QString stemOf(const QString& path);
/// For an Open dialog: all that can be read, and then each format.
QStringList readableNameFilters();

} // namespace tw
