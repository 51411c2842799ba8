#pragma once

#include "model/edit/brush.h"

namespace tw {

/// A document that has a tab, and what goes with the tab.
struct OpenLevel {
    explicit OpenLevel(std::shared_ptr<Document> shown) : document(std::move(shown)), brush(*document) {}

    std::shared_ptr<Document> document;
    Brush brush;
    /// The name of the sample that it began as. While it keeps that, its title is in the user's language.
    QString sampleName;
    /// Where Export writes again without asking. Saving under a new name forgets it.
    struct Export {
        QString path;
        Format format = LevelFormat;
    };
    std::optional<Export> lastExport;
};

} // namespace tw
