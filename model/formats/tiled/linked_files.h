#pragma once

#include "model/level/tileset.h"

#include <QCoreApplication>

#include <mutex>

namespace tw {

/// The external tilesets and templates that maps name, each read once. Safe to share between threads.
/// One that cannot be read comes back marked as missing, with a warning, so that a map still opens and keeps its link.
class LinkedFiles {
    Q_DECLARE_TR_FUNCTIONS(LinkedFiles)

public:
    std::shared_ptr<const Tileset> tileset(const QString& path, QStringList& warnings);
    std::shared_ptr<const ObjectTemplate> objectTemplate(const QString& path, QStringList& warnings);
    /// Has later requests for that file answered with this version, such as one that is open and edited.
    void offer(const std::shared_ptr<const Tileset>& tileset);
    void offer(const std::shared_ptr<const ObjectTemplate>& source);

private:
    template <typename T>
    struct Entry {
        std::shared_ptr<const T> content;
        QStringList warnings;
    };

    template <typename T, typename Read>
    std::shared_ptr<const T> find(QHash<QString, Entry<T>>& entries, const QString& path, QStringList& warnings,
                                  const T& missing, Read read);

    std::recursive_mutex m_mutex; ///< A template names a tileset, whose collision shapes may name a template.
    int m_depth = 0;
    QHash<QString, Entry<Tileset>> m_tilesets;
    QHash<QString, Entry<ObjectTemplate>> m_templates;
};

} // namespace tw
