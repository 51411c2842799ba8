#include "tests/docs/page.h"

#include "model/level/file_error.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>

namespace tw::test {
namespace {

QStringList capturesIn(const QString& text, const QString& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        found.append(match.captured(1));
    return found;
}

ShownCommand commandIn(const QString& text, int line) {
    const QString code = text.section(" #", 0, 0);
    ShownCommand command{.line = line,
                         .words = QProcess::splitCommand(code),
                         .isPattern = code.contains(QRegularExpression(R"(\[|\b(COMMAND|FILE|LEVEL|MAP|SAMPLE)\b)")),
                         .status = capturesIn(text, R"(# exits (\d))").value(0).toInt()};
    command.inBackground = command.words.removeOne("&");
    command.words.removeOne("time");
    while (command.words.value(0).contains('=')) {
        const QString setting = command.words.takeFirst();
        command.environment[setting.section('=', 0, 0)] = setting.section('=', 1);
    }
    if (command.words.value(0) == "build/bin/tilewright")
        command.words[0] = "tilewright";
    return command;
}

/// As GitHub makes it.
QString anchorOf(const QString& heading) {
    return heading.section(' ', 1).toLower().remove(QRegularExpression(R"([^\p{L}\d_ -])")).replace(' ', '-');
}

} // namespace

ManualPage::ManualPage(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        throw FileError(path, file.errorString());
    std::optional<QString> fence; // What follows the backticks of the open block.
    bool isOutput = false;
    for (int line = 1; !file.atEnd(); ++line) {
        const QString text = QString::fromUtf8(file.readLine()).remove('\n');
        if (text.trimmed().startsWith("```")) {
            fence = fence ? std::nullopt : std::optional(text.trimmed().mid(3));
            isOutput = false;
        } else if (!fence) {
            if (text.startsWith('#'))
                anchors.append(anchorOf(text));
            links += capturesIn(text, R"(\]\(([^):]+)\))");
            for (const QString& code : capturesIn(text, "`(tilewright [^`]+)`")) {
                ShownCommand& command = commands.emplace_back(commandIn(code, line));
                command.isPattern |= command.words.size() == 2;
            }
        } else if (fence->contains("file=")) {
            files[fence->section("file=", 1)] += text.toUtf8() + '\n';
        } else if (text.startsWith("$ ")) {
            commands.emplace_back(commandIn(text.mid(2), line)).output.emplace();
            isOutput = true;
        } else if (isOutput) {
            commands.back().output->append(text);
        } else if (QStringList{"", "sh", "bash", "console"}.contains(*fence)) {
            commands.push_back(commandIn(text, line));
        }
    }
}

} // namespace tw::test
