#pragma once

#include "app/commands/console.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QJsonValue>

#include <stdexcept>

// What all commands of the command line share.
namespace tw::cli {

enum class Exit { Done = 0, Failed = 1, Usage = 2 };

/// Ends a command with Exit::Usage. A FileError that escapes a command ends it with Exit::Failed.
class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& reason) : std::runtime_error(reason.toStdString()) {}
};

struct Command {
    QString name;
    QString summary;
    QString operands; ///< As shown in the help, such as "IN... -o PATH".
    QList<QCommandLineOption> options;
    Exit (*run)(const QCommandLineParser& arguments) = nullptr;
    /// Whether it will paint, which takes fonts. Loading those would double the time of other small jobs.
    bool (*paints)(const QCommandLineParser& arguments) = nullptr;
    /// Whether scripts match on the very texts in its --json, which are therefore always in English.
    bool hasEnglishJson = false;
};

/// Parses what follows the command's name, runs the command, and reports what it throws.
Exit execute(const Command& command, Console& console);

/// The option's value, or `fallback` where it is not given. Throws a UsageError outside the range.
qint64 wholeOption(const QCommandLineParser& arguments, const QString& name, qint64 fallback, qint64 minimum,
                   qint64 maximum);
/// Whether writing to `output` would replace `input`, under whatever name or link.
bool overwrites(const QString& output, const QString& input);
/// One line to standard output.
void printResult(const QString& line);
/// An object or an array, as one line to standard output.
void printJson(const QJsonValue& report);
/// One line to standard error.
void printProblem(const QString& line);
/// Names the files that go with `output`, if any, on standard error.
void printSideFiles(const QString& output, const QStringList& sideFiles);
/// `status`, or a failure where standard output did not take all that was printed.
Exit afterPrinting(Exit status);

} // namespace tw::cli
