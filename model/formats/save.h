#pragma once

#include "model/formats/jobs.h"

#include <mutex>

namespace tw {

/// The files of one save, of which commit() puts all in place or none. Any threads may add to it at once.
///
/// Each add() changes in `original` only what differs from the value, and gives what the file will then hold. With a
/// null original, or one in another format, the file is written afresh. Every failure is a FileError, and it is one
/// if the format would leave anything out. A level of an LDtk project goes into the project as that is on disk.
/// Where the project gives each level a file, add() gives that one.
class Save {
public:
    /// Whether the caller keeps what add() gives, which is then made small.
    enum class Originals { Keep, Drop };

    explicit Save(formats::FileSet::Options options = {}, Originals originals = Originals::Keep)
        : m_files(std::move(options)), m_originals(originals) {}

    Original add(const Level& level, const QString& path, Format format, const Original& original);
    /// As JSON or as XML, by the ending of `path`.
    Original add(const Tileset& tileset, const QString& path, const Original& original);
    Original add(const ObjectTemplate& source, const QString& path, const Original& original);
    void commit() { m_files.commit(); }

private:
    Original addToLdtk(const Level& level, const QString& path, const Original& original);
    QByteArray addFile(const QString& path, const std::function<formats::Spelling(formats::WriteJob&)>& spell);

    std::mutex m_ldtkMutex;
    /// What each project will hold, for a further level of it to build on.
    std::map<QString, Original> m_ldtkProjects;
    std::mutex m_mutex;
    formats::FileSet m_files;
    Originals m_originals;
};

} // namespace tw
