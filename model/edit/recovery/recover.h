#pragma once

#include "model/edit/documents/documents.h"
#include "model/edit/recovery/recovery_store.h"

namespace tw {

struct Recovered {
    /// Null where the work must wait for another time, since its file has other unsaved edits now.
    std::shared_ptr<Document> document;
    /// What the user should know about it.
    QStringList notes;
};

/// Makes the work an edit of its file as that is now, so Undo shows what was saved. Tilesets must be recovered before
/// templates, and those before levels.
Recovered recover(Documents& documents, Rescue rescue);

} // namespace tw
