#include "model/formats/grid/code_grid.h"
#include "model/formats/grid/code_writer.h"
#include "model/formats/grid/text_rows.h"

#include <QRegularExpression>

// Grids as arrays, in JSON and in JavaScript.
namespace tw::formats {
namespace {

struct Arrays {
    Q_DECLARE_TR_FUNCTIONS(Arrays)
};

constexpr std::string_view GameComment = "// Tilewright game: ";

struct FoundGrid {
    Node rows;
    Node owner; ///< The record whose "data" it is, if any.
    QString name;
    bool hasLevelName = false; ///< It, or something around it, is called a level, a map or the like.
};

bool isScalar(Node node) {
    return !node.isList() && !node.isRecord();
}

bool isRowOfCodes(Node node) {
    return node.kind() == Node::Kind::Numbers ||
           (node.isList() && !node.items().empty() && isScalar(node.items().front()));
}

bool holdsRows(Node node) {
    if (node.kind() != Node::Kind::List || node.items().empty())
        return false;
    return node.items().front().kind() == Node::Kind::Text ? node.items().front().raw().size() > 1
                                                           : isRowOfCodes(node.items().front());
}

/// One long list or text whose lines are the rows, or a list beside its "width".
bool isFlatGrid(Node node, bool hasWidth) {
    const bool hasLines = std::ranges::count(node.raw(), '\n') >= 2;
    return (hasLines && (node.kind() == Node::Kind::Numbers || node.kind() == Node::Kind::Text)) ||
           (hasWidth && isRowOfCodes(node) && !holdsRows(node));
}

bool isLevelWord(const QString& name) {
    static const QRegularExpression words("level|lvl|map|stage|grid|board|layout|tiles|terrain|world|room|maze|^data$",
                                          QRegularExpression::CaseInsensitiveOption);
    return name.contains(words);
}

/// The list or record around a value.
struct Surroundings {
    Node node;
    bool hasWidth = false;
    bool hasName = false;
};

void findGrids(Node node, const Surroundings& parent, bool hasLevelName, std::vector<FoundGrid>& found) {
    hasLevelName |= !node.key().empty() && isLevelWord(node.keyText());
    const bool isGrid = holdsRows(node) || isFlatGrid(node, parent.hasWidth);
    const bool isOfWords = node.kind() == Node::Kind::Text || (holdsRows(node) && isScalar(node.items().front()));
    if (isGrid && (hasLevelName || !isOfWords || !parent.node)) {
        const bool isOwned = node.key() == "data" || parent.hasName || parent.hasWidth;
        found.push_back({node, isOwned ? parent.node : Node(), isOwned ? QString() : node.keyText(), hasLevelName});
    } else if (node.isRecord() && holdsRows(node["data"])) {
        found.push_back({node["data"], node, {}, true});
    } else if (node.isRecord() || node.kind() == Node::Kind::List) {
        const Surroundings around{node, bool(node["width"]), node["name"].kind() == Node::Kind::Text};
        for (const Node child : node.isRecord() ? node.members() : node.items())
            findGrids(child, around, hasLevelName, found);
    }
}

void splitRow(Node row, const Source& source, std::vector<std::string_view>& codes) {
    if (row.kind() == Node::Kind::Text)
        return splitCharacters(row.raw(), codes);
    codes.clear();
    if (row.kind() == Node::Kind::Numbers) {
        for (std::string_view rest = row.raw(); rest.find_first_not_of(" \t\r\n") != std::string_view::npos;) {
            const std::string_view code = rest.substr(0, rest.find(','));
            rest.remove_prefix(std::min(rest.size(), code.size() + 1));
            codes.push_back(code.substr(std::min(code.size(), code.find_first_not_of(" \t\r\n"))));
            if (std::ranges::all_of(codes.back(), [](char c) { return c > ' '; }) ? codes.back().empty()
                                                                                  : numberIn(code).isNull())
                source.fail(size_t(code.data() - source.text().data()), Arrays::tr("a comma is missing or doubled"));
        }
        return;
    }
    for (const Node item : row.items()) {
        if (!isScalar(item))
            item.failToBe(Arrays::tr("the code of a tile"));
        codes.push_back(item ? item.raw() : std::string_view());
    }
}

CodeGrid gridOf(const FoundGrid& found, const Source& source, QStringList& warnings) {
    CodeGrid grid(source);
    std::vector<std::string_view> codes;
    if (holdsRows(found.rows)) {
        for (const Node row : found.rows.items()) {
            splitRow(row, source, codes);
            grid.addRow(codes, row.offset());
        }
    } else if (found.rows.isList() && found.owner["width"]) {
        const auto width = size_t(found.owner["width"].whole(1, 1, INT_MAX));
        splitRow(found.rows, source, codes);
        for (size_t at = 0; at < codes.size(); at += width)
            grid.addRow(std::span(codes).subspan(at, std::min(width, codes.size() - at)), found.rows.offset());
    } else if (found.rows.raw().data() == source.text().data() + found.rows.offset() + 1) {
        return gridOfText(source, found.rows.raw(), found.rows.isList() ? GridText::List : GridText::Plain, warnings);
    } else {
        found.rows.fail(Arrays::tr("a grid in one text cannot have backslashes; give a list of rows"));
    }
    return grid;
}

std::vector<LoadedLevel> readArrays(Node root, GridContext context, const ReadJob& job) {
    std::vector<FoundGrid> found;
    findGrids(root, {}, false, found);
    QStringList passedOver;
    if (std::ranges::any_of(found, &FoundGrid::hasLevelName))
        std::erase_if(found, [&passedOver](const FoundGrid& grid) {
            if (!grid.hasLevelName)
                passedOver.append(grid.name);
            return !grid.hasLevelName;
        });
    std::vector<LoadedLevel> levels;
    for (const FoundGrid& each : found) {
        QStringList warnings;
        context.extras = each.owner;
        each.owner[each.rows.key()]; // Asked for, so that it is not kept again as an unknown key.
        const CodeGrid grid = gridOf(each, root.source(), warnings);
        context.isInTiles = context.format == JsFormat || !each.owner;
        LoadedLevel& loaded = levels.emplace_back(levelOfGrid(grid, context, job));
        if (found.size() > 1 && loaded.level.name.isEmpty())
            loaded.level.name = each.name;
        loaded.warnings += warnings;
    }
    passedOver.removeAll(QString());
    if (!passedOver.isEmpty())
        levels.front().warnings.append(
            Arrays::tr("these arrays are not named like levels, and were passed over: %1").arg(passedOver.join(", ")));
    return levels;
}

void writeArrayRows(BraceEmitter& out, CodeWriter& codes) {
    out.openList("data");
    for (int row = 0; row < codes.rows(); ++row) {
        Output& line = out.raw({}) << '[';
        codes.writeRow(line, row, ',');
        line << ']';
    }
    out.close();
}

std::vector<LoadedLevel> readJsonGrids(Node root, const ReadJob& job) {
    if (root.isXml() || isTokenStage(root))
        return {};
    // Any JSON has arrays somewhere, so only the usual places count.
    const auto isUsualPlace = [](Node member) { return isLevelWord(member.keyText()) && !isScalar(member); };
    bool isGridFile = root.isList();
    for (const Node member : root.isRecord() ? root.members() : Node::Range())
        isGridFile |= isUsualPlace(member);
    std::vector<LoadedLevel> levels;
    if (isGridFile && !root["cellSize"] && !root["things"])
        levels = readArrays(root, {.format = GridFormat}, job);
    if (levels.empty())
        throw NotALevel(job.path,
                        Arrays::tr("this JSON is no level file, Tiled map, LDtk project, Ogmo level or grid"));
    return levels;
}

void writeJsonGrid(std::span<const Level> levels, WriteJob& job) {
    CodeWriter codes(levels.front(), GridFormat, job);
    codes.reportLosses(codes.otherLayers());
    job.add(job.path, [&codes](Output& out) {
        BraceEmitter json(out);
        json.openRecord({});
        writeArrayRows(json, codes);
        codes.writeExtras(json);
        json.close();
        out << '\n';
    });
}

std::vector<LoadedLevel> readScript(const Source& source, const ReadJob& job) {
    const Format named = formatOfFileName(job.path).value_or(TextFormat);
    const bool isScript = named == JsFormat || (named == TextFormat && looksLikeScript(source));
    if (!isScript)
        return {};
    GridContext context{.format = JsFormat};
    if (const std::string_view text = source.text(); text.starts_with(GameComment)) {
        const std::string_view id = text.substr(0, text.find_first_of("\r\n")).substr(GameComment.size());
        context.game = job.games.find(source.decode(id, 0).trimmed(), job.folder.path());
    }
    const Tree tree(source, Tree::Syntax::JavaScript);
    std::vector<LoadedLevel> levels = readArrays(tree.root(), context, job);
    if (levels.empty())
        throw NotALevel(job.path,
                        Arrays::tr("this script assigns no array of rows, such as let level = [[1, 0], [0, 1]]"));
    return levels;
}

void writeScript(std::span<const Level> levels, WriteJob& job) {
    job.add(job.path, [&](Output& out) {
        BraceEmitter script(out);
        for (const Level& level : levels) {
            CodeWriter codes(level, JsFormat, job);
            codes.reportLosses(codes.otherLayers());
            if (&level == levels.data()) {
                const auto isAlike = [&level](const Level& other) { return other.game == level.game; };
                if (!std::ranges::all_of(levels, isAlike))
                    job.leaveOut(Arrays::tr("which game each level is of"));
                else if (level.game && job.options.legend.empty() && job.options.cellsPerCode == 0)
                    (out << GameComment).bytes(level.game->id.simplified().remove('<').toUtf8() + '\n');
                if (level.game)
                    (out << "// ").bytes(codes.legendText().simplified().replace("</", "< /").toUtf8() + '\n');
                out << (job.path.endsWith(u".js", Qt::CaseInsensitive) ? "let level = " : "export const level = ");
                script.openList({});
            }
            writeArrayRows(script, codes);
        }
        script.close();
        out << ";\n";
    });
}

} // namespace

bool looksLikeScript(const Source& source) {
    static const QRegularExpression start(R"(^\s*((var|let|const|export|module\.exports)\b.*[=\[]|\[\s*(\[|$)))",
                                          QRegularExpression::MultilineOption);
    const std::string_view head = source.text().substr(0, 2000);
    return QString::fromUtf8(head.data(), qsizetype(head.size())).contains(start);
}

} // namespace tw::formats

const tw::FormatInfo tw::JsFormat{
    .id = "js",
    .label = [] { return FormatInfo::tr("JavaScript array"); },
    .endings = {".js", ".mjs", ".ts"},
    .readText = formats::readScript,
    .write = formats::writeScript,
    .holdsMany = true,
};

const tw::FormatInfo tw::GridFormat{
    .id = "grid",
    .label = [] { return FormatInfo::tr("JSON grid"); },
    .endings = {".grid.json"},
    .readTree = formats::readJsonGrids,
    .write = formats::writeJsonGrid,
};
