#include "app/commands/command.h"

#include "model/formats/io/file_set.h"
#include "model/level/file_error.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>

namespace tw::cli {
namespace {

struct CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

void printLine(const QString& line, FILE* stream) {
    const QByteArray bytes = line.toUtf8() + '\n';
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fflush(stream);
}

} // namespace

Exit execute(const Command& command, Console& console) {
    const QStringList arguments = QCoreApplication::arguments().mid(2);
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOption({{"h", "help"}, CommandLine::tr("Show this help.")});
    try {
        if (!parser.parse(QStringList("tilewright") + arguments))
            throw UsageError(parser.errorText());
        if (command.paints && command.paints(parser))
            console.enablePainting();
        if (command.hasEnglishJson && parser.isSet("json"))
            console.speak(english());
        if (!parser.isSet("help"))
            return command.run(parser);
        printResult(CommandLine::tr("Usage: tilewright %1 %2").arg(command.name, command.operands) + '\n' +
                    parser.helpText().section('\n', 1).trimmed());
        return Exit::Done;
    } catch (const UsageError& error) {
        printProblem(QString("tilewright %1: %2").arg(command.name, QString::fromUtf8(error.what())));
        printProblem(CommandLine::tr("Try “tilewright %1 --help”.").arg(command.name));
        return Exit::Usage;
    } catch (const FileError& error) {
        printProblem(error.text());
        return Exit::Failed;
    } catch (const formats::Cancelled&) {
        return Exit::Failed;
    } catch (const std::bad_alloc&) {
        printProblem(CommandLine::tr("There is not enough memory."));
        return Exit::Failed;
    }
}

qint64 wholeOption(const QCommandLineParser& arguments, const QString& name, qint64 fallback, qint64 minimum,
                   qint64 maximum) {
    if (!arguments.isSet(name))
        return fallback;
    bool isNumber = false;
    const qint64 value = arguments.value(name).toLongLong(&isNumber);
    if (!isNumber || value < minimum || value > maximum)
        throw UsageError(CommandLine::tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                             .arg(name, QString::number(minimum), QString::number(maximum), arguments.value(name)));
    return value;
}

bool overwrites(const QString& output, const QString& input) {
    return QFileInfo::exists(output) && QFileInfo(output) == QFileInfo(input);
}

void printResult(const QString& line) {
    printLine(line, stdout);
}

void printJson(const QJsonValue& report) {
    const QJsonDocument document =
        report.isArray() ? QJsonDocument(report.toArray()) : QJsonDocument(report.toObject());
    printResult(document.toJson(QJsonDocument::Compact));
}

void printProblem(const QString& line) {
    printLine(line, stderr);
}

void printSideFiles(const QString& output, const QStringList& sideFiles) {
    if (!sideFiles.isEmpty())
        printProblem(CommandLine::tr("%1: goes with: %2")
                         .arg(QDir::toNativeSeparators(output), QDir::toNativeSeparators(sideFiles.join(", "))));
}

Exit afterPrinting(Exit status) {
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0)
        return status;
    printProblem(CommandLine::tr("tilewright: standard output cannot be written; the disk may be full"));
    return Exit::Failed;
}

} // namespace tw::cli
