#include "model/edit/recovery/recover.h"

#include <QFileInfo>

namespace tw {
namespace {

class Recovery {
    Q_DECLARE_TR_FUNCTIONS(Recovery)

public:
    Recovery(Documents& documents, Rescue rescue) : m_documents(documents), m_rescue(std::move(rescue)) {}

    Recovered run() {
        if (m_rescue.kind == DocumentKind::Tileset && !m_rescue.level.tilesets.empty())
            return finish(m_documents.tileset(m_rescue.path, m_rescue.level.tilesets.front().tileset));
        for (TilesetRef& used : m_rescue.level.tilesets)
            if (m_rescue.editedTilesets.contains(used.firstGid))
                recoverTileset(used);
        return finish(m_rescue.kind == DocumentKind::Template ? openTemplate() : openLevel());
    }

private:
    static QString nameOf(const QString& path) { return QFileInfo(path).fileName(); }

    void apply(Document& document, const Level& level) {
        document.replace(tr("Recover"), level);
        if (document.path().isEmpty())
            return document.markUnsaved();
        if (document.file().original.isNull())
            return document.markRival();
        if (!document.hasEdits() || !m_rescue.isOvertakenBy(document.file()))
            return;
        document.markRival();
        m_notes.append(tr("%1 has changed on disk since this work was done. Saving would replace those changes, and "
                          "Undo shows the file as it is now.")
                           .arg(nameOf(document.path())));
        if (document.kind() == DocumentKind::Tileset)
            noteDifferingTiles(*document.level().tilesets.front().tileset,
                               *document.savedLevel().tilesets.front().tileset);
    }

    void noteDifferingTiles(const Tileset& own, const Tileset& theirs) {
        constexpr int mostNamed = 30;
        QStringList ids;
        for (int id = 0; id < std::max(own.idSpan(), theirs.idSpan()) && ids.size() < mostNamed; ++id) {
            const Tile* mine = own.findTile(id);
            const Tile* other = theirs.findTile(id);
            if (mine && other ? *mine != *other : mine != other)
                ids.append(QString::number(id));
        }
        if (!ids.isEmpty())
            m_notes.append(tr("These tiles differ: %1").arg(ids.join(' ')));
    }

    /// A level's copy of a tileset counts where that has not been recovered by itself.
    void recoverTileset(TilesetRef& used) {
        const auto document = m_documents.tileset(used.tileset->source, used.tileset);
        m_held.push_back(document);
        if (!document->hasEdits())
            return apply(*document, TilesetDocument::levelOf(used.tileset));
        if (m_rescue.digest || *document->tileset() == *used.tileset)
            return;
        // In version 0.1, two maps could each have edits of their own to one tileset.
        m_notes.append(tr("%1 has other unsaved edits too, so this map holds its own copy of the tileset.")
                           .arg(nameOf(used.tileset->source)));
        Tileset own = *used.tileset;
        own.origin = Tileset::Origin::Embedded;
        own.source.clear();
        used.tileset = std::make_shared<const Tileset>(std::move(own));
    }

    std::shared_ptr<Document> openTemplate() {
        const ObjectTemplate standIn{.source = m_rescue.path};
        return m_documents.objectTemplate(m_rescue.path, std::make_shared<const ObjectTemplate>(standIn));
    }

    std::shared_ptr<Document> openLevel() {
        if (m_rescue.path.isEmpty())
            return m_documents.newLevel(m_rescue.level);
        LoadedLevel saved{.level = m_rescue.level, .format = m_rescue.format};
        FileStamp stamp;
        try {
            const Documents::Read read = m_documents.read(m_rescue.path);
            const Document own(m_rescue.level, nullptr, {}, m_rescue.format);
            for (const LoadedLevel& loaded : read.levels) {
                if (loaded.level.game != m_rescue.level.game || !own.isVersionOf(loaded.level))
                    continue;
                saved = loaded;
                stamp = read.stamp;
            }
        } catch (const FileError&) { // The recovered work is all that there is.
        }
        const auto document = m_documents.level(m_rescue.path, saved, stamp);
        // One that was open before has a history, and edits in it are another's.
        if (!document->hasEdits() || document->history().count() == 0)
            return document;
        m_notes.append(
            tr("%1 has other unsaved edits too, so this work opens as a new level.").arg(nameOf(m_rescue.path)));
        return m_documents.newLevel(m_rescue.level);
    }

    Recovered finish(const std::shared_ptr<Document>& document) {
        if (document->kind() != DocumentKind::Level && document->hasEdits() && document->history().count() > 0)
            return {nullptr,
                    {tr("%1 has other unsaved edits now. Its recovered work is kept for the next start.")
                         .arg(nameOf(m_rescue.path))}};
        apply(*document, m_rescue.level);
        return {document, m_notes};
    }

    Documents& m_documents;
    Rescue m_rescue;
    QStringList m_notes;
    std::vector<std::shared_ptr<Document>> m_held; ///< Until the level links them.
};

} // namespace

Recovered recover(Documents& documents, Rescue rescue) {
    return Recovery(documents, std::move(rescue)).run();
}

} // namespace tw
