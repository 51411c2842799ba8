#pragma once

#include "model/formats/batch/conversion.h"

namespace tw {

/// Converts what has changed since it last looked: inputs, new files in input folders, and the tilesets, templates and
/// projects that they read. It compares times and sizes, which works on every file system and for every way of saving.
class ConversionWatch {
public:
    ConversionWatch(ConversionRequest request, const GameCatalog& games)
        : m_request(std::move(request)), m_games(games) {}

    /// The first call converts everything. Throws a ConversionError as planConversion does.
    std::vector<ConversionResult> convertChanged(const ConversionProgress& progress = {});

private:
    using Stamps = std::map<QString, std::pair<qint64, qint64>>;

    ConversionRequest m_request;
    const GameCatalog& m_games;
    QHash<QString, Stamps> m_readFor; ///< By a task's first input.
};

} // namespace tw
