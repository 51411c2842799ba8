#include "model/level/game_catalog.h"
#include "model/play/description_of.h"
#include "model/play/pack_of.h"
#include "tests/support/games.h"
#include "tests/support/pack_shell.h"
#include "tests/support/suite.h"

#include <QFile>

using namespace tw;

namespace {

namespace draw = sim::draw;

/// Writes each figure as one line of words and numbers.
struct FigureText {
    static QString of(double number) { return QString::number(std::round(number * 100) / 100 + 0.0); }
    static QString of(sim::Spot spot) { return of(spot.x) + ' ' + of(spot.y); }
    static QString of(const sim::Area& area) { return of(area.corner) + ' ' + of(area.size); }
    static QString of(const sim::Picture& picture) { return toQString(picture.name()).section('/', -1); }
    static QString of(sim::Color color) {
        return color.opacity > 0 ? '#' + QString::number(color.rgb, 16) + ' ' + of(color.opacity) : "-";
    }
    static QString of(const draw::Stroke& stroke) {
        return stroke.color.opacity > 0 ? of(stroke.color) + ' ' + of(stroke.width) : "-";
    }
    static QString of(const std::vector<sim::Spot>& spots) {
        return of(double(spots.size())) + " from " + of(spots.front()) + " to " + of(spots.back());
    }
    static QString of(const draw::Fill& fill) {
        const auto* gradient = std::get_if<draw::Gradient>(&fill);
        return gradient ? "gradient " + of(gradient->stops.front().second) : of(std::get<sim::Color>(fill));
    }

    QStringList operator()(const draw::Box& box) const { return {"box", of(box.area), of(box.fill), of(box.rim)}; }
    QStringList operator()(const draw::Oval& oval) const {
        return {"oval", of(oval.area), of(oval.fill), of(oval.rim)};
    }
    QStringList operator()(const draw::Path& path) const { return {"path", of(path.points), of(path.line)}; }
    QStringList operator()(const draw::Text& text) const {
        return {"text", toQString(text.text), of(text.area), of(text.font.height), of(text.color)};
    }
    QStringList operator()(const draw::Sprite& sprite) const {
        return {"sprite", of(sprite.picture), of(sprite.placing.placeOf({})), of(sprite.placing.placeOf(sprite.size)),
                of(sprite.wash)};
    }
    QStringList operator()(const draw::Icon& icon) const { return {"icon", of(icon.picture), of(icon.area)}; }
    QStringList operator()(const draw::Tiles& tiles) const { return {"tiles", of(tiles.picture), of(tiles.corners)}; }
    QStringList operator()(const draw::Pattern& pattern) const {
        return {"pattern", of(pattern.picture), of(pattern.area)};
    }
    QStringList operator()(const draw::Pixels& pixels) const { return {"pixels", of(pixels.area)}; }
    QStringList operator()(draw::Decor depth) const { return {"decor", of(int(depth))}; }
};

QStringList linesOf(const sim::DrawList& list) {
    QStringList lines;
    for (const auto& [figure, opacity] : list.entries())
        lines.append(std::visit(FigureText(), figure).join(' ') +
                     (opacity < 1 ? " at " + FigureText::of(opacity) : ""));
    return lines;
}

/// All that the presenter shows now.
QStringList linesOf(test::PackShell& shell, sim::Overlays overlays) {
    QStringList lines = linesOf(shell.viewport().frame(overlays));
    sim::Presenter& presenter = shell.presenter();
    for (const sim::Readout& readout : presenter.readouts())
        lines.append(toQString("readout " + readout.label + ": " + readout.value));
    for (const sim::Card& card : presenter.cards())
        lines.append(toQString("card " + card.label + " [" + card.price + "] [" + card.lock + ']'));
    if (sim::Panel* panel = presenter.panel()) {
        panel->resize({220, 300});
        lines += linesOf(panel->paint({.text = sim::ink::White}, {0, 0, 220, 300}, false));
    }
    return lines;
}

/// Numbers may differ in their last digit, since sines do from one library to the next.
bool isAlike(const QString& line, const QString& wanted) {
    return std::ranges::equal(line.split(' '), wanted.split(' '), [](const QString& a, const QString& b) {
        bool isNumber = false;
        const double number = a.toDouble(&isNumber);
        return a == b || (isNumber && std::abs(number - b.toDouble()) < 0.015);
    });
}

} // namespace

// Run with TILEWRIGHT_NEW_FRAMES=1 to store what the presenters give now, and read the difference in git.
class FramesTest : public QObject {
    Q_OBJECT

    static void compareWithStored(const QStringList& lines, const QString& game, const QString& state) {
        QFile file(QString(SOURCE_DIR "/tests/model/games/%1/%2.frame.txt").arg(game, state));
        if (qEnvironmentVariableIsSet("TILEWRIGHT_NEW_FRAMES") && file.open(QIODevice::WriteOnly)) {
            file.write(lines.join('\n').toUtf8() + '\n');
            file.close();
        }
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QStringList stored = QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts);
        for (int at = 0; at < std::max(lines.size(), stored.size()); ++at)
            QVERIFY2(isAlike(lines.value(at), stored.value(at)),
                     qPrintable(QString("%1:%2: now %3").arg(file.fileName()).arg(at + 1).arg(lines.value(at))));
    }

private slots:
    void eachGameShowsWhatIsStored() {
        for (const auto& game : GameCatalog().builtIn()) {
            const Level level = test::levelAt(game->samples[0]);
            const Replay win = Replay::read(test::winOf(game->samples[0]), Playable(level));
            test::PackShell shell(packOf(level, win).bytes());

            shell.seek(win.origin.value_or(Replay::Origin()).lastTick / 2);
            shell.presenter().keyDown({sim::Key{'1'}});
            shell.viewport().move({150, 200});
            compareWithStored(linesOf(shell, {.routes = true, .ranges = true}), game->id, "halfway");

            shell.presenter().cancel();
            shell.seek(sim::LongestRun);
            compareWithStored(linesOf(shell, {}) << toQString(shell.presenter().verdict()), game->id, "won");
        }
    }

    void aRewoundGameLooksAsItDid() {
        for (const auto& game : GameCatalog().builtIn()) {
            const Level level = test::levelAt(game->samples[1]);
            test::PackShell shell(packOf(level, Replay::read(test::winOf(game->samples[1]), Playable(level))).bytes());
            shell.seek(200);
            const QStringList first = linesOf(shell, {});
            shell.seek(1500);
            QVERIFY(linesOf(shell, {}) != first);
            shell.seek(200);
            QCOMPARE(linesOf(shell, {}), first);
        }
    }

    void aRefusalIsShownInTheGamesWords() {
        test::PackShell shell(packOf(test::drawnLevel("lawn", "..... .....", "")).bytes());
        for (const double x : {0.5, 1.5}) {
            shell.presenter().chooseCard("sunflower");
            shell.click({x, 0.5});
        }
        QCOMPARE(linesOf(shell, {}).filter("text Not ready yet").size(), 1);
    }

    void aRightClickPutsTheCardDownAndARightDragDoesNot() {
        test::PackShell shell(packOf(test::sampleLevel("factory", 0)).bytes());
        for (const double way : {60, 2}) {
            shell.presenter().keyDown({sim::Key{'1'}});
            shell.viewport().press({100, 100}, sim::Viewport::Button::Right);
            shell.viewport().move({100 + way, 100});
            shell.viewport().release(sim::Viewport::Button::Right);
            QCOMPARE(shell.presenter().hand().tool, way > 10 ? "belt" : "");
        }
    }

    void digsPanelFollowsALongRun() {
        test::PackShell shell(packOf(test::sampleLevel("dig", 0)).bytes());
        shell.give({.action = {"run"}, .detail = "D D D"});
        shell.seek(10);
        const sim::Panel::Status first = shell.presenter().panel()->status();
        shell.seek(70);
        QVERIFY(first.leastSize.y > 3 * 28);
        QCOMPARE(shell.presenter().panel()->status().busiest.value_or(sim::Area()).corner.y,
                 first.busiest.value_or(sim::Area()).corner.y + 2 * 28);
    }

    void aDesignersNameIsNotReadAsAPlaceholder() {
        QCOMPARE(sim::Words().say("%1 and %2, 100%", sim::Name{"%2"}, 7), "%2 and 7, 100%");
    }
};

TW_SUITE(FramesTest)
#include "frames_test.moc"
