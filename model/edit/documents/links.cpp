#include "model/edit/documents/links.h"

#include "model/edit/documents/documents.h"
#include "model/edit/objects/templates.h"
#include "model/edit/structure/tileset_edits.h"

#include <span>

namespace tw {
namespace {

/// A file may be reached by several paths, and each level keeps its own.
template <typename Content>
std::shared_ptr<const Content> calledBy(const QString& path, const std::shared_ptr<const Content>& content) {
    if (content->source == path)
        return content;
    auto renamed = std::make_shared<Content>(*content);
    renamed->source = path;
    return renamed;
}

bool areCutAlike(const Tileset& one, const Tileset& other) {
    return one.columns == other.columns && one.idSpan() == other.idSpan() && one.name == other.name;
}

} // namespace

bool Links::Recut::isNew() const {
    const Tileset& shown = *document->level().tilesets.front().tileset;
    return before->origin != Tileset::Origin::Missing && !areCutAlike(*before, *after) && !areCutAlike(shown, *after);
}

std::vector<std::shared_ptr<Document>> Links::openFor(const Level& level) {
    std::vector<std::shared_ptr<Document>> opened;
    if (!m_documents)
        return opened;
    for (const TilesetRef& used : level.tilesets) {
        const QString& path = used.tileset->source;
        if (path.isEmpty() || path == m_ownPath || m_tilesets.contains(path))
            continue;
        const auto document = m_documents->tileset(path, used.tileset);
        m_tilesets.insert(path, document.get());
        opened.push_back(document);
    }
    for (const auto& source : templatesOf(level)) {
        if (source->source.isEmpty() || m_templates.contains(source->source))
            continue;
        const auto document = m_documents->objectTemplate(source->source, source);
        m_templates.insert(source->source, document.get());
        opened.push_back(document);
    }
    return opened;
}

Level Links::followed(Level level, Cells cells) const {
    for (TilesetRef& used : level.tilesets) {
        const TilesetDocument* document = m_tilesets.value(used.tileset->source);
        if (!document || document->tileset() == used.tileset)
            continue;
        const auto now = calledBy(used.tileset->source, document->tileset());
        if (cells == Cells::KeepNumbers || used.tileset->origin == Tileset::Origin::Missing || document->isMissing())
            used.tileset = now;
        else
            replaceTileset(level, used.firstGid, now);
    }
    if (!m_templates.isEmpty())
        followTemplates(level);
    return level;
}

void Links::followTemplates(Level& level) const {
    Retemplating newer;
    for (const auto& source : templatesOf(level)) {
        const TemplateDocument* document = m_templates.value(source->source);
        const auto now = document ? calledBy(source->source, document->objectTemplate()) : source;
        if (*now != *source)
            newer.insert(source.get(), now);
    }
    if (!newer.isEmpty())
        replaceTemplates(level, newer);
}

QList<Document*> Links::draftEdits(const QString& text, const Level& before, const Level& after) {
    QList<Document*> drafted;
    for (const TilesetRef& used : after.tilesets) {
        const QString& path = used.tileset->source;
        TilesetDocument* document = m_tilesets.value(path);
        const auto was =
            std::ranges::find(before.tilesets, path, [](const TilesetRef& own) { return own.tileset->source; });
        if (!document || was == before.tilesets.end() || was->tileset == used.tileset || *was->tileset == *used.tileset)
            continue;
        document->draft(text,
                        [&](Level& own) { own.tilesets.front().tileset = calledBy(document->path(), used.tileset); });
        drafted.append(document);
    }
    return drafted;
}

Level Links::afterOutsideRecuts(Level level, size_t known) const {
    for (const Recut& recut : std::span(m_outsideRecuts).subspan(known)) {
        for (TilesetRef& used : level.tilesets) {
            const QString path = used.tileset->source;
            if (m_tilesets.value(path) != recut.document)
                continue;
            if (used.tileset->origin != Tileset::Origin::Missing)
                replaceTileset(level, used.firstGid, calledBy(path, recut.before));
            used.tileset = calledBy(path, recut.after);
        }
    }
    return level;
}

bool Links::hasCut(const Level& level, const Recut& recut) const {
    return std::ranges::any_of(level.tilesets, [&](const TilesetRef& used) {
        return m_tilesets.value(used.tileset->source) == recut.document && areCutAlike(*used.tileset, *recut.after);
    });
}

} // namespace tw
