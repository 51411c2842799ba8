#pragma once

#include "model/edit/recovery/recovery_store.h"

#include <chrono>

namespace tw {

class EditorTab;
class MainWindow;

/// Copies a window's unsaved work to recovery files, and offers back what an editor that died has left.
class WorkKeeper : public QObject {
    Q_OBJECT

public:
    /// Work is copied at most `delay` after it was done.
    WorkKeeper(MainWindow& window, const QString& folder, std::chrono::milliseconds delay = std::chrono::seconds(2));

    static QString usualFolder();
    void offerRecovery();

private:
    void follow(EditorTab* tab);
    void keep(EditorTab& tab);
    void recover(const QString& file, Rescue rescue);

    MainWindow& m_window;
    std::chrono::milliseconds m_delay;
    RecoveryStore m_store;
    QHash<EditorTab*, int> m_slots;
    int m_nextSlot = 1;
};

} // namespace tw
