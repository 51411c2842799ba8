#pragma once

#include "model/formats/syntax/tree.h"
#include "model/level/level.h"

struct libdeflate_compressor;
struct libdeflate_decompressor;

// Cells as base64 of little-endian words, compressed or not. A packer or unpacker serves one thread.
namespace tw::formats {

class CellUnpacker {
    Q_DECLARE_TR_FUNCTIONS(CellUnpacker)

public:
    /// Never decompresses more than `area` takes.
    void read(Node data, CellEncoding encoding, TileGrid& grid, const QRect& area);

private:
    bool inflates(const QByteArray& packed, std::span<std::byte> raw);

    std::shared_ptr<libdeflate_decompressor> m_inflater;
};

/// The digits of zlib data whose header says that it is compressed at least as well as Tiled does it, or nothing.
QByteArray wellPackedZlib(Node data);

class CellPacker {
public:
    CellPacker(CellEncoding encoding, int level) : m_encoding(encoding), m_level(level) {}
    QByteArray packed(const TileGrid& grid, const QRect& area);

private:
    CellEncoding m_encoding;
    int m_level;
    std::shared_ptr<libdeflate_compressor> m_deflater;
};

} // namespace tw::formats
