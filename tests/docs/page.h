#pragma once

#include <QMap>
#include <QStringList>

namespace tw::test {

/// A command line in a code block, or between backticks.
struct ShownCommand {
    int line = 0;
    QMap<QString, QString> environment; ///< From NAME=VALUE before the program.
    QStringList words;                  ///< The program first. "build/bin/tilewright" is "tilewright".
    /// It has brackets or a word such as LEVEL, or stands in a sentence as a command's bare name.
    bool isPattern = false;
    bool inBackground = false; ///< It ends in "&".
    int status = 0;            ///< From the comment "# exits N".
    /// The lines below a command that follows "$ ": standard output and standard error together.
    std::optional<QStringList> output;
};

/// What a Markdown page of the manual shows.
struct ManualPage {
    explicit ManualPage(const QString& path);

    std::vector<ShownCommand> commands;
    QMap<QString, QByteArray> files; ///< The code blocks that are marked "file=NAME".
    QStringList links;               ///< Within the project.
    QStringList anchors;
};

} // namespace tw::test
