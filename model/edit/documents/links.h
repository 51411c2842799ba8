#pragma once

#include "model/level/level.h"

namespace tw {

class Document;
class Documents;
class TemplateDocument;
class TilesetDocument;

/// The documents of the tilesets and templates that a level names. A Level holds the versions of them that it was
/// made with, and so can always be brought up to date.
class Links {
public:
    enum class Cells {
        KeepTiles,  ///< They get other ids where a tileset's tiles have.
        KeepNumbers ///< As if the level were read from a file again.
    };

    /// What another program has done to a tileset's file.
    struct Recut {
        const Document* document;
        std::shared_ptr<const Tileset> before;
        std::shared_ptr<const Tileset> after;

        /// Whether its tiles get ids or a name that they have neither in the file nor in the document so far.
        bool isNew() const;
    };

    /// Without `documents` it links nothing. `ownPath` is never linked.
    Links(Documents* documents, QString ownPath) : m_documents(documents), m_ownPath(std::move(ownPath)) {}

    /// Opens those that the level names for the first time, and gives them. None is let go, as Undo may need it.
    std::vector<std::shared_ptr<Document>> openFor(const Level& level);
    /// The level with its tilesets and templates as their documents have them now.
    Level followed(Level level, Cells cells = Cells::KeepTiles) const;
    /// Makes drafts in the documents of the tilesets that an edit of the level has changed, and gives those.
    QList<Document*> draftEdits(const QString& text, const Level& before, const Level& after);

    /// Levels keep their numbers across such a recut, also those that Undo brings back from before it.
    void noteOutsideRecut(const Recut& recut) { m_outsideRecuts.push_back(recut); }
    size_t outsideRecutCount() const { return m_outsideRecuts.size(); }
    /// For a level from the time when there were `known` of them.
    Level afterOutsideRecuts(Level level, size_t known) const;
    /// Whether the level counts on the new cut already.
    bool hasCut(const Level& level, const Recut& recut) const;

private:
    void followTemplates(Level& level) const;

    Documents* m_documents;
    QString m_ownPath;
    QHash<QString, TilesetDocument*> m_tilesets; ///< By the path as the level has it.
    QHash<QString, TemplateDocument*> m_templates;
    std::vector<Recut> m_outsideRecuts;
};

} // namespace tw
