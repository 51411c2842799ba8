#pragma once

#include <cstddef>
#include <cstdint>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace tw::formats {

/// Asks for large pages for a buffer that is about to be filled. Faulting in small ones can take longer than the work.
inline void preferLargePages([[maybe_unused]] const void* start, [[maybe_unused]] size_t size) {
#ifdef __linux__
    constexpr size_t largePage = size_t(2) << 20;
    const size_t before = -reinterpret_cast<uintptr_t>(start) % largePage;
    if (size >= before + 2 * largePage)
        madvise(const_cast<char*>(static_cast<const char*>(start)) + before, (size - before) / largePage * largePage,
                MADV_HUGEPAGE);
#endif
}

} // namespace tw::formats
