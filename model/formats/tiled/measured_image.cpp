#include "model/formats/tiled/measured_image.h"

#include "model/level/images/image_file.h"

#include <QBuffer>
#include <QImageReader>

namespace tw::formats {

ImageRef measured(ImageRef image) {
    if (!image.size.isEmpty() || image.isNull())
        return image;
    QBuffer embedded(&image.data);
    if (!image.data.isEmpty())
        image.size = QImageReader(&embedded).size().expandedTo({0, 0});
    else
        image.size = imageSizeOf(image.path);
    return image;
}

} // namespace tw::formats
