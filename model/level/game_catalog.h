#pragma once

#include "model/level/game_definition.h"

#include <mutex>

namespace tw {

/// Finds game definitions, and reads each file once for as long as it does not change. Safe to share between threads.
class GameCatalog {
public:
    /// The built-in game `id`, or else the nearest `game.json` of that id in `folder` or above it.
    /// Null when there is none. Throws a FileError for a faulty definition.
    std::shared_ptr<const GameDefinition> find(const QString& id, const QString& folder = {}) const;
    std::shared_ptr<const GameDefinition> load(const QString& path) const;
    std::vector<std::shared_ptr<const GameDefinition>> builtIn() const;
    static QStringList builtInIds();
    static QString builtInPath(const QString& id) { return ":/games/" + id + "/game.json"; }

    /// After a change of language: each file is read again when it is next asked for.
    void forgetWords();
    /// `game` in the present language; or as it is, where its file has changed since it was read.
    std::shared_ptr<const GameDefinition> retranslated(const std::shared_ptr<const GameDefinition>& game) const;

private:
    mutable std::mutex m_mutex;
    mutable QHash<QString, std::shared_ptr<const GameDefinition>> m_byPath;
};

} // namespace tw
