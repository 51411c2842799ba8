#include "model/formats/faithful/rewrite.h"
#include "model/formats/ldtk/ldtk_io.h"
#include "model/formats/ldtk/level_update.h"
#include "model/formats/ldtk/moved_links.h"

#include <QFileInfo>
#include <QUuid>

namespace tw::formats {
namespace {

Vocabulary ldtkVocabulary() {
    using enum Vocabulary::Naming;
    return {.identities = {{{"gridTiles"}, {"px"}, Place},
                           {{"entityInstances"}, {"iid"}, Id},
                           {{"fieldInstances"}, {"defUid"}, Place},
                           {{"layerInstances"}, {"layerDefUid"}, Place},
                           {{"levels"}, {"uid"}, Place},
                           {{"worlds"}, {"iid"}, Place},
                           {{"intGrid"}, {"coordId"}, Place},
                           {{"toc"}, {"identifier"}, Place},
                           {{"instances"}, {"entityIid"}, Place},
                           {{"instancesData"}, {"iids.entityIid"}, Place}}};
}

/// A project as it stands at some point of a save.
class ParsedProject {
public:
    explicit ParsedProject(const Original& project)
        : m_tree(Source(project.bytes(), project.path()), Tree::Syntax::Json), m_file(m_tree.root()) {}

    LdtkFile& file() { return m_file; }

    /// Null if the level is not one of its own. Before LDtk 1.0, only its name told.
    const LdtkFile::Entry* entryOf(const Level& level) const {
        const QString iid = level.properties[LdtkPrefix + "iid"].toText();
        const auto found = std::ranges::find_if(m_file.entries(), [&](const LdtkFile::Entry& entry) {
            return entry.listed["iid"].text() == iid &&
                   (!iid.isEmpty() || entry.listed["identifier"].text() == level.name);
        });
        return found == m_file.entries().end() || !isFromLdtk(level) ? nullptr : &*found;
    }

private:
    Tree m_tree;
    LdtkFile m_file;
};

class ProjectRewriter {
    Q_DECLARE_TR_FUNCTIONS(ProjectRewriter)

public:
    ProjectRewriter(const Original& project, WriteJob& job) : m_project(project), m_job(job) {}

    std::optional<Spelling> run(std::span<const Level> levels) {
        ParsedProject parsed(m_project);
        if (!std::ranges::all_of(levels, [&parsed](const Level& level) { return parsed.entryOf(level); }))
            return std::nullopt;
        for (const Level& level : levels)
            update(parsed.file(), *parsed.entryOf(level), level);

        // A save of a separate level file goes to its project, where that is.
        const QString target = isLevelFile(m_job.path) ? m_project.path() : m_job.path;
        const bool moves = realPathOf(target) != realPathOf(m_project.path());
        Spelling spelling;
        spelling.sharedFiles[target] = withMovedLinks(m_project, m_project.path(), target);
        for (const LdtkFile::Entry& entry : parsed.file().entries())
            if (!entry.file.isEmpty() && (moves || m_levelFiles.contains(entry.file)))
                spelling.sharedFiles[movedLevelFile(entry.file, m_project.path(), target)] =
                    withMovedLinks(levelFile(entry.file), m_project.path(), target);
        const auto own = std::ranges::find_if(spelling.sharedFiles, [this](const auto& file) {
            return realPathOf(file.first) == realPathOf(m_job.path);
        });
        if (own == spelling.sharedFiles.end())
            return std::nullopt;
        spelling.bytes = own->second;
        spelling.sharedFiles.erase(own);
        if (const QString& separate = parsed.entryOf(levels.front())->file;
            !separate.isEmpty() && !isLevelFile(m_job.path))
            spelling.levelFile = movedLevelFile(separate, m_project.path(), target);
        return spelling;
    }

    static bool isLevelFile(const QString& path) { return path.endsWith(u".ldtkl", Qt::CaseInsensitive); }

private:
    using Records = LevelUpdate::Records;

    Original& levelFile(const QString& path) {
        Original& file = m_levelFiles[path];
        if (file.isNull())
            file = Original::read(path);
        return file;
    }

    static Level read(LdtkFile& file, const LdtkFile::Entry& entry, Node content) {
        limits::CellBudget budget;
        return file.read(entry, content, budget).level;
    }

    /// The level in its place in the project, under the names that lead there.
    static Value inProject(const LdtkFile::Entry& entry, const Properties& level, const Value::List& contents) {
        Properties record{{"levels", Value::List{LdtkJson::onLines(level)}}};
        if (!entry.world["defs"])
            record = {{"worlds",
                       Value::List{LdtkJson::onLines(LdtkJson::filled({{"iid", entry.world["iid"].text()}}, record))}}};
        record.append("toc", contents);
        return LdtkJson::onLines(record);
    }

    static Properties withLayers(const Records& records) {
        return LdtkJson::filled(records.header, {{"layerInstances", records.layers}});
    }

    void update(LdtkFile& file, const LdtkFile::Entry& entry, const Level& level) {
        const bool isSeparate = !entry.file.isEmpty();
        std::optional<Tree> separate;
        if (isSeparate)
            separate.emplace(Source(levelFile(entry.file).bytes(), entry.file), Tree::Syntax::Json);
        const Node content = isSeparate ? separate->root() : entry.listed;
        const Level base = read(file, entry, content);
        if (base == level)
            return;
        LdtkJson json;
        LevelUpdate update(file, entry, content, base);
        const Records before = update.recordsOf(base, json);
        const Records after = update.recordsOf(level, json);
        for (const QString& what : after.leftOut)
            if (!before.leftOut.contains(what))
                m_job.leaveOut(what);

        const auto projectText = [&](const Records& records) {
            return json.bytesOf(inProject(entry, isSeparate ? records.header : withLayers(records), records.contents));
        };
        const auto levelText = [&](const Records& records) {
            return json.bytesOf(LdtkJson::onLines(withLayers(records)));
        };
        if (isSeparate) {
            rewrite(levelFile(entry.file), levelText(before), levelText(after), [&](const QByteArray& bytes) {
                const Tree tree(Source(bytes, entry.file), Tree::Syntax::Json);
                return levelText(update.recordsOf(read(file, entry, tree.root()), json));
            });
            // The project only repeats what was just checked.
            rewrite(m_project, projectText(before), projectText(after),
                    [&](const QByteArray&) { return projectText(after); });
            return;
        }
        const auto index = size_t(&entry - file.entries().data());
        rewrite(m_project, projectText(before), projectText(after), [&](const QByteArray& bytes) {
            ParsedProject again({m_project.path(), bytes});
            const LdtkFile::Entry& same = again.file().entries().at(index);
            return projectText(update.recordsOf(read(again.file(), same, same.listed), json));
        });
    }

    static void rewrite(Original& file, const QByteArray& before, const QByteArray& after,
                        const std::function<QByteArray(const QByteArray&)>& respell) {
        const std::optional<QByteArray> bytes = exactRewrite({file, before, after, respell, ldtkVocabulary(), true});
        if (!bytes)
            throw FileError(file.path(),
                            tr("the edits cannot be put into this project; save the level in another format"));
        file = {file.path(), *bytes};
    }

    Original m_project;
    WriteJob& m_job;
    std::map<QString, Original> m_levelFiles;
};

/// 0 for a file that is no project.
size_t levelCountOf(const Original& project) {
    try {
        return project.isNull() ? 0 : ParsedProject(project).file().entries().size();
    } catch (const FileError&) {
        return 0;
    }
}

/// An earlier export may be replaced, and so may a copy of the project with the id `ownIid`, unless LDtk has added to
/// it.
void refuseToReplace(const QString& path, const std::optional<QString>& ownIid, size_t levelCount) {
    if (ProjectRewriter::isLevelFile(path))
        throw FileError(path, ProjectRewriter::tr("a separate level file can only be saved as part of its project"));
    const Original target = QFileInfo(path).isFile() ? Original::read(path) : Original();
    const size_t held = levelCountOf(target);
    if (held == 0)
        return;
    ParsedProject parsed(target);
    const QString iid = parsed.file().root()["iid"].text();
    if (iid != ownIid && iid != LdtkNames::iid(stemOf(path)))
        throw FileError(path, ProjectRewriter::tr("this project was made elsewhere, and writing other levels over it "
                                                  "would remove its own; choose another name"));
    // We make ids from names, and LDtk from the time.
    const auto isExported = [](const LdtkFile::Entry& entry) {
        return QUuid(entry.listed["iid"].text()).version() == QUuid::Sha1;
    };
    if (held > levelCount && !std::ranges::all_of(parsed.file().entries(), isExported))
        throw FileError(path, ProjectRewriter::tr("this project has %1 levels, and only %2 would be left; choose "
                                                  "another name, or delete it first")
                                  .arg(held)
                                  .arg(levelCount));
}

/// Levels go back into their own project, and any others into a new one.
void writeAsLdtk(std::span<const Level> levels, WriteJob& job) {
    if (const std::optional<Spelling> kept = rewriteLdtk(levels, job.options.original, job))
        return job.add(*kept);
    refuseToReplace(job.path, std::nullopt, levels.size());
    writeLdtk(levels, job);
}

} // namespace

std::optional<Spelling> rewriteLdtk(std::span<const Level> levels, const Original& original, WriteJob& job,
                                    const Original& pending) {
    if (!std::ranges::all_of(levels, isFromLdtk))
        return std::nullopt;
    const QString target = ldtkProjectOf(job.path);
    // A copy of a whole project replaces an earlier copy. In all other cases the target's other levels are the newest.
    const bool isCopy = !original.isNull() && realPathOf(original.path()) != realPathOf(job.path) &&
                        !ProjectRewriter::isLevelFile(original.path()) && levelCountOf(original) == levels.size();
    const Original onDisk = !isCopy && QFileInfo(target).isFile() ? Original::read(target) : Original();
    for (const Original& project : {pending, onDisk})
        if (levelCountOf(project) > 0)
            if (std::optional<Spelling> spelling = ProjectRewriter(project, job).run(levels))
                return spelling;
    const QString home = ldtkProjectOf(original.path());
    const Original project = home != original.path() && QFileInfo(home).isFile() ? Original::read(home) : original;
    const size_t levelCount = levelCountOf(project);
    if (levelCount == 0)
        return std::nullopt;
    refuseToReplace(job.path, ParsedProject(project).file().root()["iid"].text(), levelCount);
    return ProjectRewriter(project, job).run(levels);
}

QString ldtkProjectOf(const QString& path) {
    return ProjectRewriter::isLevelFile(path) ? LdtkFile::projectPathOf(path) : path;
}

} // namespace tw::formats

const tw::FormatInfo tw::LdtkFormat{
    .id = "ldtk",
    .label = [] { return FormatInfo::tr("LDtk project"); },
    .endings = {".ldtk"},
    .readTree = formats::readLdtk,
    .write = formats::writeAsLdtk,
    .holdsWhole = formats::isFromLdtk,
    .holdsMany = true,
};
