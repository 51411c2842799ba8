#include "app/commands/grid_options.h"

#include "model/formats/grid/code_book.h"
#include "model/formats/grid/text_encoding.h"

namespace tw::cli {
namespace {

struct GridOptions {
    Q_DECLARE_TR_FUNCTIONS(GridOptions)
};

} // namespace

QCommandLineOption textEncodingOption() {
    return {"text-encoding",
            GridOptions::tr("Of grids and tables that are not in UTF-8, such as GBK, Big5 or windows-1252."), "NAME"};
}

QString textEncodingOf(const QCommandLineParser& arguments) {
    const QString name = arguments.value("text-encoding");
    if (!name.isEmpty() && !formats::isTextEncoding(name))
        throw UsageError(
            GridOptions::tr("--text-encoding takes a name such as GBK, Big5 or windows-1252, not “%1”.").arg(name));
    return name;
}

QList<QCommandLineOption> gridOptions() {
    return {{"game", GridOptions::tr("The game of plain grids (csv, text, js, grid): an id, or a game.json."), "ID"},
            {"legend", GridOptions::tr("What their codes mean, such as 1=brick,2=steel,9=base."), "CODES"},
            {"cells-per-code", GridOptions::tr("The side of the square of cells that one code fills."), "N"},
            textEncodingOption()};
}

ConversionRequest requestWithGridOptions(const QCommandLineParser& arguments) {
    ConversionRequest request{.game = arguments.value("game")};
    if (arguments.isSet("legend")) {
        const QString text = arguments.values("legend").join(',');
        const std::optional<Legend> legend = parseLegend(text);
        if (!legend)
            throw UsageError(
                GridOptions::tr("--legend takes pairs such as 1=brick,2=steel, each code once, not “%1”.").arg(text));
        request.read.legend = request.write.legend = *legend;
    }
    request.read.cellsPerCode = request.write.cellsPerCode = int(wholeOption(arguments, "cells-per-code", 0, 1, 16));
    request.read.textEncoding = textEncodingOf(arguments);
    return request;
}

} // namespace tw::cli
