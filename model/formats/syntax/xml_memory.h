#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace tw::formats {

/// While this lives, pugixml takes its memory on this thread from large blocks, which all go with it. From the heap,
/// taking and freeing a large document's memory costs as much as parsing it. Every pugixml document needs one.
class XmlMemory {
public:
    /// For a text of so many bytes.
    explicit XmlMemory(size_t textSize);
    ~XmlMemory();
    XmlMemory(const XmlMemory&) = delete;
    XmlMemory& operator=(const XmlMemory&) = delete;

private:
    static void* allocate(size_t size);
    static void deallocate(void* memory);

    size_t m_blockSize;
    size_t m_left = 0;
    std::byte* m_next = nullptr;
    std::vector<std::unique_ptr<std::byte[]>> m_blocks;
};

} // namespace tw::formats
