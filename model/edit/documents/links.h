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

    /// Without `documents` it links nothing. `ownPath` is never linked.
    Links(Documents* documents, QString ownPath) : m_documents(documents), m_ownPath(std::move(ownPath)) {}

    /// Opens those that the level names for the first time, and gives them. None is let go, as Undo may need it.
    std::vector<std::shared_ptr<Document>> openFor(const Level& level);
    /// The level with its tilesets and templates as their documents have them now.
    Level followed(Level level, Cells cells = Cells::KeepTiles) const;
    /// Makes drafts in the documents of the tilesets that an edit of the level has changed, and gives those.
    QList<Document*> draftEdits(const QString& text, const Level& before, const Level& after);
    bool isAnyReloading() const;

private:
    void followTemplates(Level& level) const;

    Documents* m_documents;
    QString m_ownPath;
    QHash<QString, TilesetDocument*> m_tilesets; ///< By the path as the level has it.
    QHash<QString, TemplateDocument*> m_templates;
};

} // namespace tw
