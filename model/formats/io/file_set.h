#pragma once

#include "model/formats/io/output.h"

#include <QCoreApplication>
#include <QStringList>

#include <atomic>
#include <vector>

namespace tw::formats {

/// Thrown out of a write whose `cancelled` flag was raised.
struct Cancelled {};

/// The files of one save. They are written under temporary names, and commit() puts all of them in place or none.
class FileSet {
    Q_DECLARE_TR_FUNCTIONS(FileSet)

public:
    struct Options {
        /// Waits for the disk, so that even a power cut leaves the old file or the new one.
        bool durable = true;
        const std::atomic<bool>* cancelled = nullptr;
        /// Asked before each file is begun. It refuses one by throwing.
        std::function<void(const QString& path)> claim;
    };

    explicit FileSet(Options options) : m_options(std::move(options)) {}
    ~FileSet();
    Q_DISABLE_COPY_MOVE(FileSet)

    /// A later one of the same path takes the place of an earlier one.
    void add(const QString& path, const std::function<void(Output&)>& write);
    /// For a file that many levels have in common, such as a game's art. It is left alone if it holds these bytes.
    void addShared(const QString& path, const QByteArray& bytes);
    /// For a file that the others make out of date. It goes once they are in place.
    void remove(const QString& path);
    void commit();
    /// As they were named, with the shared ones that were left alone.
    QStringList paths() const;

private:
    struct Pending {
        QString path;
        QString temporary;
    };

    void write(const QString& path, const std::function<void(Output&)>& content);

    Options m_options;
    std::vector<Pending> m_pending;
    QStringList m_named;
    QStringList m_outOfDate;
};

} // namespace tw::formats
