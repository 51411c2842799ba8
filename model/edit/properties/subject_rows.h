#pragma once

#include "model/edit/properties/property_row.h"

// What the properties panel shows for each kind of subject. Each is defined in the file of its name.
namespace tw {

PropertyRows levelRows(const Level& level);
PropertyRows layerRows(const Level& level, const QSet<LayerId>& layers);
PropertyRows objectRows(const Level& level, const QSet<ObjectId>& objects);
PropertyRows templateRows(const Level& level, ObjectId object);

Labelled<Orientation> orientationLabels();

} // namespace tw
