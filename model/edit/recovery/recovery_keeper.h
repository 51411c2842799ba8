#pragma once

#include "model/edit/documents/documents.h"
#include "model/edit/recovery/recovery_store.h"

#include <chrono>

namespace tw {

/// Copies each document's unsaved work to a recovery file, and takes the copy away when there is none.
class RecoveryKeeper : public QObject {
    Q_OBJECT

public:
    /// Work is copied at most `delay` after it was done.
    RecoveryKeeper(Documents& documents, const QString& folder, std::chrono::milliseconds delay);

    RecoveryStore& store() { return m_store; }
    /// Copies all now, and waits for it. False if any copy failed.
    bool keepAll();

signals:
    void failed(const tw::FileDocument* document, const QString& reason);

private:
    void follow(FileDocument* document);
    void keep(const FileDocument& document);

    Documents& m_documents;
    std::chrono::milliseconds m_delay;
    RecoveryStore m_store;
    QHash<const FileDocument*, int> m_slots;
    int m_nextSlot = 1;
};

} // namespace tw
