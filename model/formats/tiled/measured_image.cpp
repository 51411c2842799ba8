#include "model/formats/tiled/measured_image.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

namespace tw::formats {

ImageRef measured(ImageRef image) {
    if (!image.size.isEmpty() || image.isNull())
        return image;
    QBuffer embedded(&image.data);
    if (!image.data.isEmpty())
        image.size = QImageReader(&embedded).size().expandedTo({0, 0});
    else if (QFileInfo(image.path).isFile())
        image.size = QImageReader(image.path).size().expandedTo({0, 0});
    return image;
}

} // namespace tw::formats
