#pragma once

#include "model/edit/recovery/recovery_keeper.h"

namespace tw {

class MainWindow;

/// Copies a window's unsaved work to recovery files, and offers back what an editor that died has left.
class WorkKeeper : public QObject {
    Q_OBJECT

public:
    /// Work is copied at most `delay` after it was done.
    WorkKeeper(MainWindow& window, const QString& folder, std::chrono::milliseconds delay = std::chrono::seconds(2));

    static QString usualFolder();
    /// Goes on in the window that has taken the place of its own. The copies stay meanwhile.
    void moveTo(MainWindow& window) { m_window = &window; }
    void offerRecovery();

private:
    struct Orphan {
        QString file;
        Rescue rescue;
    };

    void recoverAll(std::vector<Orphan> orphans);

    MainWindow* m_window;
    RecoveryKeeper m_keeper;
};

} // namespace tw
