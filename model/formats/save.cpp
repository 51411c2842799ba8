#include "model/formats/save.h"

#include "model/formats/faithful/file_rewrites.h"
#include "model/formats/ldtk/ldtk_io.h"

namespace tw {

using namespace formats;

Original Save::add(const Level& level, const QString& path, Format format, const Original& original) {
    if (format == LdtkFormat)
        return addToLdtk(level, path, original);
    if (!format->rewrite)
        throw FileError(path, WriteJob::tr("the format “%1” can be exported to, but not saved").arg(format->label()));
    refuseTooManyCells(level, format, path);
    const QByteArray bytes = addFile(path, [&](WriteJob& job) { return format->rewrite(level, original, job); });
    const Original saved = original.followedBy({path, bytes, std::make_shared<const Level>(level)});
    return m_originals == Originals::Keep ? saved.compacted() : saved;
}

Original Save::addToLdtk(const Level& level, const QString& path, const Original& original) {
    const std::scoped_lock lock(m_ldtkMutex);
    const QString project = ldtkProjectOf(path);
    Original& pending = m_ldtkProjects[realPathOf(project)];
    Original own;
    const auto spell = [&](WriteJob& job) {
        std::optional<Spelling> spelling = rewriteLdtk({&level, 1}, original, job, pending);
        if (!spelling)
            throw FileError(path,
                            WriteJob::tr("this level's LDtk project is gone; export it, or save it in another format"));
        pending = {project, project == path ? spelling->bytes : spelling->sharedFiles.at(project)};
        const QString& separate = spelling->levelFile;
        own = separate.isEmpty() ? Original(path, spelling->bytes)
                                 : Original(separate, spelling->sharedFiles.at(separate));
        return *spelling;
    };
    addFile(path, spell);
    return own;
}

Original Save::add(const Tileset& tileset, const QString& path, const Original& original) {
    const Format format = syntaxOfLinkedFile(path);
    const auto spell = [&](WriteJob& job) { return rewriteTileset(tileset, format, original, job); };
    return original.followedBy({path, addFile(path, spell)});
}

Original Save::add(const ObjectTemplate& source, const QString& path, const Original& original) {
    const Format format = syntaxOfLinkedFile(path);
    const auto spell = [&](WriteJob& job) { return rewriteTemplate(source, format, original, job); };
    return original.followedBy({path, addFile(path, spell)});
}

QByteArray Save::addFile(const QString& path, const std::function<Spelling(WriteJob&)>& spell) {
    const WriteOptions options;
    WriteJob job{path, Folder::of(path), options, &m_files};
    const Spelling spelling = spell(job);
    job.refuseIfAnyLeftOut();
    const std::scoped_lock lock(m_mutex);
    job.add(spelling);
    return spelling.bytes;
}

} // namespace tw
