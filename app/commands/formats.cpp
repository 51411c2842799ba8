#include "app/commands/commands.h"
#include "model/formats/format.h"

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
    for (const FormatInfo& info : allFormats()) {
        list.append(QJsonObject{{"id", info.id},
                                {"label", info.label},
                                {"endings", QJsonArray::fromStringList(info.endings)},
                                {"read", info.canRead},
                                {"write", info.canWrite},
                                {"bundle", info.holdsMany}});
        const QString ways = !info.canWrite  ? Formats::tr("read")
                             : !info.canRead ? Formats::tr("write")
                                             : Formats::tr("read, write");
        lines.append(info.id.leftJustified(7) + ways.leftJustified(13) + info.endings.join(' ').leftJustified(15) +
                     info.label);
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
