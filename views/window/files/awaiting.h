#pragma once

#include <QApplication>
#include <QEventLoop>
#include <QFutureWatcher>
#include <QScopeGuard>
#include <QtConcurrentRun>

namespace tw {

/// Does `work` on another thread. Meanwhile the window is still drawn, and the user's input waits.
inline void awaitWork(const std::function<void()>& work) {
    QApplication::setOverrideCursor(Qt::WaitCursor);
    const QScopeGuard restoring(QApplication::restoreOverrideCursor);
    QEventLoop loop;
    QFutureWatcher<void> run;
    QObject::connect(&run, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    QThreadPool own; // The common pool may be full of long searches.
    run.setFuture(QtConcurrent::run(&own, work));
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    run.waitForFinished();
}

} // namespace tw
