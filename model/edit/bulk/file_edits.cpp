#include "model/edit/bulk/file_edits.h"

#include "model/edit/bulk/edit_refused.h"
#include "model/exports/batch/natural_order.h"
#include "model/formats/save.h"
#include "model/formats/tiled/linked_files.h"
#include "model/level/parallel.h"

#include <QDir>
#include <QDirIterator>

#include <set>

namespace tw {
namespace {

struct Input {
    QString path;
    /// In a folder, where a file of another kind is passed over.
    bool wasFound = false;
};

std::vector<Input> inputsOf(const QStringList& paths) {
    const QStringList patterns{"*.tmx", "*.tmj", "*.tsx", "*.tsj", "*.tx", "*.tj", "*.json", "*.xml"};
    std::vector<Input> inputs;
    QSet<QString> seen;
    const auto add = [&](const QString& path, bool wasFound) {
        const QString real = formats::realPathOf(path);
        if (!seen.contains(real))
            inputs.push_back({path, wasFound});
        seen.insert(real);
    };
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            add(path, false);
            continue;
        }
        QStringList found;
        for (QDirIterator walk(path, patterns, QDir::Files, QDirIterator::Subdirectories); walk.hasNext();)
            found.append(QDir::cleanPath(walk.next()));
        std::ranges::sort(found, isNaturallyBefore);
        for (const QString& file : std::as_const(found))
            add(file, true);
    }
    return inputs;
}

class FileEditor {
    Q_DECLARE_TR_FUNCTIONS(FileEditor)

public:
    FileEditor(const FileEditRequest& request, const GameCatalog& games)
        : m_request(request), m_games(games), m_inputs(inputsOf(request.inputs)),
          m_save({.cancelled = request.cancelled}, Save::Originals::Drop), m_isAssigned(request.values.size()) {}

    FileEditReport run(const FileEditProgress& progress) {
        std::vector<std::optional<EditCounts>> counts(m_inputs.size());
        size_t done = 0;
        forEachInParallel(m_inputs.size(), [&](size_t index) {
            if (m_request.cancelled && *m_request.cancelled)
                throw formats::Cancelled();
            counts[index] = editFile(m_inputs[index]);
            const std::scoped_lock lock(m_mutex);
            if (progress)
                progress(++done, m_inputs.size());
        });
        FileEditReport report;
        for (size_t index = 0; index < counts.size(); ++index) {
            report.filesRead += counts[index] ? 1 : 0;
            if (counts[index] && !counts[index]->isEmpty())
                report.changed.push_back({m_inputs[index].path, *counts[index]});
        }
        if (report.filesRead == 0)
            throw FileError(m_request.inputs.value(0), tr("holds no map, tileset or template"));
        report.warnings = linkedFilesLeftBehind();
        refuseUnknownNames();
        m_save.commit();
        return report;
    }

private:
    /// A name that nothing has is most likely mistyped.
    void refuseUnknownNames() const {
        const QString& place = m_request.inputs.first();
        for (const Rename& each : m_request.properties)
            if (each.from != each.to && !m_renamedProperties.contains(each.from))
                throw FileError(place, tr("nothing here has a property “%1”").arg(each.from));
        for (const Rename& each : m_request.classes)
            if (each.from != each.to && !m_renamedClasses.contains(each.from))
                throw FileError(place, tr("nothing here has the class “%1”").arg(each.from));
        for (const TileSwap& swap : m_request.tiles)
            if (!m_tilesetNames.contains(swap.from.tileset))
                throw FileError(place, noSuchTileset(swap.from.tileset));
        for (size_t index = 0; index < m_request.values.size(); ++index)
            if (!m_isAssigned[index])
                throw FileError(place, tr("no level here has “%1”").arg(m_request.values[index].key));
    }

    QString noSuchTileset(const QString& name) const {
        for (const QString& known : m_tilesetNames)
            if (known.compare(name, Qt::CaseInsensitive) == 0)
                return tr("no tileset here is named “%1”, but one is named “%2”").arg(name, known);
        return tr("no tileset here is named “%1”").arg(name);
    }

    void note(std::set<QString>& names, const QString& name) {
        const std::scoped_lock lock(m_mutex);
        names.insert(name);
    }

    void noteTilesets(const Tileset& tileset) { note(m_tilesetNames, tileset.name); }

    void noteTilesets(const ObjectTemplate& source) {
        if (source.tileset.tileset)
            noteTilesets(*source.tileset.tileset);
    }

    void noteTilesets(const Level& level) {
        for (const TilesetRef& used : level.tilesets)
            noteTilesets(*used.tileset);
    }

    /// Nothing for a file of another kind.
    std::optional<EditCounts> editFile(const Input& input) {
        const Original file = Original::read(input.path);
        QStringList warnings;
        try {
            switch (kindOfFile(file)) {
            case FileKind::Map: return editLevel(file, input);
            case FileKind::Tileset: return editLinked(*readTileset(file, m_linked, warnings), file);
            case FileKind::Template: return editLinked(*readTemplate(file, m_linked, warnings), file);
            case FileKind::Other: break;
            }
        } catch (const EditRefused& refusal) {
            throw FileError(input.path, QString::fromUtf8(refusal.what()));
        }
        if (!input.wasFound)
            throw FileError(input.path,
                            tr("only level files and Tiled's maps, tilesets and templates can be edited in place"));
        return std::nullopt;
    }

    template <typename Content>
    EditCounts rename(Content& content) {
        EditCounts counts;
        for (const Rename& each : m_request.properties) {
            const int count = renameProperty(content, each);
            if (count > 0)
                note(m_renamedProperties, each.from);
            counts.properties += count;
        }
        for (const Rename& each : m_request.classes) {
            const int count = renameClass(content, each);
            if (count > 0)
                note(m_renamedClasses, each.from);
            counts.classes += count;
        }
        return counts;
    }

    template <typename Content>
    EditCounts renameAndSwap(Content& content) {
        noteTilesets(content);
        EditCounts counts = rename(content);
        if constexpr (!std::is_same_v<Content, Tileset>)
            for (const TileSwap& swap : m_request.tiles)
                counts.tiles += swapTile(content, swap, [this](const QString& name) { return tilesetNamed(name); });
        return counts;
    }

    template <typename Content>
    EditCounts editLinked(Content content, const Original& file) {
        const EditCounts counts = renameAndSwap(content);
        if (!counts.isEmpty() && !m_request.isDryRun)
            m_save.add(content, file.path(), file);
        return counts;
    }

    EditCounts editLevel(const Original& file, const Input& input) {
        LoadedLevel loaded = readLevels(file.bytes(), file.path(), m_games, {.linked = &m_linked}).front();
        Level& level = loaded.level;
        noteLinkedFiles(level);
        EditCounts counts = renameAndSwap(level);
        for (size_t index = 0; index < m_request.values.size(); ++index) {
            const Assignment& assignment = m_request.values[index];
            const Level before = level;
            if (assign(level, assignment)) {
                const std::scoped_lock lock(m_mutex);
                m_isAssigned[index] = true;
                counts.values += level == before ? 0 : 1;
            } else if (!input.wasFound) {
                throw EditRefused(tr("it has no “%1”; %2").arg(assignment.key, keysInPlaceOf(level, assignment.key)));
            }
        }
        if (!counts.isEmpty() && !m_request.isDryRun)
            m_save.add(level, file.path(), loaded.format, file);
        return counts;
    }

    /// Among the inputs. Null unless just one has that name.
    std::shared_ptr<const Tileset> tilesetNamed(const QString& name) {
        std::call_once(m_tilesetsRead, [this] {
            QStringList warnings;
            for (const Input& input : m_inputs)
                if (const Original file = Original::read(input.path); kindOfFile(file) == FileKind::Tileset)
                    m_tilesets.push_back(readTileset(file, m_linked, warnings));
        });
        const auto isNamed = [&name](const auto& tileset) { return tileset->name == name; };
        return std::ranges::count_if(m_tilesets, isNamed) == 1 ? *std::ranges::find_if(m_tilesets, isNamed) : nullptr;
    }

    void noteLinkedFiles(const Level& level) {
        const std::scoped_lock lock(m_mutex);
        for (const TilesetRef& used : level.tilesets)
            if (used.tileset->origin == Tileset::Origin::External)
                m_linkedTilesets.emplace(used.tileset->source, used.tileset);
        forEachLayer(level.layers, [this](const Layer& layer) {
            for (const Object& object : layer.objects)
                if (object.source && !object.source->missing)
                    m_linkedTemplates.try_emplace(object.source->source, object.source);
        });
    }

    QStringList linkedFilesLeftBehind() {
        QSet<QString> inputs;
        for (const Input& input : m_inputs)
            inputs.insert(formats::realPathOf(input.path));
        QStringList warnings;
        const auto look = [&](const auto& files) {
            for (const auto& [path, content] : files)
                if (!inputs.contains(formats::realPathOf(path)) && wouldRename(*content))
                    warnings.append(
                        tr("%1 has the old name too, and is not among the inputs").arg(QDir::toNativeSeparators(path)));
        };
        look(m_linkedTilesets);
        look(m_linkedTemplates);
        return warnings;
    }

    template <typename Content>
    bool wouldRename(Content content) {
        try {
            return !rename(content).isEmpty();
        } catch (const EditRefused&) {
            return true;
        }
    }

    const FileEditRequest& m_request;
    const GameCatalog& m_games;
    const std::vector<Input> m_inputs;
    LinkedFiles m_linked;
    Save m_save;
    std::once_flag m_tilesetsRead;
    std::vector<std::shared_ptr<const Tileset>> m_tilesets;
    std::mutex m_mutex; ///< For all below.
    std::vector<bool> m_isAssigned;
    std::set<QString> m_renamedProperties;
    std::set<QString> m_renamedClasses;
    std::set<QString> m_tilesetNames;
    std::map<QString, std::shared_ptr<const Tileset>> m_linkedTilesets;
    std::map<QString, std::shared_ptr<const ObjectTemplate>> m_linkedTemplates;
};

} // namespace

FileEditReport editFiles(const FileEditRequest& request, const GameCatalog& games, const FileEditProgress& progress) {
    return FileEditor(request, games).run(progress);
}

} // namespace tw
