#include "model/formats/level_io.h"
#include "model/level/game_level.h"
#include "tests/support/editor.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "views/preview/preview_pane.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFile>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>

using namespace tw;
using namespace tw::test;

class MainJobTest : public QObject {
    Q_OBJECT

    static Cell terrainAt(const Level& level, QPoint cell) {
        return level.findLayer(TerrainLayer, LayerKind::Tiles)->cells.at(cell);
    }

    static QByteArray bytesOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static auto answering(QMessageBox::StandardButton button) {
        return [button](QWidget& box) {
            QTest::mouseClick(static_cast<QMessageBox&>(box).button(button), Qt::LeftButton);
        };
    }

private slots:
    void opensPaintsPlaysAndExports() {
        Editor editor;
        auto* card = editor.window().findChild<QAbstractButton*>(editor.games().find("tanks")->samples.first());
        QTRY_COMPARE(card->text(), "First Line");
        QTest::mouseClick(card, Qt::LeftButton);
        Editor::settle();
        const Level sample = editor.level();
        const Cell brick = sample.game->cellOf("brick");

        // A wall of three tiles, whose middle one is just in front of the player.
        auto* palette = control<QAbstractItemView>(editor.window(), "Palette");
        clickItem(palette, palette->model()->index(0, 0));
        editor.drag({8, 22}, {12, 22});
        const Level painted = editor.level();
        for (const QPoint cell : {QPoint(8, 22), QPoint(10, 23), QPoint(11, 22), QPoint(13, 23)})
            QCOMPARE(terrainAt(painted, cell), brick);
        QCOMPARE(editor.document().history().count(), 1);
        editor.press("Ctrl+Z");
        QVERIFY(editor.level() == sample);
        editor.press("Ctrl+Y");
        QVERIFY(editor.level() == painted);

        editor.press("F5");
        QVERIFY(editor.tab().preview()->isVisible() && !editor.canvas().isVisible());
        Playback& playback = editor.tab().preview()->playback();
        playback.advance(1);
        const int bricks = statsOf(playback.game())["bricks"].toInt();
        for (const int left : {bricks - 2, bricks - 4}) {
            editor.press("J");
            playback.advance(35);
            QCOMPARE(statsOf(playback.game())["bricks"].toInt(), left);
        }
        QTest::keyPress(QApplication::focusWidget(), Qt::Key_W);
        playback.advance(50);
        QTest::keyRelease(QApplication::focusWidget(), Qt::Key_W);
        QVERIFY2(statsOf(playback.game())["y"].toDouble() < 21, "The tank drives through the gap that it shot.");

        editor.press("Esc");
        QVERIFY(editor.canvas().isVisible() && !editor.tab().preview()->isVisible());
        QVERIFY(editor.level() == painted);

        editor.answerFileDialog(editor.path("wall.tmx"));
        editor.press("Ctrl+E");
        const Level exported = readLevel(editor.path("wall.tmx"), editor.games()).level;
        QVERIFY(exported == painted);
        const QString tmx = bytesOf(editor.path("wall.tmx"));
        QVERIFY(tmx.contains("<image "));
        for (const auto& image : QRegularExpression("<image [^>]*source=\"([^\"]+)").globalMatch(tmx))
            QVERIFY(!QImage(editor.path(image.captured(1))).isNull());
        QVERIFY2(editor.document().isModified(), "An export is not a save.");
    }

    void savesInPlaceInTheFilesFormat() {
        Editor editor;
        const QString path = editor.path("a.tmx");
        writeLevel(sampleLevel("tanks", 0), path, TmxFormat);
        editor.window().files().open(path);
        Editor::settle();
        editor.click({8, 22});
        QVERIFY(editor.window().isWindowModified());
        editor.press("Ctrl+S");
        QVERIFY(!editor.window().isWindowModified());
        QVERIFY(bytesOf(path).startsWith("<?xml"));
        QVERIFY(readLevel(path, editor.games()).level == editor.level());
        QCOMPARE(LevelFiles::recent(), QStringList(path));
    }

    void saveAsLeavesTheEarlierExportAlone() {
        Editor editor;
        editor.open(sampleLevel("lawn", 0));
        editor.answerFileDialog(editor.path("first.tmx"));
        editor.press("Ctrl+E");
        const QByteArray first = bytesOf(editor.path("first.tmx"));
        editor.click({4, 2});
        editor.press("Ctrl+E");
        const QByteArray repeated = bytesOf(editor.path("first.tmx"));
        QVERIFY(repeated != first);

        editor.answerFileDialog(editor.path("second"));
        editor.press("Ctrl+Shift+S");
        QCOMPARE(editor.tab().path(), editor.path("second.level.json"));
        editor.click({5, 2});
        editor.answerFileDialog(editor.path("second.tmx"));
        editor.press("Ctrl+E");
        QCOMPARE(bytesOf(editor.path("first.tmx")), repeated);
        QVERIFY(QFile::exists(editor.path("second.tmx")));
    }

    void choosingAnotherFormatKeepsTheWholeName() {
        Editor editor;
        editor.open(sampleLevel("lawn", 0));
        QString suggested;
        editor.whenAsked([&suggested](QWidget& dialog) {
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            auto* formats = dialog.findChild<QComboBox*>("fileTypeCombo");
            name->setText("cave.v2.tmx");
            formats->setFocus();
            QTest::keyClick(formats, Qt::Key_Down);
            suggested = name->text();
            dialog.close();
        });
        editor.press("Ctrl+E");
        QCOMPARE(suggested, "cave.v2.tmj");
    }

    void asksBeforeUnsavedWorkIsLost() {
        Editor editor;
        editor.open(sampleLevel("tanks", 0));
        editor.click({8, 22});
        const Level painted = editor.level();
        editor.whenAsked(answering(QMessageBox::Cancel));
        QVERIFY(!editor.window().close());
        editor.whenAsked([&editor](QWidget& box) {
            editor.answerFileDialog(editor.path("kept.level.json"));
            answering(QMessageBox::Save)(box);
        });
        editor.press("Ctrl+W");
        QVERIFY(editor.window().tabs().isEmpty());
        QVERIFY(readLevel(editor.path("kept.level.json"), editor.games()).level == painted);

        editor.open(sampleLevel("tanks", 0));
        editor.click({8, 22});
        editor.whenAsked(answering(QMessageBox::Discard));
        editor.press("Ctrl+W");
        QVERIFY(editor.window().tabs().isEmpty());
    }

    void aBadFileNamesItsLineAndLeavesTheOpenLevel() {
        Editor editor;
        EditorTab* open = &editor.open(sampleLevel("dig", 0));
        QFile bad(editor.path("bad.tmx"));
        QVERIFY(bad.open(QIODevice::WriteOnly));
        bad.write("<?xml version=\"1.0\"?>\n<map width=\"1\" height=\"1\">\n<layer></map>\n");
        bad.close();
        QString message;
        editor.whenAsked([&](QWidget& chooser) {
            editor.whenAsked([&message](QWidget& box) {
                message = static_cast<QMessageBox&>(box).text();
                box.close();
            });
            auto* name = chooser.findChild<QLineEdit*>("fileNameEdit");
            name->setText(bad.fileName());
            QTest::keyClick(name, Qt::Key_Return);
        });
        editor.press("Ctrl+O");
        QVERIFY2(message.startsWith(bad.fileName() + ":3: "), qPrintable(message));
        QCOMPARE(editor.window().tabs(), QList{open});
    }

    void aDroppedFileOpensOnce() {
        Editor editor;
        writeLevel(sampleLevel("dig", 0), editor.path("dropped.level.json"), LevelFormat);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(editor.path("dropped.level.json"))});
        for (int time = 0; time < 2; ++time) {
            QDragEnterEvent enter(QPoint(400, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent drop({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(&editor.window(), &enter);
            QApplication::sendEvent(&editor.window(), &drop);
            QTRY_COMPARE(editor.window().tabs().size(), 1);
            Editor::settle();
        }
        QCOMPARE(editor.tab().title(), "dropped.level.json");
    }

    void zoomsAboutThePointerAndPans() {
        Editor editor;
        editor.open(sampleLevel("tanks", 0));
        const Level before = editor.level();
        CanvasView& canvas = editor.canvas();
        const QPoint at = canvas.viewportPointOf({5, 5});
        const double zoom = canvas.zoom();
        QWheelEvent wheel(at, canvas.mapToGlobal(at), {}, {0, 360}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(canvas.viewport(), &wheel);
        QVERIFY(canvas.zoom() > 1.9 * zoom);
        QVERIFY((canvas.viewportPointOf({5, 5}) - at).manhattanLength() <= 4);

        const QPoint start = canvas.viewportPointOf({5, 5});
        dragIn(canvas.viewport(), {100, 100}, {140, 120}, Qt::MiddleButton);
        QTest::keyPress(&canvas, Qt::Key_Space);
        dragIn(canvas.viewport(), {100, 100}, {120, 140});
        QTest::keyRelease(&canvas, Qt::Key_Space);
        QCOMPARE(canvas.viewportPointOf({5, 5}), start + QPoint(60, 60));
        QVERIFY(editor.level() == before);
    }
};

TW_SUITE(MainJobTest)
#include "main_job_test.moc"
