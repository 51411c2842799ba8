#include "model/level/game_catalog.h"

#include "model/level/file_error.h"
#include "model/level/game_reader.h"

#include <QDir>

namespace tw {

std::shared_ptr<const GameDefinition> GameCatalog::find(const QString& id, const QString& folder) const {
    // Built-in ids come first, so that some other program's game.json never gets in the way of their levels.
    if (builtInIds().contains(id))
        return load(builtInPath(id));
    if (folder.isEmpty())
        return nullptr;
    for (QString place = QDir(folder).absolutePath();; place = QFileInfo(place).path()) {
        const QString path = QDir(place).filePath("game.json");
        if (QFileInfo::exists(path))
            if (auto game = load(path); game->id == id)
                return game;
        if (place == QFileInfo(place).path())
            return nullptr;
    }
}

std::shared_ptr<const GameDefinition> GameCatalog::load(const QString& path) const {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const std::scoped_lock lock(m_mutex);
    std::shared_ptr<const GameDefinition>& game = m_byPath[absolute];
    if (!game || game->modified != modificationTimeOf(absolute))
        game = readGameDefinition(absolute);
    return game;
}

void GameCatalog::forgetWords() {
    const std::scoped_lock lock(m_mutex);
    m_byPath.clear();
}

std::shared_ptr<const GameDefinition>
GameCatalog::retranslated(const std::shared_ptr<const GameDefinition>& game) const {
    try {
        const auto fresh = load(game->path);
        return fresh->modified == game->modified ? fresh : game;
    } catch (const FileError&) {
        return game;
    }
}

std::vector<std::shared_ptr<const GameDefinition>> GameCatalog::builtIn() const {
    std::vector<std::shared_ptr<const GameDefinition>> games;
    for (const QString& id : builtInIds())
        games.push_back(find(id));
    return games;
}

QStringList GameCatalog::builtInIds() {
    return QDir(":/games").entryList(QDir::Dirs, QDir::Name);
}

} // namespace tw
