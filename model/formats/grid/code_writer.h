#pragma once

#include "model/formats/grid/code_book.h"
#include "model/formats/grid/grid_formats.h"
#include "model/formats/jobs.h"
#include "model/formats/syntax/emitter.h"

namespace tw::formats {

/// Spells one tile layer of a level as codes, and tells the job what else the format leaves out.
class CodeWriter {
    Q_DECLARE_TR_FUNCTIONS(CodeWriter)

public:
    /// `layer` is by default the game's terrain, or the lowest tile layer.
    CodeWriter(const Level& level, Format format, WriteJob& job, const Layer* layer = nullptr);

    int rows() const { return m_area.height(); }
    /// Whether every code is one character, so that a row needs no separators.
    bool isOneCharacterEach() const;
    const QStringList& codes() const { return m_codes; }
    /// Zero for no separator.
    void writeRow(Output& out, int row, char separator);
    /// Such as "0 empty, 2 brick", for a comment.
    QString legendText() const;
    /// The further keys of the format `grid`: game, legend, settings, objects and tables.
    void writeExtras(BraceEmitter& out) const;

    /// The other tile layers that hold something.
    std::vector<const Layer*> otherLayers() const;
    void reportLosses(std::span<const Layer* const> unwritten);

private:
    bool holdsGameData() const { return m_level.game && (m_format == GridFormat || m_format == CsvFormat); }
    void spellGameTiles();
    void spellImportedCodes();
    void sampleTiles();
    void stampThings();
    void addSpelling(const QString& code);
    void reportGameLosses();

    const Level& m_level;
    Format m_format;
    WriteJob& m_job;
    const Layer* m_layer;
    std::optional<CodeBook> m_book;
    TileGrid m_cells; ///< One for each code.
    QRect m_area;
    int m_step = 1;
    std::vector<std::string> m_spellings; ///< By a cell's number. With none, the numbers themselves are the codes.
    QStringList m_codes;
    bool m_countsFromZero = false;
    QSet<ObjectId> m_stamped;
    Value::List m_covered; ///< The tiles that the codes of things hide.
    std::vector<Cell> m_row;
};

} // namespace tw::formats
