#include "model/edit/document.h"

#include "model/edit/documents/documents.h"
#include "model/edit/documents/level_memory.h"
#include "model/edit/recovery/recovery_store.h"
#include "model/formats/save.h"
#include "model/level/game_definition.h"
#include "model/level/image_paths.h"

#include <QScopedValueRollback>

namespace tw {

Document::Document(Level level, Documents* documents, KnownFile file, Format format)
    : FileDocument(documents ? documents->histories() : std::make_shared<HistoryGroup>(), std::move(file)),
      m_documents(documents), m_links(documents, path()), m_format(format), m_state(std::move(level)) {
    connect(&history(), &History::changed, this, &Document::historyChanged);
    m_committed = upToDate(m_state);
    m_level = m_committed;
    m_saved = upToDate(m_state, Links::Cells::KeepNumbers);
    m_differs = Document::differs(m_level, m_saved);
    if (!useLayerOfKind(LayerKind::Tiles) && !m_level.layers.empty())
        setCurrentLayer(m_level.layers.back().id);
}

bool Document::isVersionOf(const Level& level) const {
    // Old projects give their levels no ids.
    const auto keyOf = [](const Level& own) {
        return own.properties.contains("ldtk.iid") ? own.properties["ldtk.iid"].toText() : own.name;
    };
    return m_format != LdtkFormat || keyOf(m_saved) == keyOf(level);
}

Level Document::upToDate(const Level& level, Links::Cells cells) {
    for (const std::shared_ptr<Document>& opened : m_links.openFor(level)) {
        link(opened);
        connect(opened.get(), &FileDocument::edited, this, &Document::followLinks);
        connect(opened.get(), &Document::aboutToReload, this,
                [this, linked = opened.get()](const Level& loaded) { keepNumbersAcross(*linked, loaded); });
    }
    Level next = m_links.followed(level, cells);
    if (m_game && next.game && next.game->id == m_game->id)
        next.game = m_game;
    return next;
}

void Document::edit(const QString& text, const Edit& edit) {
    commit();
    draft(text, edit);
    commit();
}

void Document::draft(const QString& text, const Edit& edit) {
    Level next = m_level;
    edit(next);
    if (!allows(next))
        return;
    m_draftText = text;
    {
        const QScopedValueRollback editing(m_isEditingLinks, true);
        for (Document* drafted : m_links.draftEdits(text, m_level, next))
            m_draftedLinks.insert(drafted);
    }
    show(upToDate(next));
}

void Document::redraft(const QString& text, const Edit& edit) {
    draft(text, [&](Level& level) {
        level = m_committed;
        edit(level);
    });
}

void Document::commit() {
    if (!m_draftText)
        return;
    if (Change::between(m_committed, m_level).isEmpty())
        return rollBack();
    const QString text = *m_draftText;
    QList<Document*> documents = m_draftedLinks.values();
    documents.append(this);
    std::vector<History::Part> parts;
    for (Document* document : documents) {
        shareAlikeCells(document->m_level, document->m_committed);
        parts.push_back(document->takeStep(document->m_level));
        document->m_committed = document->m_level;
    }
    History::record(text, std::move(parts));
    for (Document* document : documents)
        document->settle();
}

/// An undo step is the level before and after. The two share all that the step left alone.
History::Part Document::takeStep(const Level& state) {
    const Level before = m_state;
    m_state = state;
    m_draftText.reset();
    m_draftedLinks.clear();
    const auto restorerOf = [this](const Level& level) {
        return
            [this, level, known = m_links.outsideRecutCount()] { restore(m_links.afterOutsideRecuts(level, known)); };
    };
    return {&history(), restorerOf(before), restorerOf(m_state),
            std::max(bytesBeyond(before, m_state), bytesBeyond(m_state, before))};
}

void Document::rollBack() {
    restore(m_state);
}

void Document::replace(const QString& text, const Level& level) {
    commit();
    if (Change::between(m_committed, upToDate(level)).isEmpty())
        return;
    History::Part part = takeStep(level);
    restore(m_state);
    History::record(text, {std::move(part)});
}

void Document::restore(const Level& state) {
    m_state = state;
    m_draftText.reset();
    {
        const QScopedValueRollback editing(m_isEditingLinks, true);
        for (Document* drafted : std::as_const(m_draftedLinks))
            drafted->rollBack();
        m_draftedLinks.clear();
    }
    m_committed = upToDate(m_state);
    show(m_committed);
    settle();
}

void Document::followLinks() {
    if (m_isEditingLinks)
        return;
    m_committed = upToDate(m_state);
    show(hasDraft() ? upToDate(m_level) : m_committed);
    settle();
}

/// Another program has written the tileset, and has seen to this level's file if it meant to.
void Document::keepNumbersAcross(const Document& linked, const Level& loaded) {
    if (linked.kind() != DocumentKind::Tileset)
        return;
    const Links::Recut recut{&linked, linked.savedLevel().tilesets.front().tileset, loaded.tilesets.front().tileset};
    if (!recut.isNew())
        return;
    commit();
    // It has, so the tiles are what counts: in the unsaved work, or in the file that was read ahead of the tileset.
    if (hasEdits() && (onDisk() == OnDisk::Changed || m_links.hasCut(m_state, recut)))
        return;
    const size_t known = m_links.outsideRecutCount();
    m_links.noteOutsideRecut(recut);
    m_state = m_links.afterOutsideRecuts(m_state, known);
}

void Document::retranslate(const std::shared_ptr<const GameDefinition>& game) {
    commit();
    m_game = game;
    restore(m_state);
}

void Document::settle() {
    m_saved = upToDate(m_saved, Links::Cells::KeepNumbers);
    m_differs = differs(m_committed, m_saved);
    noteModified();
}

bool Document::differs(const Level& level, const Level& saved) const {
    return level != saved || level.repeatedIds != saved.repeatedIds;
}

void Document::undo() {
    commit();
    history().undo();
}

void Document::redo() {
    commit();
    history().redo();
}

std::function<void()> Document::savedMarker() {
    commit();
    return [this, level = m_level, mark = history().mark()] {
        m_saved = level;
        m_savedMark = mark;
        settle();
        emit historyChanged();
    };
}

void Document::markSaved() {
    savedMarker()();
}

FileCopy Document::copyAs(const QString& path, Format format) {
    const std::function<void()> markLevel = savedMarker();
    const auto addTo = [level = m_level, path, format](Save& save, const Original& original) {
        return save.add(level, path, format, original);
    };
    FileCopy copy = copyFor(path, addTo, [this, format, markLevel] {
        m_format = format;
        markLevel();
    });
    copy.fits = [level = m_level, format] { return canSaveAs(level, format); };
    return copy;
}

Rescue Document::rescue() const {
    Rescue rescue{.level = m_level, .path = path(), .format = m_format, .kind = kind()};
    for (const TilesetRef& used : m_level.tilesets)
        if (m_documents && std::ranges::any_of(m_documents->ofFile(used.tileset->source), &FileDocument::hasEdits))
            rescue.editedTilesets.insert(used.firstGid);
    return rescue;
}

QSet<QString> Document::pictures() const {
    return imagePathsOf(m_level);
}

Document::Loaded Document::load() const {
    for (LoadedLevel& loaded : m_documents->read(path()).levels) {
        if (!isVersionOf(loaded.level))
            continue;
        if (loaded.level.game != m_level.game)
            throw OtherGame();
        return {std::move(loaded.level), loaded.format, loaded.original, loaded.warnings};
    }
    throw FileError(path(), tr("this level is no longer in it"));
}

QStringList Document::reload() {
    const FileStamp stamp = FileStamp::of(path());
    const Loaded loaded = load();
    commit();
    emit aboutToReload(loaded.level);
    m_saved = loaded.level;
    replace(tr("Reload"), loaded.level);
    m_format = loaded.format;
    m_savedMark = history().mark();
    settle();
    setFile({path(), loaded.original, stamp});
    emit historyChanged();
    return loaded.warnings;
}

void Document::show(Level level) {
    using enum Change::Aspect;
    const Change change = Change::between(m_level, level);
    if (change.isEmpty()) {
        m_level = std::move(level);
        return;
    }
    emit aboutToChange(change);
    // The notice points into both versions, so both stay alive even if a listener edits again.
    const Level before = m_level;
    m_level = level;
    emit changed(change);
    dropVanishedSelections(change);
    emit edited();
    if (change.touches(Tilesets, LayerTree, LayerAttributes))
        emit filesChanged();
}

} // namespace tw
