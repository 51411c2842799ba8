#pragma once

#include "model/edit/recovery/recovery_store.h"

#include <chrono>

namespace tw {

class EditorTab;
class MainWindow;
struct OpenLevel;

/// Copies a window's unsaved work to recovery files, and offers back what an editor that died has left.
class WorkKeeper : public QObject {
    Q_OBJECT

public:
    /// Work is copied at most `delay` after it was done.
    WorkKeeper(MainWindow& window, const QString& folder, std::chrono::milliseconds delay = std::chrono::seconds(2));

    static QString usualFolder();
    /// Goes on in the window that has taken the place of its own. The copies stay meanwhile.
    void moveTo(MainWindow& window);
    void offerRecovery();

private:
    void follow(EditorTab* tab);
    void keep(const OpenLevel& open);
    void recover(const QString& file, Rescue rescue);

    MainWindow* m_window = nullptr;
    std::chrono::milliseconds m_delay;
    RecoveryStore m_store;
    QHash<const OpenLevel*, int> m_slots;
    int m_nextSlot = 1;
};

} // namespace tw
