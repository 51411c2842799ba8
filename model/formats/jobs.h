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

struct WriteJob {
    QString path;
    Folder folder;
    const WriteOptions& options;
    /// Null in a trial that only asks what would be left out.
    FileSet* files = nullptr;
    QStringList leftOut;
    /// Where set, this takes the bytes of the file at `path`, in place of `files`.
    QByteArray* capture = nullptr;

    void add(const QString& file, const std::function<void(Output&)>& write) const {
        if (capture && file == path) {
            Output out(*capture);
            write(out);
            return out.flush();
        }
        if (files)
            return files->add(file, write);
        Output nowhere([](std::string_view) {});
        write(nowhere);
    }
    void leaveOut(const QString& what) {
        if (!leftOut.contains(what))
            leftOut.append(what);
    }
};

} // namespace tw::formats
