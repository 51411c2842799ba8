#include "tests/support/editor.h"

#include <QLineEdit>
#include <QSettings>

namespace tw::test {

Editor::Editor() {
    QSettings().clear();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    m_window = std::make_unique<MainWindow>(m_workspace);
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(1280, 720);
    m_window->show();
    if (!QTest::qWaitForWindowActive(m_window.get()))
        qFatal("The window did not come up.");
}

Editor::~Editor() = default;

void Editor::settle() {
    // Twice, since layouts and queued calls make further events.
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

EditorTab& Editor::open(const Level& level) {
    EditorTab* tab = m_window->addTab(level);
    settle();
    return *tab;
}

void Editor::press(const QString& keys) {
    // With no window manager, nothing gives the focus back when a dialog closes.
    if (!QApplication::activeModalWidget() && !m_window->isActiveWindow()) {
        m_window->activateWindow();
        std::ignore = QTest::qWaitForWindowActive(m_window.get());
    }
    const QKeyCombination key = QKeySequence(keys)[0];
    QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : m_window.get(), key.key(),
                    key.keyboardModifiers());
    m_window->saving().wait();
    settle();
}

void Editor::type(const QString& text) {
    for (const QChar letter : text) {
        QTest::keyClick(QApplication::focusWidget(), letter.toLatin1());
        settle();
    }
}

void Editor::choose(const QString& id) {
    QAction* action = m_window->commands().find(id);
    if (!action || !action->isEnabled())
        qFatal("The command %s is not available.", qPrintable(id));
    action->trigger();
    m_window->saving().wait();
    settle();
}

void Editor::click(QPoint cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    drag(cell, cell, button, modifiers);
}

void Editor::drag(QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    canvas().setFocus();
    dragIn(canvas().viewport(), canvas().viewportPointOf(from), canvas().viewportPointOf(to), button, modifiers);
}

void Editor::whenAsked(const std::function<void(QWidget&)>& respond) {
    auto* watch = new QTimer(m_window.get());
    QObject::connect(watch, &QTimer::timeout, watch,
                     [watch, respond, earlier = QPointer(QApplication::activeModalWidget())] {
                         QWidget* dialog = QApplication::activeModalWidget();
                         if (!dialog || dialog == earlier)
                             return;
                         watch->stop();
                         dialog->activateWindow();
                         std::ignore = QTest::qWaitForWindowActive(dialog);
                         settle();
                         respond(*dialog);
                     });
    watch->start(1);
}

void Editor::answerFileDialog(const QString& file) {
    whenAsked([file](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(file);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void dragIn(QWidget* widget, QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    const auto moveTo = [&](QPoint point, Qt::MouseButtons held) {
        QMouseEvent move(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton, held, modifiers);
        QApplication::sendEvent(widget, &move);
    };
    moveTo(from, Qt::NoButton);
    QTest::mousePress(widget, button, modifiers, from);
    for (int step = 1; step <= 4 && from != to; ++step)
        moveTo(from + (to - from) * step / 4, button);
    QTest::mouseRelease(widget, button, modifiers, to);
    Editor::settle();
}

QWidget* controlNamed(QWidget& parent, const QString& name, const QMetaObject& kind) {
    // Newer versions of Qt drop the ellipsis from a tool button's texts.
    const QString shortened = QString(name).remove(u'…');
    for (QWidget* child : parent.findChildren<QWidget*>())
        if (child->isVisible() && kind.cast(child) &&
            (child->accessibleName() == name || (child->inherits("QToolButton") && child->toolTip() == shortened) ||
             child->toolTip() == name || child->property("text").toString().remove('&') == name))
            return child;
    qFatal("There is no control called “%s”.", qPrintable(name));
}

void clickButton(QWidget& parent, const QString& name) {
    QTest::mouseClick(control(parent, name), Qt::LeftButton);
    Editor::settle();
}

void clickItem(QAbstractItemView* view, const QModelIndex& index, Qt::KeyboardModifiers modifiers) {
    view->scrollTo(index);
    view->setFocus();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers, view->visualRect(index).center());
    Editor::settle();
}

} // namespace tw::test
