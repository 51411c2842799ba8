#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>

namespace tw {

/// One piece of work at a time on a thread of its own. New work cancels the old, whose result is never seen.
class BackgroundJob : public QObject {
public:
    using Stops = std::function<bool()>;

    BackgroundJob() { m_worker.setMaxThreadCount(1); }
    ~BackgroundJob() override {
        cancel();
        m_worker.waitForDone();
    }

    /// `work(stops)` runs on the worker, and should return soon once `stops()`. `take(result)` runs on this thread.
    template <typename Work, typename Take>
    void start(Work work, Take take) {
        cancel();
        m_cancelled = std::make_shared<std::atomic<bool>>(false);
        m_worker.start([this, work, take, cancelled = m_cancelled] {
            if (*cancelled)
                return;
            auto result = work(Stops([cancelled] { return cancelled->load(); }));
            QMetaObject::invokeMethod(this, [this, take, cancelled, result = std::move(result)] {
                if (*cancelled)
                    return;
                m_cancelled.reset();
                take(result);
            });
        });
    }
    void cancel() {
        if (m_cancelled)
            *m_cancelled = true;
        m_cancelled.reset();
    }
    bool isRunning() const { return m_cancelled != nullptr; }

private:
    std::shared_ptr<std::atomic<bool>> m_cancelled;
    QThreadPool m_worker;
};

} // namespace tw
