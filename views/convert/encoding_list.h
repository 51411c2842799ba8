#pragma once

#include "model/formats/grid/text_encoding.h"
#include "views/style/theme.h"

#include <QComboBox>

namespace tw {

/// Each item's data is the name that ReadOptions takes.
inline QComboBox* makeEncodingList() {
    auto* list = new QComboBox;
    list->setObjectName("textEncoding");
    for (const formats::TextEncoding& encoding : formats::usualTextEncodings())
        list->addItem(encoding.label, encoding.name);
    describe(list, formats::TextEncoding::tr("Text encoding"),
             formats::TextEncoding::tr("How the text of CSV, text and JavaScript grids was saved"));
    return list;
}

} // namespace tw
