#include "model/exports/all_formats.h"

#include <QtPlugin>

// Here, since every program that exports has this file.
Q_IMPORT_PLUGIN(MapImagePlugin)

namespace tw {

Formats allFormats() {
    static const std::vector<Format> formats = [] {
        std::vector<Format> all(levelFormats().begin(), levelFormats().end());
        all.insert(all.end(), {PngFormat, SvgFormat});
        return all;
    }();
    return formats;
}

std::vector<Format> writableFormats() {
    std::vector<Format> formats;
    for (const Format format : allFormats())
        if (format->canWrite())
            formats.push_back(format);
    return formats;
}

} // namespace tw
