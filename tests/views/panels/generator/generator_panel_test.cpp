#include "model/design/regenerate.h"
#include "model/level/game_level.h"
#include "tests/support/editor.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "views/panels/generator/generator_panel.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSlider>
#include <QStyle>
#include <QThreadPool>
#include <QTimer>

using namespace tw;
using namespace tw::test;

class GeneratorPanelTest : public QObject {
    Q_OBJECT

    static const TileGrid& terrainOf(const Level& level) {
        return level.findLayer(TerrainLayer, LayerKind::Tiles)->cells;
    }

    static Level generated(const Editor& editor, const char* id, qint64 seed = 1) {
        return generatedLevel(editor.games().find(id), editor.games().find(id)->size, seed);
    }

    static void waitForGenerator() {
        // A run that an edit has outdated starts once more.
        for (int run = 0; run < 2; ++run) {
            QThreadPool::globalInstance()->waitForDone();
            Editor::settle();
        }
    }

    static void chooseFrom(QAbstractButton* button, const QString& entry) {
        QTimer::singleShot(0, button, [entry] {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            for (QAction* action : menu->actions())
                if (action->text() == entry)
                    return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            qFatal("No menu entry is called %s", qPrintable(entry));
        });
        QTest::mouseClick(button, Qt::LeftButton);
        Editor::settle();
    }

private slots:
    void aSliderDragShowsLiveAndIsOneUndoStep() {
        Editor editor;
        const Level before = editor.open(generated(editor, "tanks")).level();
        auto& panel = editor.panel<GeneratorPanel>("generator");
        auto* scale = control<QSlider>(panel, "Scale");
        const int y = scale->height() / 2;
        const int x = QStyle::sliderPositionFromValue(0, scale->maximum(), scale->value(), scale->width() - 14) + 7;
        QTest::mousePress(scale, Qt::LeftButton, {}, {x, y});
        for (int step = 1; step <= 3; ++step) {
            const TileGrid earlier = terrainOf(editor.level());
            QTest::mouseMove(scale, {x + 8 * step - 4, y}); // Overtaken by the next before it can finish.
            QTest::mouseMove(scale, {x + 8 * step, y});
            waitForGenerator();
            QVERIFY(terrainOf(editor.level()) != earlier);
        }
        QCOMPARE(editor.document().history().count(), 0);
        QTest::mouseRelease(scale, Qt::LeftButton, {}, {x + 24, y});
        waitForGenerator();
        QCOMPARE(editor.document().history().count(), 1);
        Level direct = before;
        regenerate(direct, editor.level().generator);
        QVERIFY(direct == editor.level());
        editor.press("Ctrl+Z");
        QVERIFY(editor.level() == before);
    }

    void paintingSurvivesTheDiceUntilItIsReleased() {
        Editor editor;
        editor.open(generated(editor, "tanks"));
        auto& panel = editor.panel<GeneratorPanel>("generator");
        editor.drag({4, 10}, {22, 10});
        editor.press("E");
        editor.drag({4, 14}, {22, 14});
        clickButton(panel, "Roll a New Seed");
        waitForGenerator();
        const qint64 seed = editor.level().generator.seed;
        QCOMPARE(control<QLineEdit>(panel, "Generator seed")->text().toLongLong(), seed);
        for (int x = 4; x < 24; ++x) {
            QCOMPARE(terrainOf(editor.level()).at({x, 11}), editor.level().game->cellOf("brick"));
            QCOMPARE(terrainOf(editor.level()).at({x, 15}), Cell());
        }
        chooseFrom(control(panel, "More"), "Release All Hand-made Cells");
        QVERIFY(terrainOf(editor.level()) == terrainOf(generated(editor, "tanks", seed)));
    }

    void aTypedSeedChangesOnlyTheSelection() {
        Editor editor;
        const Level before = editor.open(generated(editor, "tanks")).level();
        auto& panel = editor.panel<GeneratorPanel>("generator");
        editor.canvas().setFocus();
        editor.press("R");
        editor.drag({4, 4}, {19, 19});
        chooseFrom(control(panel, "More"), "Generate into the Selection Only");
        auto* seed = control<QLineEdit>(panel, "Generator seed");
        QTest::keyClick(seed, Qt::Key_Backspace);
        QTest::keyClicks(seed, "77");
        QTest::keyClick(seed, Qt::Key_Return);
        waitForGenerator();
        QCOMPARE(editor.level().generator.seed, 77);
        QCOMPARE(editor.document().selectedCells().bounds(), QRect(4, 4, 16, 16));
        const Level other = generated(editor, "tanks", 77);
        QVERIFY(terrainOf(editor.level()) != terrainOf(before));
        for (int y = 0; y < 36; ++y)
            for (int x = 0; x < 28; ++x)
                QCOMPARE(terrainOf(editor.level()).at({x, y}),
                         terrainOf(QRect(4, 4, 16, 16).contains(x, y) ? other : before).at({x, y}));
    }

    void aRoadsEndsAreOfferedOnlyWithoutTheirThings() {
        Editor editor;
        const auto game = editor.games().find("defense");
        editor.open(generatedLevel(game, game->size, 1));
        auto& panel = editor.panel<GeneratorPanel>("generator");
        const auto isRoad = [](const Properties& step) { return step["step"].toText() == u"road"; };
        const auto steps = editor.level().generator.steps;
        panel.showStep(int(std::ranges::find_if(steps, isRoad) - steps.begin()));
        const auto offers = [&panel](const QString& text) {
            Editor::settle();
            return std::ranges::any_of(panel.findChildren<QLabel*>(), [&text](const QLabel* label) {
                return label->isVisible() && label->text() == text;
            });
        };
        QVERIFY(offers("Winding") && !offers("From X") && !offers("To X"));
        QTest::keyClick(control<QComboBox>(panel, "To"), Qt::Key_Home);
        QVERIFY(!offers("From X") && offers("To X"));
    }

    void theSeedCanBeRead() {
        Editor editor;
        editor.open(generated(editor, "defense", 100));
        const auto* seed = control<QLineEdit>(editor.panel<GeneratorPanel>("generator"), "Generator seed");
        QVERIFY(seed->width() > seed->fontMetrics().horizontalAdvance("1234567890"));
    }

    void theGalleryOffersTheNextSeeds() {
        Editor editor;
        editor.open(generated(editor, "defense", 100));
        auto& panel = editor.panel<GeneratorPanel>("generator");
        editor.whenAsked([](QWidget& gallery) {
            auto* seeds = control<QAbstractItemView>(gallery, "Seeds");
            const auto pictureOf = [seeds](int row) {
                return seeds->model()->index(row, 0).data(Qt::DecorationRole).value<QIcon>().pixmap(64).toImage();
            };
            QTRY_VERIFY(pictureOf(22) != pictureOf(23));
            clickItem(seeds, seeds->model()->index(23, 0));
        });
        clickButton(panel, "Seed Gallery…");
        waitForGenerator();
        QVERIFY(terrainOf(editor.level()) == terrainOf(generated(editor, "defense", 124)));
    }

    void aFirstStepKeepsWhatWasPaintedAndShowsItsNoise() {
        Editor editor;
        const Level sample = editor.open(sampleLevel("tanks", 0)).level();
        auto& panel = editor.panel<GeneratorPanel>("generator");
        chooseFrom(control(panel, "Add a Step"), "Noise");
        waitForGenerator();
        QVERIFY(terrainOf(editor.level()) != terrainOf(sample));
        terrainOf(sample).forEachCell(
            [&](QPoint cell, Cell tile) { QCOMPARE(terrainOf(editor.level()).at(cell), tile); });

        const auto settled = [&editor] {
            editor.canvas().viewport()->repaint();
            return editor.canvas().isSettled();
        };
        QTRY_VERIFY(settled());
        const QImage plain = editor.canvas().viewport()->grab().toImage();
        clickButton(panel, "Show the Raw Noise");
        QTRY_VERIFY(settled());
        QVERIFY(editor.canvas().viewport()->grab().toImage() != plain);

        // The noise, and the clearing that came with it.
        for (int step = 0; step < 2; ++step) {
            clickButton(panel, "Remove Step");
            waitForGenerator();
        }
        QVERIFY(editor.level() == sample);
    }

    void newGameWritesAGameThatHasItsPanels() {
        Editor editor;
        editor.whenAsked([&editor](QWidget& form) {
            control<QLineEdit>(form, "Name")->setText(R"(地牢 "Deep")");
            control<QLineEdit>(form, "Folder")->setText(editor.path("deep"));
            clickButton(form, "Create");
        });
        editor.choose("file.newGame");
        QCOMPARE(editor.level().game->label, R"(地牢 "Deep")");
        QCOMPARE(editor.level().game->path, editor.path("deep/game.json"));
        QCOMPARE(control<QAbstractItemView>(editor.window(), "Palette")->model()->rowCount(), 5);
        QCOMPARE(control<QAbstractItemView>(editor.panel("tables"), "Enemies")->model()->rowCount(), 2);
        QCOMPARE(control<QAbstractItemView>(editor.panel("generator"), "Generator steps")->model()->rowCount(), 3);
        QVERIFY(!editor.window().commands().find("level.play")->isEnabled());
    }
};

TW_SUITE(GeneratorPanelTest)
#include "generator_panel_test.moc"
