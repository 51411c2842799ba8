#pragma once

#include "model/formats/io/folder.h"
#include "model/formats/level_io.h"

// What level_io hands to the reader or writer of one format.
namespace tw::formats {

struct ReadJob {
    QString path;
    Folder folder;
    const GameCatalog& games;
    const ReadOptions& options;
    LinkedFiles& linked;
};

/// A file that is written to memory, with the art that goes with it.
struct Spelling {
    QByteArray bytes;
    std::map<QString, QByteArray> sharedFiles;
    /// Which of those holds the level, where the file itself only lists it.
    QString levelFile;
};

struct WriteJob {
    Q_DECLARE_TR_FUNCTIONS(WriteJob)

public:
    QString path;
    Folder folder;
    const WriteOptions& options;
    /// One of these takes the files, or neither in a trial that only asks what would be left out.
    FileSet* files = nullptr;
    Spelling* spelling = nullptr;
    /// Where `art/` is, if not in `folder`.
    std::optional<Folder> artFolder;
    QStringList leftOut;

    bool isTrial() const { return !files && !spelling; }
    void add(const QString& file, const std::function<void(Output&)>& write) const;
    /// For a file that many levels have in common, such as a game's art.
    void addShared(const QString& file, const QByteArray& bytes) const;
    /// As the file at `path`.
    void add(const Spelling& spelled) const;
    void leaveOut(const QString& what);
    void refuseIfAnyLeftOut() const;
};

/// For a reader of one level a file.
std::vector<LoadedLevel> justOne(LoadedLevel level);
/// Throws a FileError where spelling out every cell would give a file that cannot be read again.
void refuseTooManyCells(const Level& level, Format format, const QString& path);
/// Tmx or Tmj, by the ending of a tileset or template file.
Format syntaxOfLinkedFile(const QString& path);

} // namespace tw::formats
