#include "app/commands/commands.h"
#include "app/commands/grid_options.h"
#include "app/commands/interruptions.h"

#include <cmath>

namespace tw::cli {
namespace {

struct Render {
    Q_DECLARE_TR_FUNCTIONS(Render)
};

double scaleOption(const QCommandLineParser& arguments) {
    bool isNumber = true;
    const double scale = arguments.isSet("scale") ? arguments.value("scale").toDouble(&isNumber) : 1;
    if (!isNumber || !std::isfinite(scale) || scale <= 0)
        throw UsageError(Render::tr("--scale takes a number above 0, not “%1”.").arg(arguments.value("scale")));
    return scale;
}

QSet<LayerId> layersNamed(const Level& level, const QStringList& names, const QString& path) {
    QSet<LayerId> ids;
    for (const QString& name : names) {
        QStringList known;
        forEachLayer(level.layers, [&](const Layer& layer) {
            known.append(layer.name);
            if (layer.name.compare(name, Qt::CaseInsensitive) == 0)
                ids.insert(layer.id);
        });
        if (!known.contains(name, Qt::CaseInsensitive))
            throw FileError(path, Render::tr("has no layer “%1”; its layers are %2").arg(name, known.join(", ")));
    }
    return ids;
}

Exit runRender(const QCommandLineParser& arguments) {
    const QString target = arguments.value("output");
    const std::optional<Format> format = formatOfFileName(target, allFormats());
    if (arguments.positionalArguments().size() != 1)
        throw UsageError(Render::tr("Name one level."));
    if (!format || !format.value()->isPicture)
        throw UsageError(Render::tr("Name the picture with -o; it must end in .png or .svg."));
    const QString source = arguments.positionalArguments().first();
    const double scale = scaleOption(arguments);
    const GameCatalog games;
    const LoadedLevel loaded = readLevel(source, games, {.textEncoding = textEncodingOf(arguments)});
    const Interruptions interruptions;
    writeLevel(loaded.level, target, *format,
               {.scale = scale,
                .hiddenLayers = layersNamed(loaded.level, arguments.values("hide-layer"), source),
                .files = {.durable = false, .cancelled = Interruptions::flag()}});
    for (const QString& warning : loaded.warnings)
        printProblem(warning);
    return Exit::Done;
}

} // namespace

Command renderCommand() {
    return {"render",
            Render::tr("Draw a level as a picture."),
            "IN -o OUT.png|OUT.svg",
            {{{"o", "output"}, Render::tr("The picture to write."), "FILE"},
             {"scale", Render::tr("Pixels of the picture to one of the level (1)."), "F"},
             {"hide-layer", Render::tr("Leave out the layers of this name. May be repeated."), "NAME"},
             textEncodingOption()},
            runRender,
            [](const QCommandLineParser&) { return true; }};
}

} // namespace tw::cli
