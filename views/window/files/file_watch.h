#pragma once

#include <QSet>
#include <QTimer>

namespace tw {

class FileDocument;
class MainWindow;

/// Acts on what other programs do to open files. A document with no edits is reloaded, and otherwise the user is asked.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(MainWindow& window);

private:
    bool mustWait() const;
    void look();
    void lookAt(FileDocument& document);
    void warn(const FileDocument& document, const QStringList& lines);

    MainWindow& m_window;
    QSet<QString> m_warned; ///< The files whose tabs show a warning about them.
    QTimer m_later;
};

} // namespace tw
