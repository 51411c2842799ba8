#include "model/edit/recovery/recovery_keeper.h"

namespace tw {

RecoveryKeeper::RecoveryKeeper(Documents& documents, const QString& folder, std::chrono::milliseconds delay)
    : m_documents(documents), m_delay(delay), m_store(folder) {
    connect(&documents, &Documents::added, this, &RecoveryKeeper::follow);
    connect(
        &m_store, &RecoveryStore::failed, this,
        [this](int slot, const QString& reason) {
            if (const FileDocument* document = m_slots.key(slot))
                emit failed(document, reason);
        },
        Qt::QueuedConnection);
    for (const auto& document : documents.all())
        follow(document.get());
}

void RecoveryKeeper::follow(FileDocument* document) {
    m_slots.insert(document, m_nextSlot);
    ++m_nextSlot;
    auto* wait = new QTimer(document);
    wait->setSingleShot(true);
    // Not restarted by each edit, or someone who never stops painting would never be covered.
    const auto soon = [this, wait] {
        if (!wait->isActive())
            wait->start(m_delay);
    };
    const auto catchUp = [this, document, soon] { document->needsSaving() ? soon() : keep(*document); };
    connect(document, &FileDocument::edited, this, soon);
    connect(document, &FileDocument::modifiedChanged, this, catchUp);
    connect(document, &FileDocument::wrote, this, catchUp);
    connect(wait, &QTimer::timeout, this, [this, document] { keep(*document); });
    connect(document, &QObject::destroyed, this, [this, document] { m_store.forget(m_slots.take(document)); });
}

void RecoveryKeeper::keep(const FileDocument& document) {
    if (!document.needsSaving())
        return m_store.forget(m_slots[&document]);
    Rescue rescue = document.rescue();
    if (!document.hasRival())
        rescue.original = document.file().original;
    m_store.keep(m_slots[&document], std::move(rescue));
}

bool RecoveryKeeper::keepAll() {
    for (const auto& document : m_documents.all())
        keep(*document);
    return m_store.flush();
}

} // namespace tw
