#pragma once

#include "model/edit/brush.h"
#include "model/formats/format.h"

namespace tw {

/// A document, with its brush and its file.
struct OpenLevel {
    explicit OpenLevel(Level level) : document(std::move(level)), brush(document) {}

    Document document;
    Brush brush;
    /// The file that it came from or was last saved to. Empty for a new level or a sample.
    QString path;
    Format format = Format::Level;
    /// The name of the sample that it began as. While it keeps that, its title is in the user's language.
    QString sampleName;
    /// Where Export writes again without asking. Saving under a new name forgets it.
    struct Export {
        QString path;
        Format format;
    };
    std::optional<Export> lastExport;
};

} // namespace tw
