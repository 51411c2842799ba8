#pragma once

#include "model/edit/documents/history.h"
#include "model/edit/documents/saver.h"

#include <optional>

namespace tw {

struct Rescue;

/// Anything that is open for editing and belongs in one file. Saving, watching, recovery and undo know no more of it.
class FileDocument : public QObject {
    Q_OBJECT

public:
    enum class OnDisk { Same, Changed, Gone };

    /// Empty while it has no file.
    const QString& path() const { return m_file.path; }
    const KnownFile& file() const { return m_file; }
    /// Where its relative paths count from. Empty while it has no file.
    QString folder() const;
    History& history() { return m_history; }
    const History& history() const { return m_history; }
    /// Itself, and all the documents that it uses, directly or not.
    QList<FileDocument*> withLinks();

    /// Whether it holds work that no file does.
    bool hasEdits() const { return m_hasRival || differsFromSaved(); }
    /// Whether it differs from its file, which may be the one that has changed.
    bool needsSaving() const { return m_isAdrift || hasEdits(); }
    /// Also true when a document that it uses has edits.
    bool isModified() const;
    /// Whether an edit is under way, such as a stroke.
    virtual bool hasDraft() const = 0;

    virtual FileCopy copy() = 0;
    virtual Rescue rescue() const = 0;
    /// The images that it shows.
    virtual QSet<QString> pictures() const = 0;
    /// Reads the file again, as a step that can be undone, and gives the reader's warnings. Throws a FileError.
    virtual QStringList reload() = 0;

    /// How the file compares with the one that was read or written. One with the same bytes is the same.
    OnDisk onDisk();
    /// The same, but only once for each version of the file.
    std::optional<OnDisk> noticeFile();
    /// Whether saving would replace work that was done elsewhere.
    bool wouldOverwrite() { return onDisk() == OnDisk::Changed || (m_hasRival && FileStamp::of(path()).exists()); }
    /// It counts as unsaved, whatever it holds.
    void markUnsaved();
    /// It holds recovered work, whose file has changed or gone since that began.
    void markRival();
    bool hasRival() const { return m_hasRival; }
    /// The file is now this one, and holds what the document takes for saved.
    void setFile(const KnownFile& file);

signals:
    /// Anything in it has changed.
    void edited();
    void modifiedChanged();
    /// Its own file, or the list of its pictures, is another.
    void filesChanged();
    /// Its file was written, and was `before` until then. That is empty if another program had changed it.
    void wrote(const tw::KnownFile& before);
    /// The files of its pictures have changed, so whatever was drawn from them is out of date.
    void imagesChanged();

protected:
    FileDocument(std::shared_ptr<HistoryGroup> histories, KnownFile file);

    virtual bool differsFromSaved() const = 0;
    /// Keeps another document open for as long as this one is.
    void link(const std::shared_ptr<FileDocument>& other);
    /// A copy for `path`, which is the document's file once that is written. `markSaved` is called then.
    FileCopy copyFor(const QString& path, decltype(FileCopy::addTo) addTo, const std::function<void()>& markSaved);
    void noteModified();

private:
    bool holdsOriginal() const;

    std::vector<std::shared_ptr<FileDocument>> m_links;
    History m_history;
    KnownFile m_file;
    FileStamp m_noticed;
    bool m_isAdrift = false;
    bool m_hasRival = false;
    bool m_neededSaving = false;
    bool m_wasModified = false;
};

} // namespace tw
