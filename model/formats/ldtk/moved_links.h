#pragma once

#include "model/formats/io/original.h"

namespace tw::formats {

/// The bytes of an LDtk project, or of one of its separate level files, for a project that moves from one path to
/// another. Its images and other files stay where they are, and its level files go along.
QByteArray withMovedLinks(const Original& file, const QString& oldProject, const QString& newProject);
/// Where a separate level file goes: into a folder that has the project's name.
QString movedLevelFile(const QString& file, const QString& oldProject, const QString& newProject);

} // namespace tw::formats
