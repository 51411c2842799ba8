#include "model/exports/all_formats.h"
#include "model/formats/jobs.h"
#include "model/render/picture.h"
#include <QIODevice>

namespace tw {

using namespace formats;

namespace {

/// Qt's image writers cannot be left by an exception, so a failure waits here until they return.
class OutputDevice : public QIODevice {
public:
    explicit OutputDevice(Output& out) : m_out(out) { QIODevice::open(WriteOnly | Unbuffered); }

    void rethrowFailure() const {
        if (m_failure)
            std::rethrow_exception(m_failure);
    }

private:
    qint64 readData(char*, qint64) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override {
        try {
            if (!m_failure)
                m_out << std::string_view(data, size_t(size));
        } catch (...) {
            m_failure = std::current_exception();
        }
        return size;
    }

    Output& m_out;
    std::exception_ptr m_failure;
};

template <auto Render>
void writePicture(std::span<const Level> levels, WriteJob& job) {
    job.add(job.path, [&](Output& out) {
        ImageStore images;
        OutputDevice device(out);
        Render(levels.front(), images, {job.options.scale, job.options.hiddenLayers}, job.path, device);
        device.rethrowFailure();
    });
}

} // namespace

const FormatInfo PngFormat{
    .id = "png",
    .label = [] { return FormatInfo::tr("PNG picture"); },
    .endings = {".png"},
    .write = writePicture<renderPng>,
    .isPicture = true,
};

const FormatInfo SvgFormat{
    .id = "svg",
    .label = [] { return FormatInfo::tr("SVG picture"); },
    .endings = {".svg"},
    .write = writePicture<renderSvg>,
    .isPicture = true,
};

} // namespace tw
