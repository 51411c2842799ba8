#include "app/commands/commands.h"
#include "model/exports/all_formats.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tw::cli {
namespace {

struct Formats {
    Q_DECLARE_TR_FUNCTIONS(Formats)
};

Exit runFormats(const QCommandLineParser& arguments) {
    if (!arguments.positionalArguments().isEmpty())
        throw UsageError(Formats::tr("This command takes no file."));
    QJsonArray list;
    QStringList lines;
    for (const Format format : allFormats()) {
        list.append(QJsonObject{{"id", format->id},
                                {"label", format->label()},
                                {"endings", QJsonArray::fromStringList(format->endings)},
                                {"read", format->canRead()},
                                {"write", format->canWrite()},
                                {"bundle", format->holdsMany}});
        const QString ways = !format->canWrite()  ? Formats::tr("read")
                             : !format->canRead() ? Formats::tr("write")
                                                  : Formats::tr("read, write");
        lines.append(format->id.leftJustified(7) + ways.leftJustified(13) +
                     format->endings.join(' ').leftJustified(15) + format->label());
    }
    if (arguments.isSet("json"))
        printJson(list);
    else
        printResult(lines.join('\n'));
    return Exit::Done;
}

} // namespace

Command formatsCommand() {
    return {"formats",
            Formats::tr("List the formats that can be read and written."),
            {},
            {{"json", Formats::tr("Report as JSON.")}},
            runFormats};
}

} // namespace tw::cli
