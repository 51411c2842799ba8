#include "app/commands/commands.h"

#include "app/commands/game_level.h"
#include "app/commands/interruptions.h"
#include "model/play/pack_of.h"

namespace tw::cli {
namespace {

struct Packing {
    Q_DECLARE_TR_FUNCTIONS(Packing)
};

Exit runPack(const QCommandLineParser& arguments) {
    const QString output = arguments.value("output");
    if (output.isEmpty())
        throw UsageError(Packing::tr("Name the output with -o."));
    const Level level = namedGameLevel(arguments);
    const QString path = arguments.positionalArguments().front();
    if (overwrites(output, path) || overwrites(output, arguments.value("inputs")))
        throw UsageError(Packing::tr("-o would overwrite an input."));
    const Playable playable(level);
    if (!startsOrSaysWhy(playable, level, path))
        return Exit::Failed;

    const std::string bytes = packOf(level, namedReplay(arguments, playable)).bytes();
    const Interruptions interruptions;
    formats::FileSet files({.durable = false});
    files.add(output, [&bytes](formats::Output& out) { out << bytes; });
    files.commit();
    return Exit::Done;
}

} // namespace

Command packCommand() {
    return {"pack",
            Packing::tr("Prepare a level for a game that links the simulation."),
            "LEVEL -o FILE",
            {{{"o", "output"}, Packing::tr("The pack to write."), "FILE"},
             {"inputs", Packing::tr("A list of inputs, or a saved replay, to go with it."), "FILE"},
             textEncodingOption()},
            runPack};
}

} // namespace tw::cli
