#pragma once

#include <QImage>

#include <atomic>
#include <memory>

class QIODevice;

namespace tw {

/// Collects a picture band by band, and writes it as a PNG. It is ours since PngBench shows a whole export more than
/// twice as fast as with Qt's writer.
class PngWriter {
public:
    explicit PngWriter(QSize size);

    /// For the rows from `top` on. Several threads may each put their own.
    void put(int top, QImage band);
    /// False where memory ran out.
    bool isComplete() const { return m_rowsPut == m_size.height(); }
    bool write(QIODevice& output) const;

private:
    size_t rowBytes() const { return 1 + 4 * size_t(m_size.width()); }

    QSize m_size;
    std::unique_ptr<uchar[]> m_rows; ///< As PNG has them: each starts with its filter.
    std::atomic<int> m_rowsPut = 0;
    std::atomic<int> m_flatRows = 0;
};

} // namespace tw
