#include "model/formats/jobs.h"

#include "model/formats/level_file/rows.h"

namespace tw::formats {

void WriteJob::add(const QString& file, const std::function<void(Output&)>& write) const {
    const auto writeReadable = [&](Output& out) {
        out.limitTo(limits::FileBytes, [&file] {
            throw FileError(file, tr("not written: it would be larger than %1 MB, the most that can be read again")
                                      .arg(limits::FileBytes >> 20));
        });
        write(out);
        out.flush();
    };
    if (files)
        return files->add(file, writeReadable);
    Output out = spelling ? Output(spelling->bytes) : Output([](std::string_view) {});
    writeReadable(out);
}

void WriteJob::addShared(const QString& file, const QByteArray& bytes) const {
    if (files)
        files->addShared(file, bytes);
    else if (spelling)
        spelling->sharedFiles.emplace(file, bytes);
}

void WriteJob::add(const Spelling& spelled) const {
    for (const auto& [file, bytes] : spelled.sharedFiles)
        addShared(file, bytes);
    add(path, [&spelled](Output& out) { out.bytes(spelled.bytes); });
}

void WriteJob::leaveOut(const QString& what) {
    if (!leftOut.contains(what))
        leftOut.append(what);
}

void WriteJob::refuseIfAnyLeftOut() const {
    if (!leftOut.isEmpty())
        throw FileError(path, tr("not written, since the format would leave out: %1").arg(leftOut.join("; ")));
}

std::vector<LoadedLevel> justOne(LoadedLevel level) {
    std::vector<LoadedLevel> levels;
    levels.push_back(std::move(level));
    return levels;
}

void refuseTooManyCells(const Level& level, Format format, const QString& path) {
    if (format->isSparse || level.geometry.infinite)
        return;
    if (const QString fault = faultOfWholeRows(level); !fault.isEmpty())
        throw FileError(path, fault);
}

Format syntaxOfLinkedFile(const QString& path) {
    const bool isJson = path.endsWith('j', Qt::CaseInsensitive) || path.endsWith(u".json", Qt::CaseInsensitive);
    return isJson ? TmjFormat : TmxFormat;
}

} // namespace tw::formats
