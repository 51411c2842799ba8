#include "model/render/svg_device.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

#include <charconv>
#include <cmath>

namespace tw {
namespace {

/// Text on its way to a device. QTextStream spends most of a large picture's time on its numbers.
class SvgText {
public:
    explicit SvgText(QIODevice& output) : m_output(output) {}

    SvgText& operator<<(QByteArrayView text) {
        constexpr qsizetype enough = 1 << 16;
        if (m_text.append(text).size() > enough)
            flush();
        return *this;
    }
    SvgText& operator<<(char letter) { return *this << QByteArrayView(&letter, 1); }
    SvgText& operator<<(std::integral auto number) { return writeNumber(number); }
    SvgText& operator<<(std::floating_point auto number) {
        return std::abs(number) < 1e9 && number == int(number) ? writeNumber(int(number))
                                                               : writeNumber(number, std::chars_format::general, 10);
    }

    void flush() {
        m_output.write(m_text);
        m_text.resize(0);
    }

private:
    SvgText& writeNumber(auto... arguments) {
        char digits[32];
        return *this << QByteArrayView(digits, std::to_chars(digits, std::end(digits), arguments...).ptr);
    }

    QIODevice& m_output;
    QByteArray m_text;
};

class SvgEngine : public QPaintEngine {
public:
    SvgEngine(QIODevice& output, QSize size) : QPaintEngine(AllFeatures), m_out(output), m_size(size) {}

    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}

    bool begin(QPaintDevice* /*device*/) override {
        m_out << R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width=")"
              << m_size.width() << "\" height=\"" << m_size.height() << "\" viewBox=\"0 0 " << m_size.width() << ' '
              << m_size.height() << "\" style=\"image-rendering:pixelated\">\n";
        return true;
    }

    bool end() override {
        m_out << "</svg>\n";
        m_out.flush();
        return true;
    }

    void drawImage(const QRectF& box, const QImage& image, const QRectF& /*part*/,
                   Qt::ImageConversionFlags /*flags*/) override {
        const qsizetype id = define(image);
        m_out << "<use xlink:href=\"#i" << id << '"';
        const QTransform place =
            QTransform(box.width() / image.width(), 0, 0, box.height() / image.height(), box.x(), box.y()) *
            painter()->transform();
        if (place.type() <= QTransform::TxTranslate) {
            m_out << " x=\"" << place.dx() << "\" y=\"" << place.dy() << '"';
        } else {
            m_out << " transform=";
            writeMatrix(place);
        }
        endElement();
    }

    void drawPixmap(const QRectF& box, const QPixmap& pixmap, const QRectF& part) override {
        drawImage(box, pixmap.toImage(), part, {});
    }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList(points, points + count));
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        if (mode != PolylineMode)
            path.closeSubpath();
        drawPath(path);
    }

    void drawPath(const QPainterPath& path) override {
        const QBrush brush = painter()->brush();
        const QPen pen = painter()->pen();
        const qsizetype pattern = brush.style() == Qt::TexturePattern ? definePattern(brush) : -1;
        m_out << "<path d=\"";
        for (int at = 0; at < path.elementCount(); ++at) {
            const QPainterPath::Element element = path.elementAt(at);
            m_out << "MLC "[element.type] << element.x << ' ' << element.y;
        }
        if (pattern >= 0)
            m_out << "\" fill=\"url(#p" << pattern << ")\"";
        else
            m_out << "\" fill=\"" << (brush.style() == Qt::NoBrush ? "none" : brush.color().name().toLatin1())
                  << "\" fill-opacity=\"" << brush.color().alphaF() << '"';
        if (brush.style() != Qt::NoBrush && path.fillRule() == Qt::OddEvenFill)
            m_out << R"( fill-rule="evenodd")";
        if (pen.style() != Qt::NoPen)
            writeStroke(pen);
        m_out << " transform=";
        writeMatrix(painter()->transform());
        endElement();
    }

private:
    void writeStroke(const QPen& pen) {
        m_out << " stroke=\"" << pen.color().name().toLatin1() << "\" stroke-width=\"" << pen.widthF() << '"';
        if (pen.color().alpha() < 255)
            m_out << " stroke-opacity=\"" << pen.color().alphaF() << '"';
        if (pen.joinStyle() == Qt::BevelJoin)
            m_out << R"( stroke-linejoin="bevel")";
        if (pen.isCosmetic())
            m_out << R"( vector-effect="non-scaling-stroke")";
    }

    qsizetype define(const QImage& image) {
        if (const auto known = m_images.constFind(image.cacheKey()); known != m_images.cend())
            return *known;
        QBuffer png;
        image.save(&png, "png");
        const qsizetype id = m_images.size();
        m_out << "<defs><image id=\"i" << id << "\" width=\"" << image.width() << "\" height=\"" << image.height()
              << "\" xlink:href=\"data:image/png;base64," << png.data().toBase64() << "\"/></defs>\n";
        return *m_images.insert(image.cacheKey(), id);
    }

    qsizetype definePattern(const QBrush& brush) {
        const QImage texture = brush.textureImage();
        const qsizetype image = define(texture);
        m_out << "<defs><pattern id=\"p" << m_patterns << R"(" patternUnits="userSpaceOnUse" width=")"
              << texture.width() << "\" height=\"" << texture.height() << "\" patternTransform=";
        writeMatrix(brush.transform());
        m_out << "><use xlink:href=\"#i" << image << "\"/></pattern></defs>\n";
        return m_patterns++;
    }

    void writeMatrix(const QTransform& t) {
        m_out << "\"matrix(" << t.m11() << ' ' << t.m12() << ' ' << t.m21() << ' ' << t.m22() << ' ' << t.dx() << ' '
              << t.dy() << ")\"";
    }

    void endElement() {
        static const QHash<QPainter::CompositionMode, const char*> blendNames{
            {QPainter::CompositionMode_Plus, "plus-lighter"},      {QPainter::CompositionMode_Multiply, "multiply"},
            {QPainter::CompositionMode_Screen, "screen"},          {QPainter::CompositionMode_Overlay, "overlay"},
            {QPainter::CompositionMode_Darken, "darken"},          {QPainter::CompositionMode_Lighten, "lighten"},
            {QPainter::CompositionMode_ColorDodge, "color-dodge"}, {QPainter::CompositionMode_ColorBurn, "color-burn"},
            {QPainter::CompositionMode_HardLight, "hard-light"},   {QPainter::CompositionMode_SoftLight, "soft-light"},
            {QPainter::CompositionMode_Difference, "difference"},  {QPainter::CompositionMode_Exclusion, "exclusion"}};
        if (painter()->opacity() < 1)
            m_out << " opacity=\"" << painter()->opacity() << '"';
        if (const char* blend = blendNames.value(painter()->compositionMode()))
            m_out << " style=\"mix-blend-mode:" << blend << '"';
        m_out << "/>\n";
    }

    SvgText m_out;
    QSize m_size;
    QHash<qint64, qsizetype> m_images;
    qsizetype m_patterns = 0;
};

} // namespace

SvgDevice::SvgDevice(QIODevice& output, QSize size)
    : m_size(size), m_engine(std::make_unique<SvgEngine>(output, size)) {}

SvgDevice::~SvgDevice() = default;

QPaintEngine* SvgDevice::paintEngine() const {
    return m_engine.get();
}

int SvgDevice::metric(PaintDeviceMetric metric) const {
    switch (metric) {
    case PdmWidth:
    case PdmWidthMM: return m_size.width();
    case PdmHeight:
    case PdmHeightMM: return m_size.height();
    case PdmDepth: return 32;
    case PdmDevicePixelRatio: return 1;
    case PdmDevicePixelRatioScaled: return int(devicePixelRatioFScale());
    default: return 96; // Dots an inch.
    }
}

} // namespace tw
