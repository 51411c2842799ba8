#include "model/play/replay.h"

#include "model/formats/io/file_set.h"
#include "model/formats/syntax/emitter.h"
#include "model/formats/syntax/tree.h"
#include "model/pack/registry.h"
#include "model/play/description_of.h"
#include "model/play/wording.h"
#include "model/sim/timeline.h"

namespace tw {
namespace {

using formats::Node;
using Part = sim::Input::Part;

constexpr int ReplayFormat = 1;

[[noreturn]] void failToBeOneOf(const Node& node, std::span<const std::string_view> names) {
    QStringList all;
    std::ranges::transform(names, std::back_inserter(all), toQString);
    node.failToBe(Replay::tr("one of %1").arg(all.join(", ")));
}

/// A fixed word, however it was typed.
std::string wordIn(const Node& node) {
    return node.text().trimmed().toLower().toStdString();
}

/// An action of another game is no mistake in the file: the rules refuse it when its tick comes.
const sim::InputForm* formOf(const sim::Action& action, const sim::Rules& rules) {
    if (const sim::InputForm* own = rules.formOf(action))
        return own;
    for (const sim::Rules* other : allRules())
        if (const sim::InputForm* form = other->formOf(action))
            return form;
    return nullptr;
}

const sim::InputForm& formNamedBy(const Node& node, const sim::Rules& rules) {
    if (const sim::InputForm* form = formOf({wordIn(node)}, rules))
        return *form;
    std::vector<std::string_view> names;
    names.reserve(rules.inputs.size());
    for (const sim::InputForm& own : rules.inputs)
        names.push_back(own.action.name);
    failToBeOneOf(node, names);
}

std::string choiceIn(const Node& node, std::span<const std::string_view> names) {
    if (std::ranges::count(names, wordIn(node)) == 0)
        failToBeOneOf(node, names);
    return wordIn(node);
}

std::string detailIn(const Node& node, const sim::DetailForm& form) {
    const std::string text = form.choices.empty() ? node.text().toStdString() : choiceIn(node, form.choices);
    if (const auto fault = form.faultIn ? form.faultIn(text) : std::nullopt)
        node.fail(Wording::of(*fault));
    return text;
}

void readPart(const Node& node, int& number) {
    number = node.integer(number);
}

void readPart(const Node& node, std::string& text) {
    text = node.text().toStdString();
}

void readPart(const Node& node, sim::Direction& direction) {
    direction = sim::named<sim::Direction>(sim::DirectionNames, choiceIn(node, sim::DirectionNames));
}

sim::Input readInput(const Node& node, const sim::Rules& rules) {
    sim::Input input{.tick = node.required("tick").whole(0, 0, sim::LongestRun)};
    const sim::InputForm& form = formNamedBy(node.required("do"), rules);
    input.action = form.action;
    input.forEachPart([&](Part part, std::string_view sharedKey, auto& value) {
        if (!form.admits(part))
            return;
        const std::string_view key = part == Part::Detail ? form.detail.key : sharedKey;
        const Node given = form.has(part) && part != Part::Player ? node.required(key) : node[key];
        if (!given)
            return;
        if (part == Part::Detail)
            input.detail = detailIn(given, form.detail);
        else
            readPart(given, value);
    });
    return input;
}

QByteArray quoted(const QString& text) {
    return formats::jsonText(Value(text)).toUtf8();
}

QByteArray jsonOfPart(int number) {
    return QByteArray::number(number);
}

QByteArray jsonOfPart(std::string_view text) {
    return quoted(toQString(text));
}

QByteArray jsonOfPart(sim::Direction direction) {
    return jsonOfPart(sim::DirectionNames[size_t(direction)]);
}

QByteArray lineOf(sim::Input input, const sim::Rules& rules) {
    const sim::InputForm& form = *formOf(input.action, rules);
    const sim::Input usual;
    QByteArray line =
        "{\"tick\": " + QByteArray::number(qint64(input.tick)) + ", \"do\": " + jsonOfPart(input.action.name);
    input.forEachPart([&](Part part, std::string_view sharedKey, const auto& value) {
        const bool isUnusual = (part == Part::Player && input.player != usual.player) ||
                               (part == Part::Facing && input.facing != usual.facing) ||
                               (part == Part::Detail && input.detail != usual.detail);
        if (form.has(part) || (form.admits(part) && isUnusual))
            line += ", " + jsonOfPart(part == Part::Detail ? form.detail.key : sharedKey) + ": " + jsonOfPart(value);
    });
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
                         root.required("ticks").whole(0, 0, sim::LongestRun), root["hash"].text()};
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
        replay.inputs.push_back(readInput(input.record(), level.rules()));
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
    member("game", quoted(run.game));
    member("rules", QByteArray::number(run.rulesVersion));
    member("level", quoted(run.levelHash));
    if (start.seed)
        member("seed", QByteArray::number(*start.seed));
    member("stage", QByteArray::number(start.stage));
    if (start.funds)
        member("funds", QByteArray::number(qint64(*start.funds)));
    member("ticks", QByteArray::number(qint64(run.lastTick)));
    member("hash", quoted(run.hash));
    bytes += "  \"inputs\": [";
    for (const sim::Input& input : inputs)
        bytes += (&input == inputs.data() ? "\n    " : ",\n    ") + lineOf(input, *rulesOf(run.game.toStdString()));
    bytes += "\n  ]\n}\n";

    formats::FileSet files({});
    files.add(path, [&bytes](formats::Output& output) { output.bytes(bytes); });
    files.commit();
}

QString Replay::stalenessFor(const Playable& level) const {
    if (origin && origin->rulesVersion != level.rules().version)
        return tr("The rules have changed since this replay was saved, so it may end differently");
    if (origin && origin->levelHash != hashText(level.hash()) && origin->levelHash != hashText(level.format1Hash()))
        return tr("The level has changed since this replay was saved, so it may end differently");
    return {};
}

QString hashText(uint64_t hash) {
    return QString::number(quint64(hash), 16).rightJustified(16, '0');
}

QJsonObject statsOf(const sim::Simulation& game) {
    QJsonObject stats;
    std::map<std::string, QJsonObject> groups;
    for (const sim::Stat& stat : game.stats()) {
        QJsonObject& owner = stat.group.empty() ? stats : groups[stat.group];
        owner[toQString(stat.name)] =
            stat.isLength ? QJsonValue(double(stat.value) / sim::CellLength) : QJsonValue(qint64(stat.value));
    }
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
