#include "model/formats/grid/code_book.h"

#include <QRegularExpression>

namespace tw {

std::optional<Legend> parseLegend(const QString& text) {
    // A code may itself be a comma, an equals sign or a space.
    static const QRegularExpression entry(R"(\G(?:\s*([^=,;\s]+|\S)\s*|(\s))[=:]\s*([^=,;]*[^=,;\s])\s*(?:[,;]|$))");
    Legend legend;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : entry.globalMatch(text)) {
        if (!legend.emplace(match.captured(1) + match.captured(2), match.captured(3)).second)
            return std::nullopt;
        end = match.capturedEnd();
    }
    return end == text.size() && !legend.empty() ? std::optional(legend) : std::nullopt;
}

namespace formats {

CodeBook::CodeBook(const GameDefinition& game, const Legend& legend, bool inSymbols, const QString& path)
    : m_game(game) {
    QStringList names{EmptyMeaning};
    for (const TileType& tile : game.tiles)
        names.append(tile.id);
    for (const ThingType& thing : game.things)
        names.append(thing.id);
    QSet<QString> renumbered;
    for (const auto& [code, given] : legend) {
        const auto isMeant = [&given = given](const QString& name) {
            return name.compare(given, Qt::CaseInsensitive) == 0;
        };
        const auto name = std::ranges::find_if(std::as_const(names), isMeant);
        if (name == names.cend())
            throw FileError(path, tr("the legend says “%1”, which the game %2 does not have; it has %3")
                                      .arg(given, game.id, names.join(", ")));
        m_given.emplace(code, *name);
        m_entries.emplace_back(code, *name);
        renumbered.insert(*name);
    }
    // What the legend gives a code no longer answers to the game's own, which in that file means something else.
    const auto add = [&](const QString& code, const QString& meaning) {
        if (!m_given.contains(code) && (meaning == EmptyMeaning || !renumbered.contains(meaning)))
            m_entries.emplace_back(code, meaning);
    };
    for (const bool symbols : {inSymbols, !inSymbols}) {
        add(symbols ? "." : "0", EmptyMeaning);
        for (const TileType& tile : game.tiles)
            add(symbols ? QString(tile.symbol) : QString::number(tile.code), tile.id);
    }
    for (const ThingType& thing : game.things)
        if (thing.code)
            add(QString::number(*thing.code), thing.id);
    for (const char* blank : {"", " ", "-1"})
        add(blank, EmptyMeaning);
}

QString CodeBook::meaningOf(const QString& code) const {
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive})
        for (const auto& [known, meaning] : m_entries)
            if (known.compare(code, sensitivity) == 0)
                return meaning;
    for (const QString& name : {code, code.toLower()})
        if (findById(m_game.tiles, name) || findById(m_game.things, name) || name == EmptyMeaning)
            return name;
    return {};
}

QString CodeBook::codeOf(const QString& meaning) const {
    const auto found = std::ranges::find(m_entries, meaning, &std::pair<QString, QString>::second);
    return found == m_entries.end() ? QString() : found->first;
}

Legend CodeBook::tileCodes() const {
    Legend codes{{codeOf(EmptyMeaning), EmptyMeaning}};
    for (const TileType& tile : m_game.tiles)
        if (const QString code = codeOf(tile.id); !code.isNull())
            codes.emplace(code, tile.id);
    return codes;
}

} // namespace formats
} // namespace tw
