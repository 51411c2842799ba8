#include "model/level/parallel.h"

#include <QScopedValueRollback>
#include <QThread>

#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace tw {

void forEachInParallel(size_t count, const std::function<void(size_t)>& work, int threads) {
    static thread_local bool isWorker = false;
    if (isWorker || count < 2 || threads == 1) {
        const QScopedValueRollback marked(isWorker, isWorker || threads == 1);
        for (size_t index = 0; index < count; ++index)
            work(index);
        return;
    }
    std::atomic<size_t> next = 0;
    std::mutex mutex;
    std::exception_ptr failure;
    size_t failedAt = count;
    const auto drain = [&] {
        const QScopedValueRollback marked(isWorker, true);
        for (size_t index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                next = count;
                const std::scoped_lock lock(mutex);
                if (index < failedAt) {
                    failedAt = index;
                    failure = std::current_exception();
                }
            }
        }
    };
    {
        std::vector<std::jthread> others(std::min<size_t>(count, threads > 0 ? threads : QThread::idealThreadCount()) -
                                         1);
        for (std::jthread& thread : others)
            thread = std::jthread(drain);
        drain();
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace tw
