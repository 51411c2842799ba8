#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace tw::test {

/// `play --host` on this machine, and a guest for it. Its level is Tanks for two, and goes on as long as anyone likes.
class TwoProcesses {
public:
    TwoProcesses();

    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Gives the port.
    quint16 host(const QStringList& options);
    void join(quint16 port, const QStringList& options, const QString& code = QStringLiteral("SESAME"));
    /// Waits for a side to end, while events are served, and gives what it printed.
    static QJsonObject reportOf(QProcess& side, int seconds = 120);

    QProcess hostSide;
    QProcess guestSide;

private:
    QTemporaryDir m_folder;
};

} // namespace tw::test
