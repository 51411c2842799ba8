#include "model/edit/documents/file_document.h"

#include "model/level/file_error.h"

#include <QFileInfo>
#include <QPointer>

namespace tw {

FileDocument::FileDocument(std::shared_ptr<HistoryGroup> histories, KnownFile file)
    : m_history(std::move(histories)), m_file(std::move(file)), m_noticed(m_file.stamp) {}

QString FileDocument::folder() const {
    return path().isEmpty() ? QString() : QFileInfo(path()).absolutePath();
}

void FileDocument::link(const std::shared_ptr<FileDocument>& other) {
    m_links.push_back(other);
    connect(other.get(), &FileDocument::modifiedChanged, this, &FileDocument::noteModified);
}

QList<FileDocument*> FileDocument::withLinks() {
    QList<FileDocument*> all{this};
    for (qsizetype at = 0; at < all.size(); ++at)
        for (const auto& linked : all[at]->m_links)
            if (!all.contains(linked.get()))
                all.append(linked.get());
    return all;
}

bool FileDocument::isModified() const {
    return needsSaving() || std::ranges::any_of(m_links, [](const auto& linked) {
               return std::ranges::any_of(linked->withLinks(), &FileDocument::hasEdits);
           });
}

void FileDocument::noteModified() {
    const bool modified = isModified();
    if (needsSaving() == m_neededSaving && modified == m_wasModified)
        return;
    m_neededSaving = needsSaving();
    m_wasModified = modified;
    emit modifiedChanged();
}

FileCopy FileDocument::copyFor(const QString& path, decltype(FileCopy::addTo) addTo,
                               const std::function<void()>& markSaved) {
    const bool isCurrent = onDisk() == OnDisk::Same;
    const auto saved = [self = QPointer(this), markSaved, isCurrent](const KnownFile& file) {
        if (!self)
            return;
        const KnownFile before = isCurrent ? self->m_file : KnownFile();
        self->setFile(file);
        markSaved();
        emit self->wrote(before);
    };
    return {.path = path, .original = m_file.original, .addTo = std::move(addTo), .saved = saved};
}

void FileDocument::setFile(const KnownFile& file) {
    const bool moves = file.path != path();
    m_file = file;
    m_noticed = file.stamp;
    m_isAdrift = false;
    m_hasRival = false;
    if (moves)
        emit filesChanged();
    noteModified();
}

void FileDocument::markUnsaved() {
    m_isAdrift = true;
    noteModified();
}

void FileDocument::markRival() {
    m_hasRival = true;
    markUnsaved();
}

bool FileDocument::holdsOriginal() const {
    try {
        return !m_file.original.isNull() && Original::read(path()).bytes() == m_file.original.bytes();
    } catch (const FileError&) {
        return false;
    }
}

FileDocument::OnDisk FileDocument::onDisk() {
    const FileStamp now = FileStamp::of(path());
    if (now == m_file.stamp)
        return OnDisk::Same;
    if (!now.exists())
        return OnDisk::Gone;
    if (now.size != m_file.stamp.size || !holdsOriginal())
        return OnDisk::Changed;
    m_file.stamp = now;
    return OnDisk::Same;
}

std::optional<FileDocument::OnDisk> FileDocument::noticeFile() {
    const FileStamp now = FileStamp::of(path());
    if (now == m_noticed)
        return std::nullopt;
    m_noticed = now;
    const OnDisk state = onDisk();
    m_isAdrift = state != OnDisk::Same || m_hasRival;
    noteModified();
    return state;
}

} // namespace tw
