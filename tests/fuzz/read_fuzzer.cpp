#include "model/formats/art/aseprite.h"
#include "model/formats/grid/grid_formats.h"
#include "model/formats/ldtk/ldtk_io.h"

#include <QTemporaryDir>

using namespace tw;

namespace {

/// Whatever was read must come back from the level file, and must go through the other writers.
void checkWriters(const Level& level, const GameCatalog& games) {
    const QRect cells = level.usedCells() | QRect({0, 0}, level.geometry.size);
    if (std::max(cells.width(), cells.height()) > 200)
        return;
    const QByteArray bytes = levelBytes(level);
    try {
        if (levelFromBytes(bytes, games).layers.size() != level.layers.size())
            qFatal("The level file lost a layer.");
    } catch (const FileError& error) {
        qFatal("We cannot read what we wrote: %s", error.what());
    }
    canSaveAs(level, TmxFormat);
    const WriteOptions options;
    formats::WriteJob trial{.options = options};
    formats::writeLdtk({&level, 1}, trial);
    CsvFormat.write({&level, 1}, trial);
    JsFormat.write({&level, 1}, trial);
}

} // namespace

/// libFuzzer's entry: gives the bytes to each parser that could be meant. docs/convert.md says how to run it.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    static const QTemporaryDir folder;
    static const GameCatalog games;
    const QByteArray bytes(reinterpret_cast<const char*>(data), qsizetype(size));
    formats::firstFrameOfAseprite(bytes);
    const bool isMarkup = bytes.startsWith('<') || bytes.startsWith('{');
    for (const QString& name : isMarkup ? QStringList{"a.json"} : QStringList{"a.js", "a.csv", "a.txt"}) {
        try {
            const ReadOptions options{.game = size % 2 == 0 ? games.find("tanks") : nullptr};
            checkWriters(readLevels(bytes, folder.filePath("empty/too/" + name), games, options).front().level, games);
        } catch (const FileError&) { // The right answer to most inputs.
        }
    }
    return 0;
}

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t room);

/// Half of all changes put an extreme number in the place of an ordinary one, which changing bytes hardly ever does.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
    static constexpr std::array extremes{"0",          "-1",         "1",         "4096",       "65536",
                                         "1048576",    "16777216",   "268435455", "1073741823", "-1073741823",
                                         "2000000001", "4294967295", "1e300",     "-1e300",     "1e-300"};
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    std::string text(data, data + size);
    const auto first = std::find_if(text.begin() + ptrdiff_t(seed / 64 % (size + 1)), text.end(), isDigit);
    if (seed % 2 == 0 || first == text.end() || size + 16 > room)
        return LLVMFuzzerMutate(data, size, room);
    text.replace(first, std::find_if_not(first, text.end(), isDigit), extremes[seed / 2 % extremes.size()]);
    std::ranges::copy(text, data);
    return text.size();
}
