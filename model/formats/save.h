#pragma once

#include "model/formats/jobs.h"

namespace tw {

/// The files of one save, of which commit() puts all in place or none. It may run on any thread.
///
/// Each add() changes in `original` only what differs from the value, and gives what the file will then hold. With a
/// null original, or one in another format, the file is written afresh. Every failure is a FileError, and it is one
/// if the format would leave anything out.
class Save {
public:
    explicit Save(formats::FileSet::Options options = {}) : m_files(std::move(options)) {}

    Original add(const Level& level, const QString& path, Format format, const Original& original);
    /// As JSON or as XML, by the ending of `path`.
    Original add(const Tileset& tileset, const QString& path, const Original& original);
    Original add(const ObjectTemplate& source, const QString& path, const Original& original);
    void commit() { m_files.commit(); }

private:
    Original addFile(const QString& path, const std::function<void(formats::WriteJob&)>& write);

    formats::FileSet m_files;
};

} // namespace tw
