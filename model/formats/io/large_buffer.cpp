#include "model/formats/io/large_buffer.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace tw::formats {

void expectToFill([[maybe_unused]] void* start, [[maybe_unused]] size_t size) {
#ifdef __linux__
    constexpr size_t largePage = size_t(2) << 20;
    if (std::align(largePage, largePage, start, size))
        madvise(start, size / largePage * largePage, MADV_HUGEPAGE);
#endif
}

} // namespace tw::formats
