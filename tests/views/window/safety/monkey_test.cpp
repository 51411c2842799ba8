#include "model/design/regenerate.h"
#include "model/formats/level_io.h"
#include "tests/support/games.h"
#include "tests/support/linked_files.h"
#include "tests/support/maps.h"
#include "tests/support/shared_files.h"
#include "tests/support/suite.h"
#include "views/panels/common/form_dialog.h"
#include "views/window/safety/work_keeper.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTimer>

using namespace tw;
using namespace tw::test;

namespace {

/// Does to the window whatever a hand could, at random.
class Monkey {
public:
    Monkey(Editor& editor, quint32 seed) : m_editor(editor), m_random(seed) {
        writeSharingMaps(editor);
        const TilesetRef used{1, readTileset(editor.path("tiles.tsx"))};
        writeTemplate({.object = {.tile = {6}, .size = {16, 16}}, .tileset = used}, editor.path("tile.tx"));
        writeTemplate({.object = {.shape = Shape::Polygon, .points = QPolygonF({{0, 0}, {40, 0}, {0, 40}})}},
                      editor.path("shape.tj"));
        QObject::connect(&m_answers, &QTimer::timeout, [this] { answer(); });
        m_answers.start(0);
    }

    void act() {
        const int dice = m_random.bounded(100);
        if (m_editor.window().tabs().size() > 3)
            m_editor.window().closeTab(m_editor.window().tabs().first());
        else if (!m_editor.window().currentTab() || dice < 1)
            openLevel();
        else if (dice < 3)
            useSharedFile();
        else if (dice < 22)
            chooseCommand();
        else if (dice < 40)
            pressKey();
        else
            useMouse(dice < 70 ? static_cast<QWidget*>(&m_editor.tab()) : &m_editor.window());
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private:
    template <typename List>
    auto oneOf(const List& list) {
        return *(std::begin(list) + m_random.bounded(int(std::size(list))));
    }

    Qt::KeyboardModifier modifier() {
        return oneOf(
            std::array{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier});
    }

    void openLevel() {
        const auto game = m_editor.games().find(oneOf(GameCatalog::builtInIds()));
        Level level = m_random.bounded(2) == 0 ? levelAt(oneOf(game->samples))
                                               : generatedLevel(game, game->size, m_random.generate());
        if (m_random.bounded(3) == 0) { // The same content as a plain map, in any projection.
            Tileset own = *game->tileset;
            own.origin = Tileset::Origin::Embedded;
            level = {.geometry = level.geometry,
                     .tilesets = {{1, std::make_shared<const Tileset>(own)}},
                     .layers = level.layers};
            level.geometry.orientation = Orientation(m_random.bounded(5));
            level.assignIds();
        }
        m_editor.open(level);
    }

    /// Opens one, drops it on the current level, or gives the sheet another width.
    void useSharedFile() {
        const QString path = m_editor.path(oneOf(std::array{"a.tmx", "b.tmx", "tiles.tsx", "tile.tx", "shape.tj"}));
        const int dice = m_random.bounded(6);
        if (dice == 0)
            writeSheet(m_editor.path("tiles.png"), m_random.bounded(1, 7), 4);
        else if (dice == 1)
            m_editor.window().files().takeDropped({path});
        else
            m_editor.window().files().open(path);
    }

    void chooseCommand() {
        static const QStringList spared{"file.quit", "play.host", "play.join", "view.light"};
        if (QAction* action = oneOf(m_editor.window().commands().all());
            action->isEnabled() && !spared.contains(action->objectName()))
            action->trigger();
    }

    void pressKey() {
        constexpr std::array keys{Qt::Key_B,      Qt::Key_E,      Qt::Key_F,     Qt::Key_R,      Qt::Key_S,
                                  Qt::Key_T,      Qt::Key_Z,      Qt::Key_J,     Qt::Key_D,      Qt::Key_3,
                                  Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Right, Qt::Key_Return, Qt::Key_Escape,
                                  Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Space, Qt::Key_F5,     Qt::Key_Tab,
                                  Qt::Key_K,      Qt::Key_F6};
        QApplication::setActiveWindow(&m_editor.window());
        QWidget* focus = m_editor.window().focusWidget();
        QTest::keyClick(focus ? focus : &m_editor.window(), oneOf(keys), modifier());
    }

    /// Through the window, as the system would send it, since the widget under the pointer may be gone by the release.
    void useMouse(const QWidget* area) {
        QWindow* window = m_editor.window().windowHandle();
        const int top = m_editor.window().centralWidget()->y();
        QPoint point =
            area->mapTo(&m_editor.window(), QPoint(m_random.bounded(area->width()), m_random.bounded(area->height())));
        point.setY(std::max(point.y(), top));
        // Docks, their tabs and their rows are not dragged: that needs a window manager.
        const QWidget* under = m_editor.window().childAt(point);
        const bool drags = under && area != &m_editor.window() ? !under->inherits("QAbstractButton")
                                                               : under && under->inherits("QSlider");
        const Qt::MouseButton button = m_random.bounded(8) == 0 ? Qt::RightButton : Qt::LeftButton;
        const Qt::KeyboardModifier held = modifier();
        QTest::mouseMove(window, point);
        QTest::mousePress(window, button, held, point);
        for (int step = drags ? m_random.bounded(4) : 0; step > 0; --step) {
            QTest::mouseMove(window,
                             point = {qBound(1, point.x() + m_random.bounded(-60, 60), window->width() - 1),
                                      qBound(top, point.y() + m_random.bounded(-60, 60), window->height() - 1)});
            if (m_random.bounded(20) == 0)
                pressKey();
        }
        QTest::mouseRelease(window, button, held, point);
    }

    void answer() {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            const auto* menu = qobject_cast<QMenu*>(popup);
            const QPointer<QAction> chosen = menu && !menu->isEmpty() ? oneOf(menu->actions()) : nullptr;
            popup->close();
            if (chosen && chosen->objectName().isEmpty() && chosen->isEnabled())
                QTimer::singleShot(0, chosen, &QAction::trigger);
        } else if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            oneOf(box->buttons())->click();
        } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            const QList<QPushButton*> buttons = dialog->findChildren<QPushButton*>();
            const auto accept = std::ranges::find_if(
                buttons, [](const QPushButton* button) { return button->isDefault() && button->isEnabled(); });
            if (qobject_cast<FormDialog*>(dialog) && accept != buttons.end() && m_random.bounded(2) == 0)
                (*accept)->click();
            else
                dialog->reject();
        }
    }

    Editor& m_editor;
    QRandomGenerator m_random;
    QTimer m_answers;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    /// TILEWRIGHT_MONKEY gives the number of actions, and TILEWRIGHT_SEED another run.
    void randomUseBreaksNothing() {
        const int actions =
            qEnvironmentVariableIsSet("TILEWRIGHT_MONKEY") ? qEnvironmentVariableIntValue("TILEWRIGHT_MONKEY") : 1500;
        // The offscreen platform warns of each window hint, thousands of times.
        static const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
                if (!text.startsWith("This plugin does not support"))
                    usual(type, context, text);
            });
        Editor editor;
        const auto goBack = qScopeGuard([here = QDir::currentPath()] { QDir::setCurrent(here); });
        QDir::setCurrent(editor.path({}));
        const WorkKeeper keeper(editor.window(), editor.path("recovery"), std::chrono::milliseconds(200));
        Monkey monkey(editor, qEnvironmentVariableIntValue("TILEWRIGHT_SEED"));
        for (int action = 1; action <= actions; ++action) {
            monkey.act();
            if (action % 10'000 == 0)
                qInfo("%d actions, %lld widgets", action, qint64(QApplication::allWidgets().size()));
            if (action % 100 != 0 || !editor.window().currentTab())
                continue;
            // Whatever has been done, the level can be saved and read back.
            const QByteArray bytes = levelBytes(editor.level());
            QCOMPARE(levelBytes(levelFromBytes(bytes, editor.games())), bytes);
        }
    }
};

TW_SUITE(MonkeyTest)
#include "monkey_test.moc"
