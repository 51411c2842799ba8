#pragma once

#include "model/formats/level_io.h"

namespace tw {

inline const QString EmptyMeaning = QStringLiteral("empty");

/// From "1=brick,2=steel". Nothing if it is not of that form.
std::optional<Legend> parseLegend(const QString& text);

namespace formats {

/// What the codes of a plain grid mean in one game: the user's legend, and the game's own codes for the rest.
class CodeBook {
    Q_DECLARE_TR_FUNCTIONS(CodeBook)

public:
    /// With `inSymbols`, tiles go by their characters and not their numbers. Throws a FileError about `path` if the
    /// legend names something that the game does not have.
    CodeBook(const GameDefinition& game, const Legend& legend, bool inSymbols, const QString& path);

    /// The id of a tile or a thing, or EmptyMeaning; nothing for an unknown code.
    QString meaningOf(const QString& code) const;
    bool isInLegend(const QString& code) const { return m_given.contains(code); }
    /// Null where there is none.
    QString codeOf(const QString& meaning) const;
    /// The code of each tile, and of the empty cell.
    Legend tileCodes() const;

private:
    const GameDefinition& m_game;
    Legend m_given;
    std::vector<std::pair<QString, QString>> m_entries; ///< Code and meaning, the preferred ones first.
};

} // namespace formats
} // namespace tw
