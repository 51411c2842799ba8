#pragma once

#include "model/edit/properties/property_row.h"

namespace tw {

/// The group of custom properties, with classes and lists opened out. `skipped` are shown elsewhere.
PropertyRow customRows(const Subject<Properties>& subject, const Properties& inherited = {},
                       const Fields& skipped = {});

template <typename Item>
Subject<Properties> propertiesOf(const Subject<Item>& subject) {
    return subject.part(&Item::properties);
}

/// Rows for values that a game declares, each marked where it is wrong.
PropertyRows fieldRows(const Level& level, const Subject<Properties>& subject, const Fields& fields);

} // namespace tw
