#pragma once

#include <QPaintDevice>
#include <QSize>

#include <memory>

class QIODevice;

namespace tw {

/// A paint device that writes SVG. Unlike QSvgGenerator it stores each image once, however often it is drawn.
class SvgDevice : public QPaintDevice {
public:
    SvgDevice(QIODevice& output, QSize size);
    ~SvgDevice() override;

    QPaintEngine* paintEngine() const override;

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    QSize m_size;
    std::unique_ptr<QPaintEngine> m_engine;
};

} // namespace tw
