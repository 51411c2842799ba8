#pragma once

#include <QCoreApplication>
#include <QRect>

// What a file may ask of us. Each limit is far above real use, and is checked before anything is allocated.
namespace tw::limits {

constexpr qint64 FileBytes = qint64(1) << 30;
constexpr int Nesting = 200;
/// Elements, attributes and JSON values other than cells.
constexpr size_t Values = 50'000'000;
constexpr int Side = 1 << 20;
/// In all layers of a file together. At four bytes a cell, this also bounds what is decompressed.
constexpr qint64 Cells = qint64(1) << 28;
/// Of a position, size or angle, so that no product of two is infinite. The value of a property can be any number.
constexpr double Measure = 1e15;
constexpr int TilesInSet = 1 << 24;

/// Adds up the cells that a file declares.
class CellBudget {
    Q_DECLARE_TR_FUNCTIONS(Limits)

public:
    /// Why an area of this size is too much on top of the earlier ones, or nothing.
    QString faultAfter(QSize size) {
        constexpr int narrowest = 32; // A narrower strip takes as much memory.
        m_spent += qint64(std::max(size.width(), narrowest)) * size.height();
        if (size.width() <= Side && size.height() <= Side && m_spent <= Cells)
            return {};
        return tr("too large: the limits are %1 cells a side, and %2 cells in all layers together")
            .arg(Side)
            .arg(Cells);
    }

private:
    qint64 m_spent = 0;
};

} // namespace tw::limits
