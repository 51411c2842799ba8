#include "model/formats/syntax/xml_memory.h"

#include "model/formats/io/large_buffer.h"

#include <pugixml.hpp>

#include <algorithm>
#include <mutex>

namespace tw::formats {
namespace {

/// pugixml's hooks take no context.
thread_local XmlMemory* memoryInUse = nullptr;

} // namespace

XmlMemory::XmlMemory(size_t textSize) : m_blockSize(std::min(4 * textSize, size_t(64) << 20)) {
    static std::once_flag hooked;
    std::call_once(hooked, [] { pugi::set_memory_management_functions(allocate, deallocate); });
    memoryInUse = this;
}

XmlMemory::~XmlMemory() {
    memoryInUse = nullptr;
}

void* XmlMemory::allocate(size_t size) {
    XmlMemory& memory = *memoryInUse;
    constexpr size_t alignment = alignof(std::max_align_t);
    size = (size + alignment - 1) / alignment * alignment;
    if (size > memory.m_left) {
        memory.m_left = std::max(size, memory.m_blockSize);
        memory.m_next = memory.m_blocks.emplace_back(std::make_unique_for_overwrite<std::byte[]>(memory.m_left)).get();
        expectToFill(memory.m_next, memory.m_left);
    }
    void* const taken = memory.m_next;
    memory.m_next += size;
    memory.m_left -= size;
    return taken;
}

void XmlMemory::deallocate(void*) {}

} // namespace tw::formats
