#include "model/formats/tiled/linked_files.h"

#include "model/formats/tiled/tiled_reader.h"
#include "model/level/file_error.h"

#include <QScopedValueRollback>

namespace tw {

using namespace formats;

template <typename T, typename Read>
std::shared_ptr<const T> LinkedFiles::find(QHash<QString, Entry<T>>& entries, const QString& path,
                                           QStringList& warnings, const T& missing, Read read) {
    constexpr int longestChain = 8;
    const std::scoped_lock lock(m_mutex);
    if (!entries.contains(path)) {
        Entry<T> entry{std::make_shared<const T>(missing), {}};
        entries.insert(path, entry); // What a file finds if it leads back to itself.
        const QScopedValueRollback deeper(m_depth, m_depth + 1);
        try {
            if (m_depth > longestChain)
                throw FileError(path, tr("too many files lead to this one"));
            const Tree tree{Source(path)};
            TiledReader reader(Folder::of(path), *this, entry.warnings);
            entry.content = std::make_shared<const T>(read(reader, tree.root()));
        } catch (const FileError& error) {
            entry.warnings = {tr("%1 (the link to it is kept)").arg(error.text())};
        }
        entries.insert(path, entry);
    }
    const Entry<T>& entry = entries[path];
    warnings += entry.warnings;
    return entry.content;
}

std::shared_ptr<const Tileset> LinkedFiles::tileset(const QString& path, QStringList& warnings) {
    return find(m_tilesets, path, warnings, Tileset{.origin = Tileset::Origin::Missing, .source = path},
                [&path](TiledReader& reader, Node root) { return reader.readTilesetFile(root, path); });
}

std::shared_ptr<const ObjectTemplate> LinkedFiles::objectTemplate(const QString& path, QStringList& warnings) {
    return find(m_templates, path, warnings, ObjectTemplate{.source = path, .missing = true},
                [&path](TiledReader& reader, Node root) { return reader.readTemplateFile(root, path); });
}

void LinkedFiles::offer(const std::shared_ptr<const Tileset>& tileset) {
    const std::scoped_lock lock(m_mutex);
    m_tilesets.insert(tileset->source, {tileset, {}});
}

void LinkedFiles::offer(const std::shared_ptr<const ObjectTemplate>& source) {
    const std::scoped_lock lock(m_mutex);
    m_templates.insert(source->source, {source, {}});
}

} // namespace tw
