#pragma once

#include "model/formats/grid/grid_formats.h"
#include "model/formats/jobs.h"
#include "model/formats/syntax/tree.h"

#include <unordered_map>

namespace tw::formats {

/// The codes of a plain grid as they stand in its file, before they mean anything.
class CodeGrid {
    Q_DECLARE_TR_FUNCTIONS(CodeGrid)

public:
    struct Code {
        QString text; ///< A number is in its plainest spelling: 2 for 02 and 2.0.
        qint64 count = 0;
        size_t offset = 0;     ///< Of the first row that has it.
        bool isSpelled = true; ///< Not so for the blank code where only empty rows have it.
    };

    explicit CodeGrid(const Source& source) : m_source(&source) {}

    /// Fails unless the row is as long as the first, or has no codes: then its cells are blank. `offset` is its place
    /// in the source.
    void addRow(std::span<const std::string_view> codes, size_t offset);

    const Source& source() const { return *m_source; }
    QSize size() const { return m_size; }
    const std::vector<Code>& codes() const { return m_codes; }
    /// Indices into codes().
    std::span<const uint32_t> row(int y) const {
        return std::span(m_cells).subspan(size_t(y) * size_t(m_size.width()), size_t(m_size.width()));
    }

private:
    void addEmptyRow(size_t offset);
    void growByRow(int width, size_t offset);
    uint32_t indexOf(std::string_view code, size_t offset);

    const Source* m_source;
    QSize m_size{0, 0};
    std::vector<uint32_t> m_cells;
    std::vector<Code> m_codes;
    std::unordered_map<std::string, uint32_t> m_bySpelling;
    QHash<QString, uint32_t> m_byText;
};

/// One code for each character of UTF-8 text.
void splitCharacters(std::string_view text, std::vector<std::string_view>& codes);

/// What a grid's file says besides its codes.
struct GridContext {
    Format format = GridFormat;
    /// One code is a square of the game's brush, as in a game's own source, not a single cell.
    bool isInTiles = false;
    std::shared_ptr<const GameDefinition> game;
    /// A record with the further keys of the format `grid`.
    Node extras;
};

/// A level of the game that the file or the user names, or else a plain map that keeps the codes.
LoadedLevel levelOfGrid(const CodeGrid& grid, const GridContext& context, const ReadJob& job);
/// Spells out the rest from the game. A level in which no enemy could arrive gets no waves, and so is a sandbox.
void completeGridLevel(Level& level);

bool looksLikeScript(const Source& source);
bool isTokenStage(Node root);
/// Whether a grid has as many codes as a stage has cells.
bool hasStageSize(const CodeGrid& grid);
/// The 26 x 26 characters of a stage, whose base is implied.
bool isCharacterStage(const CodeGrid& grid, const ReadJob& job);
LoadedLevel readCharacterStage(const CodeGrid& grid, const ReadJob& job);

/// A property of the tileset of a grid that has no game: how its file spells an empty cell.
inline const QString EmptyCodeKey = QStringLiteral("tilewright.emptyCode");

} // namespace tw::formats
