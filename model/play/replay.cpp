#include "model/play/replay.h"

#include "model/formats/io/file_set.h"
#include "model/formats/syntax/tree.h"
#include "model/games/dig/program.h"
#include "model/play/description_of.h"
#include "model/play/timeline.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tw {
namespace {

using formats::Node;
using sim::Action;

constexpr int ReplayFormat = 1;
constexpr std::array<std::string_view, 8> ActionNames{"place", "remove", "upgrade", "sell",
                                                      "run",   "steer",  "stop",    "fire"};

template <typename Enum>
Enum chosen(const Node& node, std::span<const std::string_view> names) {
    const std::string name = node.text().toStdString();
    if (node && std::ranges::find(names, name) == names.end()) {
        QStringList all;
        std::ranges::transform(names, std::back_inserter(all), toQString);
        node.failToBe(Replay::tr("one of %1").arg(all.join(", ")));
    }
    return sim::named<Enum>(names, name);
}

sim::Input readInput(const Node& node) {
    sim::Input input{.tick = node.required("tick").whole(0, 0, LongestRun),
                     .action = chosen<Action>(node.required("do"), ActionNames),
                     .facing = chosen<sim::Direction>(node["facing"], sim::DirectionNames),
                     .end = chosen<sim::TunnelEnd>(node["end"], sim::TunnelEndNames),
                     .player = node["player"].integer(1)};
    if (sim::namesCell(input.action))
        input.cell = {node.required("x").integer(), node.required("y").integer()};
    if (input.action == Action::Place)
        input.tool = node.required("tool").text().toStdString();
    if (input.action == Action::Steer)
        node.required("facing");
    if (input.action == Action::Run) {
        const Node program = node.required("program");
        if (const QString fault = Replay::programFault(program.text()); !fault.isEmpty())
            program.fail(fault);
        input.program = program.text().toStdString();
    }
    return input;
}

QByteArray jsonText(const QString& text) {
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

/// One line, with the keys in an order that reads well.
QByteArray lineOf(const sim::Input& input) {
    QByteArray line = "{\"tick\": " + QByteArray::number(qint64(input.tick));
    const auto text = [&line](const char* key, std::string_view value) {
        line += ", \"" + QByteArray(key) + "\": " + jsonText(toQString(value));
    };
    const auto number = [&line](const char* key, int value) {
        line += ", \"" + QByteArray(key) + "\": " + QByteArray::number(value);
    };
    text("do", ActionNames[size_t(input.action)]);
    if (input.action == Action::Place)
        text("tool", input.tool);
    if (sim::namesCell(input.action)) {
        number("x", input.cell.x);
        number("y", input.cell.y);
    } else if (input.action == Action::Run) {
        text("program", input.program);
    } else {
        number("player", input.player);
    }
    if (input.action == Action::Steer || input.facing != sim::Direction::Up)
        text("facing", sim::DirectionNames[size_t(input.facing)]);
    if (input.end != sim::TunnelEnd::Entrance)
        text("end", sim::TunnelEndNames[size_t(input.end)]);
    return line + '}';
}

} // namespace

Replay Replay::of(const Playable& level, const sim::Start& start, std::vector<sim::Input> inputs,
                  const sim::Simulation& game) {
    std::erase_if(inputs, [&game](const sim::Input& input) { return input.tick > game.tick(); });
    return {Origin{toQString(level.rules().game), level.rules().version, hashText(level.hash()), game.tick(),
                   hashText(game.hash())},
            {start.seedFor(level.description()), start.stage, start.funds},
            std::move(inputs)};
}

Replay Replay::read(const QString& path, const Playable& level) {
    const formats::Tree tree(formats::Source(path), formats::Tree::Syntax::Json);
    const Node root = tree.root();
    Replay replay;
    if (!root.isList()) {
        if (!root["replay"])
            root.fail(tr("this is neither a list of inputs nor a replay"));
        if (const int format = root["replay"].integer(); format != ReplayFormat)
            root["replay"].fail(tr("this replay has format %1, and only %2 can be read").arg(format).arg(ReplayFormat));
        replay.origin = {root.required("game").text(), root["rules"].integer(), root["level"].text(),
                         root.required("ticks").whole(0, 0, LongestRun), root["hash"].text()};
        if (replay.origin->game != toQString(level.rules().game))
            root["game"].fail(tr("this replay is of the game “%1”, and the level of “%2”")
                                  .arg(replay.origin->game, toQString(level.rules().game)));
        if (root["seed"])
            replay.start.seed = root["seed"].whole(0, 0, UINT32_MAX);
        replay.start.stage = int(root["stage"].whole(1, 1, INT32_MAX));
        if (root["funds"])
            replay.start.funds = root["funds"].whole(0, 0, sim::MostAmount);
    }
    for (const Node input : (root.isList() ? root : root.required("inputs")).items())
        replay.inputs.push_back(readInput(input.record()));
    std::ranges::stable_sort(replay.inputs, {}, &sim::Input::tick);
    return replay;
}

void Replay::write(const QString& path) const {
    const Origin run = origin.value_or(Origin());
    QByteArray bytes = "{\n";
    const auto member = [&bytes](const char* key, const QByteArray& value) {
        bytes += "  \"" + QByteArray(key) + "\": " + value + ",\n";
    };
    member("replay", QByteArray::number(ReplayFormat));
    member("game", jsonText(run.game));
    member("rules", QByteArray::number(run.rulesVersion));
    member("level", jsonText(run.levelHash));
    if (start.seed)
        member("seed", QByteArray::number(*start.seed));
    member("stage", QByteArray::number(start.stage));
    if (start.funds)
        member("funds", QByteArray::number(qint64(*start.funds)));
    member("ticks", QByteArray::number(qint64(run.lastTick)));
    member("hash", jsonText(run.hash));
    bytes += "  \"inputs\": [";
    for (const sim::Input& input : inputs)
        bytes += (&input == inputs.data() ? "\n    " : ",\n    ") + lineOf(input);
    bytes += "\n  ]\n}\n";

    formats::FileSet files({});
    files.add(path, [&bytes](formats::Output& output) { output.bytes(bytes); });
    files.commit();
}

QString Replay::stalenessFor(const Playable& level) const {
    if (origin && origin->rulesVersion != level.rules().version)
        return tr("The rules have changed since this replay was saved, so it may end differently");
    if (origin && origin->levelHash != hashText(level.hash()))
        return tr("The level has changed since this replay was saved, so it may end differently");
    return {};
}

QString Replay::programFault(const QString& text) {
    const std::string bytes = text.toStdString();
    const std::optional<size_t> at = sim::dig::parse(bytes).faultAt;
    if (!at)
        return {};
    if (bytes.size() > sim::dig::Parsed::LongestText)
        return tr("a program can have at most %1 characters").arg(sim::dig::Parsed::LongestText);
    const QString hint = tr("write it like “D 3(L JR); U”");
    return *at == bytes.size() ? tr("the program ends too soon; %1").arg(hint)
                               : tr("the program has a mistake at character %1; %2").arg(*at + 1).arg(hint);
}

QString hashText(uint64_t hash) {
    return QString::number(quint64(hash), 16).rightJustified(16, '0');
}

QJsonObject statsOf(const sim::Simulation& game) {
    QJsonObject stats;
    std::map<std::string, QJsonObject> groups;
    for (const sim::Stat& stat : game.stats())
        (stat.group.empty() ? stats : groups[stat.group])
            .insert(toQString(stat.name),
                    stat.isLength ? QJsonValue(double(stat.value) / sim::CellLength) : QJsonValue(qint64(stat.value)));
    for (const auto& [name, group] : groups)
        stats.insert(toQString(name), group);
    return stats;
}

QJsonObject reportOf(const sim::Simulation& game) {
    constexpr std::array outcomeNames{"running", "won", "lost"};
    return {{"outcome", outcomeNames[size_t(game.outcome())]},
            {"ticks", qint64(game.tick())},
            {"hash", hashText(game.hash())},
            {"stats", statsOf(game)}};
}

} // namespace tw
