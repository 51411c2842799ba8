#pragma once

#include <cstddef>
#include <functional>

namespace tw {

/// Calls `work(index)` for each index below `count`, on up to `threads` threads (0 for one a core), and rethrows the
/// exception of the lowest index that failed. A call from inside `work` stays on its thread.
void forEachInParallel(size_t count, const std::function<void(size_t)>& work, int threads = 0);

/// The number of threads for a job on so many cells: small jobs are done before a thread has started.
inline int threadsForCells(long long cells) {
    return cells < 500'000 ? 1 : 0;
}

} // namespace tw
