#include "model/analysis/bot_run.h"
#include "model/analysis/solve.h"
#include "model/design/regenerate.h"
#include "model/games/dig/game.h"
#include "model/games/factory/recipe.h"
#include "model/level/game_catalog.h"
#include "model/present/words.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

using namespace tw;

// Words that tell the kinds of obstacle apart.
constexpr std::string_view TooLittleDamage = "enough damage", NoWeapon = "no plant that kills",
                           TooLittleSun = "the sun to be had", EnemyOutOfReach = "can ever reach",
                           ResourceMissing = "the resource", ToolMissing = "the tool", BestOreTooLow = "best program",
                           OreOutOfReach = "diver's reach";

class SolveTest : public QObject {
    Q_OBJECT

    static bool isProved(const Level& level) {
        const Solution solution = solve(level);
        if (solution.verdict != Verdict::Winnable || !solution.proof)
            return false;
        const auto game = Playable(level).start();
        sim::playUntil(*game, solution.proof->inputs, sim::Never);
        return game->outcome() == sim::Outcome::Won;
    }

    /// The stage, names and figures in the obstacle's reason, if that has the words `kind`.
    static QString obstacleOf(const Level& level, std::string_view kind) {
        const Solution solution = solve(level);
        if (solution.verdict != Verdict::Unwinnable || !solution.obstacle ||
            solution.obstacle->reason.text.find(kind) == kind.npos)
            return solution.reason;
        QStringList values;
        for (const sim::Phrase::Argument& value : solution.obstacle->reason.arguments)
            values.append(QString::fromStdString(sim::Words().say({"%1", {value}})));
        return values.join(' ');
    }

    static Level defense(const QString& more, const QString& verge = "........", const QString& towers = {}) {
        return test::drawnLevel("defense", "======== " + verge,
                                R"({type: "spawn", x: 0, y: 0}, {type: "base", x: 7, y: 0})" + towers, more);
    }

    /// The player has the top two rows, and a second spawn lies below a wall.
    static Level tanks(const QString& wall, const QString& tables) {
        return test::drawnLevel(
            "tanks", ".......... .......... " + wall + " .......... ..........",
            R"({type: "player", x: 0, y: 0}, {type: "spawn", x: 8, y: 0}, {type: "spawn", x: 4, y: 3})",
            QString("settings: {lives: 20}, tables: {%1}").arg(tables));
    }

    static Level factory(const QString& tables) {
        return test::drawnLevel("factory", "CC........RR CC........RR ............ rr........gg",
                                R"({type: "hub", x: 4, y: 6})", QString("tables: {%1}").arg(tables));
    }

    /// Of every order of single blocks, played through the game itself.
    static sim::Amount bruteForceOre(const sim::Simulation& from) {
        sim::Amount best = static_cast<const sim::dig::Game&>(from).state().ore;
        for (const char* block : {"U", "D", "L", "R", "JU", "JD", "JL", "JR"}) {
            const auto game = from.snapshot();
            game->apply({.action = sim::dig::RunProgram, .detail = block});
            while (!game->isOver() && !static_cast<const sim::dig::Game&>(*game).state().isIdle())
                game->step();
            if (!from.isOver() && game->refused() == 0)
                best = std::max(best, bruteForceOre(*game));
        }
        return best;
    }

    static Level smallDig(sim::Random& random) {
        QStringList tools;
        const QStringList names{"up", "down", "left", "right", "jump"};
        for (const QString& name : names)
            tools.append(QString(R"({tool: "%1", count: %2, unlock: %3})")
                             .arg(name)
                             .arg(random.below(2) + (name == u"down"))
                             .arg(random.oneIn(4) ? 3 : 1));
        Level level = test::drawnLevel(
            "dig", "... ... ... ...", R"({type: "diver", x: 1, y: 0})",
            QString("settings: {targetOre: 1000000, stepTime: 0.02}, tables: {tools: [%1]}").arg(tools.join(',')));
        for (int place = 0, pearls = 0; place < 12; ++place) {
            const QPoint cell(place % 3, place / 3);
            const int kind = place == 1 ? -1 : random.below(8);
            if (kind == 0)
                test::setTile(level, cell, "rock");
            else if (kind == 1)
                test::addThing(level, "starfish", cell);
            else if (kind == 2 && ++pearls < 3)
                test::addThing(level, "pearl", cell, {{"tool", random.pick(names)}, {"count", 1}});
            else if (kind > 3)
                test::addThing(level, "ore", cell, {{"amount", 1 + random.below(99)}});
        }
        return level;
    }

    /// Takes away tools, funds and mowers, and toughens enemies, so that levels fall on both sides of the bounds.
    static void starve(Level& level, sim::Random& random) {
        level.findTable("tools")->rows.removeIf([&random](const Properties&) { return !random.oneIn(3); });
        for (const char* setting : {"money", "sun", "skySun"})
            if (level.settings.contains(setting))
                level.settings.set(setting, random.below(2) * random.below(150));
        if (level.settings.contains("mowers"))
            level.settings.set("mowers", random.oneIn(2));
        if (Table* waves = level.findTable("waves"))
            waves->rows = waves->rows.mid(0, 1 + random.below(3));
        if (Table* goals = level.findTable("goals"))
            goals->rows = {{{"shape", random.pick(goals->rows)["shape"]}, {"amount", 1}}};
        if (level.game->id == u"factory" || level.game->id == u"lawn") {
            level.findLayer(ThingsLayer, LayerKind::Objects)->objects.changeEach([&random](Object& thing) {
                if (thing.type != u"hub" && !random.oneIn(20))
                    thing.type.clear();
            });
        }
        if (level.game->id == u"defense")
            for (Properties& enemy : level.findTable("enemies")->rows)
                enemy.set("life", 25 << random.below(8));
        for (int walls = level.game->id == u"tanks" ? random.below(120) : 0; walls > 0; --walls) {
            const int x = random.below(level.geometry.size.width());
            test::setTile(level, {x, random.below(level.geometry.size.height())}, random.oneIn(3) ? "water" : "steel");
        }
    }

private slots:
    void everySampleIsProvedTheSameWayTwice() {
        for (const QString& game : GameCatalog::builtInIds()) {
            for (int index = 0; index < 3; ++index) {
                const Level level = test::sampleLevel(game, index);
                QVERIFY2(isProved(level), qPrintable(level.name));
                QCOMPARE(solve(level).work, solve(level).work);
            }
        }
    }

    void withoutWorkOrTimeTheVerdictIsUnknown() {
        for (const QString& game : GameCatalog::builtInIds()) {
            QCOMPARE(solve(test::sampleLevel(game, 2), {.work = 10}).verdict, Verdict::Unknown);
            QCOMPARE(solve(test::sampleLevel(game, 2), {.stops = [] { return true; }}).verdict, Verdict::Unknown);
        }
    }

    void whatCannotStartOrEndIsUnwinnable() {
        const Solution sandbox = solve(defense("tables: {waves: []}"));
        QCOMPARE(sandbox.verdict, Verdict::Unwinnable);
        QVERIFY(sandbox.reason.contains("sandbox"));
        const Solution noDiver = solve(test::drawnLevel("dig", "..", "", "settings: {}"));
        QCOMPARE(noDiver.verdict, Verdict::Unwinnable);
        QVERIFY(noDiver.reason.contains("diver"));
    }

    void defenseWeighsMoneyAgainstLife() {
        QCOMPARE(obstacleOf(defense("settings: {money: 49}, tables: {waves: [{count: 10}]}"), TooLittleDamage),
                 "1 49 grunt");
        QCOMPARE(obstacleOf(defense("tables: {waves: [{count: 10}]}", "########"), TooLittleDamage), "1 200 grunt");
        QCOMPARE(obstacleOf(defense(R"(tables: {enemies: [{enemy: "grunt"}, {enemy: "brute", life: 90000}],)"
                                    R"(waves: [{count: 3}, {wave: 2, enemy: "brute", count: 4}]})"),
                            TooLittleDamage),
                 "2 230 brute");
        QCOMPARE(obstacleOf(defense("tables: {waves: [{count: 10}]}", "######## ######## ######## ........"),
                            TooLittleDamage),
                 "1 200 grunt");
        QVERIFY(isProved(defense("tables: {waves: [{count: 10, interval: 5}]}", "######## ######## ........")));
        // Through leaks, and by a tower that the designer placed.
        QVERIFY(isProved(defense("settings: {money: 0}, tables: {waves: [{count: 9}]}")));
        QVERIFY(isProved(defense("settings: {money: 0}, tables: {waves: [{count: 10, interval: 5}]}", "........",
                                 R"(, {type: "gun", x: 3, y: 1})")));
    }

    void lawnCountsWeaponsMowersAndSun() {
        const auto lawn = [](const QString& map, const QString& more) {
            return test::drawnLevel("lawn", map, "", more);
        };
        const QString twice = "waves: [{lane: 2}, {wave: 2, lane: 2}]";
        QCOMPARE(obstacleOf(lawn("..... #####", QString(R"(tables: {%1, tools: [{tool: "peashooter"}]})").arg(twice)),
                            NoWeapon),
                 "2 2");
        QCOMPARE(obstacleOf(lawn("..... .....",
                                 R"(settings: {mowers: false}, tables: {waves: [{}], tools: [{tool: "wallnut"}]})"),
                            NoWeapon),
                 "1");
        QCOMPARE(
            obstacleOf(lawn("..... .....", "settings: {mowers: false, sun: 0}, tables: {waves: [{}]}"), TooLittleSun),
            "1 25");
        // By mowers alone, and by a bomb from the next lane.
        QVERIFY(isProved(lawn("##### #####", "tables: {waves: [{lane: 1, count: 3}, {wave: 2, lane: 2}]}")));
        QVERIFY(isProved(lawn("..... #####", "settings: {mowers: false, sun: 900}, tables: {waves: [{lane: 2}]}")));
    }

    void tanksKnowEveryWayToAnEnemy() {
        const QString steel = "@@@@@@@@@@";
        const QString waves = "waves: [{lane: 1, count: 3}, {wave: 2, lane: 2}]";
        QCOMPARE(obstacleOf(tanks(steel, waves + ", drops: []"), EnemyOutOfReach), "2 basic 2");
        QCOMPARE(obstacleOf(tanks(steel, waves + R"(, drops: [{nth: 1}, {nth: 2}], tools: [{tool: "star"}])"),
                            EnemyOutOfReach),
                 "2 basic 2");
        QCOMPARE(
            obstacleOf(tanks("~~~@@@@~~~", R"(waves: [{lane: 2}], enemies: [{enemy: "basic", speed: 0}], drops: [])"),
                       EnemyOutOfReach),
            "1 basic 2");
        // By a shot over water, a grenade, and steel broken with stars.
        QVERIFY(isProved(tanks("~~~~~~~~~~", waves + ", drops: []")));
        QVERIFY(isProved(
            tanks(steel, R"(waves: [{lane: 2}, {lane: 1, delay: 1}], drops: [{nth: 2}], tools: [{tool: "grenade"}])")));
        QVERIFY(isProved(tanks(steel, waves + R"(, drops: [{nth: 1}, {nth: 2}, {nth: 3}], tools: [{tool: "star"}])")));
    }

    void factoryNamesWhatIsMissing() {
        QCOMPARE(obstacleOf(factory(R"(goals: [{}, {shape: "SuSuSuSu"}])"), ResourceMissing), "2 star");
        QCOMPARE(obstacleOf(factory(R"(goals: [{shape: "----CuCu"}])"), ToolMissing), "1 cutter");
        QCOMPARE(obstacleOf(factory(R"(goals: [{}, {shape: "Cu----Cu"}])"), ToolMissing), "2 rotator");
        // With no trash and no eraser, the other half has to go to the hub.
        QVERIFY(isProved(
            factory(R"(goals: [{shape: "CuCu----"}, {shape: "RyRyRyRy"}], tools: [{tool: "belt"}, {tool: "miner"},)"
                    R"({tool: "cutter", unlock: 1}, {tool: "painter", unlock: 1}, {tool: "mixer", unlock: 1}])")));
    }

    void factoryWinsAllDefaultGoalsOnGeneratedMaps() {
        const auto game = GameCatalog().find("factory");
        for (int seed = 1; seed <= 3; ++seed) {
            Level level = generatedLevel(game, game->size, seed);
            for (Properties& goal : level.findTable("goals")->rows)
                goal.set("amount", 5);
            QVERIFY(isProved(level));
        }
    }

    void aRecipeMakesItsShape() {
        using namespace sim::factory;
        using sim::factory::Shape;
        const std::function<bool(const Recipe&)> holds = [&holds](const Recipe& step) {
            const auto part = [&step](int side) { return step.parts[side].shape; };
            const Shape made = step.kind == Kind::Cutter    ? (step.side == 0 ? part(0).westHalf() : part(0).eastHalf())
                               : step.kind == Kind::Rotator ? part(0).turned(1)
                               : step.kind == Kind::Painter ? part(0).painted(step.parts[1].dye)
                               : step.kind == Kind::Stacker ? part(0).under(part(1))
                                                            : Shape::whole(sim::named<Form>(FormTiles, step.tile));
            return made == step.shape && std::ranges::all_of(step.parts, holds);
        };
        const auto game = GameCatalog().find("factory");
        Level level = generatedLevel(game, game->size, 1);
        sim::Random random(1, "shapes");
        for (int count = 0; count < 40; ++count) {
            Shape shape;
            for (int layer = random.below(4); layer >= 0; --layer)
                for (int place = 0; place < 4; ++place)
                    if (place == 0 || !random.oneIn(3))
                        shape.layers[layer][place] = {Form(1 + random.below(4)), Colour(random.below(8))};
            level.findTable("goals")->rows.append({{"shape", QString::fromStdString(shape.key())}, {"amount", 1}});
        }
        int found = 0;
        for (const GoalRecipe& entry : recipesOf(Playable(level).description())) {
            QVERIFY(!entry.obstacle);
            QVERIFY(!entry.recipe || (entry.recipe->shape == entry.goal.shape && holds(*entry.recipe)));
            found += entry.recipe.has_value();
        }
        QCOMPARE(found, 52);
    }

    void digUsesLoopsAndSeesWalls() {
        const auto dig = [](const QString& map, const QString& tools) {
            return test::drawnLevel("dig", map,
                                    R"({type: "diver", x: 0, y: 0}, {type: "ore", x: 7, y: 0, amount: 300})",
                                    QString("tables: {tools: [%1]}").arg(tools));
        };
        QVERIFY(isProved(dig("........", R"({tool: "right", count: 1}, {tool: "loop", count: 1})")));
        QCOMPARE(obstacleOf(dig("........", R"({tool: "right", count: 6})"), BestOreTooLow), "0");
        QCOMPARE(obstacleOf(dig("...##...", R"({tool: "right"}, {tool: "jump"}, {tool: "loop"})"), OreOutOfReach), "0");
    }

    void digAgreesWithBruteForce() {
        sim::Random random(1, "dig");
        int withOre = 0;
        for (int board = 0; board < 60; ++board) {
            Level level = smallDig(random);
            const qint64 best = bruteForceOre(*Playable(level).start());
            level.settings.set("targetOre", best + 1);
            const Solution beyond = solve(level);
            QCOMPARE(beyond.verdict, Verdict::Unwinnable);
            QCOMPARE(beyond.par.value_or(-1), best);
            level.settings.set("targetOre", best);
            QVERIFY(best == 0 || isProved(level));
            withOre += best > 0;
        }
        QVERIFY(withOre > 40);
    }

    void nobodyWinsWhatIsCalledUnwinnable() {
        const int levels =
            qEnvironmentVariableIsSet("TILEWRIGHT_LEVELS") ? qEnvironmentVariableIntValue("TILEWRIGHT_LEVELS") : 40;
        for (const QString& game : GameCatalog::builtInIds()) {
            sim::Random random(7, "soundness");
            int unwinnable = 0;
            for (int count = 0; count < levels; ++count) {
                Level level = test::randomLevel(game, random, count % 3 == 0);
                starve(level, random);
                const Playable playable(level);
                const bool isRuledOut = solve(level, {.work = 20'000}).verdict == Verdict::Unwinnable;
                if (!isRuledOut || !playable.canStart())
                    continue;
                ++unwinnable;
                for (const sim::Skill skill : sim::AllSkills) {
                    sim::Budget budget(20'000);
                    BotRun run(playable, playable.start(), playable.bots(skill, count));
                    while (run.playSlice(budget)) {
                    }
                    const auto chance = playable.start();
                    sim::playUntil(*chance, test::randomInputs(playable, random, 3000), 4000);
                    QVERIFY2(!run.isWon() && chance->outcome() != sim::Outcome::Won,
                             qPrintable(game + QString::number(count)));
                }
            }
            QVERIFY2(unwinnable >= 3, qPrintable(game));
        }
    }
};

TW_SUITE(SolveTest)
#include "solve_test.moc"
