#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <optional>
#include <span>
#include <vector>

namespace tw {

class Original;
struct Level;
struct LoadedLevel;

namespace formats {
class Node;
class Source;
struct ReadJob;
struct Spelling;
struct WriteJob;
} // namespace formats

/// All that is known of one format. Each is a constant in its format's folder, and lacks the functions for what it
/// cannot do.
struct FormatInfo {
    Q_DECLARE_TR_FUNCTIONS(FormatInfo)

public:
    QString id; ///< As `--to` takes it.
    QString (*label)();
    QStringList endings; ///< With their dots. New files get the first.

    /// A reader gives no level for a file in another format. A file that no `readText` takes is parsed as XML or JSON.
    std::vector<LoadedLevel> (*readText)(const formats::Source&, const formats::ReadJob&) = nullptr;
    std::vector<LoadedLevel> (*readTree)(formats::Node root, const formats::ReadJob&) = nullptr;
    /// It is given one level, unless the format holds many.
    void (*write)(std::span<const Level>, formats::WriteJob&) = nullptr;
    /// Changes in the original only what differs from the level.
    formats::Spelling (*rewrite)(const Level&, const Original&, formats::WriteJob&) = nullptr;
    /// Whether Save can put the level into it with nothing lost.
    bool (*holdsWhole)(const Level&) = nullptr;

    bool holdsMany = false;     ///< One file can hold several levels.
    bool isSparse = false;      ///< Empty parts of a map take no room.
    bool encodesCells = false;  ///< It has a choice of CellEncoding.
    bool linksTilesets = false; ///< A tileset can be embedded or stay in its own file.
    bool isPicture = false;

    /// A copy would be taken for another format.
    struct NoCopy {
        NoCopy() = default;
        Q_DISABLE_COPY_MOVE(NoCopy)
    } noCopy;

    bool canRead() const { return readText || readTree; }
    bool canWrite() const { return write != nullptr; }
    /// For a file dialog, such as "Tiled map (*.tmx)".
    QString nameFilter() const;
};

/// Refers to one of those constants.
class Format {
public:
    Format(const FormatInfo& info) : m_info(&info) {}

    const FormatInfo* operator->() const { return m_info; }
    bool operator==(const Format&) const = default;

private:
    const FormatInfo* m_info;
};

// Those that the editor saves in.
extern const FormatInfo LevelFormat;
extern const FormatInfo TmxFormat;
extern const FormatInfo TmjFormat;
extern const FormatInfo LdtkFormat;

using Formats = std::span<const Format>;

/// Without the pictures, which `allFormats` adds.
Formats levelFormats();
std::optional<Format> formatWithId(const QString& id, Formats among = levelFormats());
/// The format that writing to this name means. Reading goes by content where an ending has several.
std::optional<Format> formatOfFileName(const QString& path, Formats among = levelFormats());
/// The file's name with no folder and no ending of a format: "cave" for "maps/cave.level.json".
QString stemOf(const QString& path);
/// For an Open dialog: all that can be read, and then each format.
QStringList readableNameFilters();

} // namespace tw
