#include "views/panels/common/panel_parts.h"

#include "views/style/icons.h"
#include "views/style/theme.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QToolButton>

namespace tw {
namespace {

class KeyClaim : public QObject {
public:
    KeyClaim(QWidget* widget, std::function<bool(const QKeyEvent&)> matches, std::function<void(QKeyEvent&)> run)
        : QObject(widget), m_matches(std::move(matches)), m_run(std::move(run)) {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* widget, QEvent* event) override {
        if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
            !static_cast<QWidget*>(widget)->hasFocus() || !m_matches(*static_cast<QKeyEvent*>(event)))
            return false;
        if (event->type() == QEvent::KeyPress)
            m_run(*static_cast<QKeyEvent*>(event));
        event->accept();
        return true;
    }

private:
    std::function<bool(const QKeyEvent&)> m_matches;
    std::function<void(QKeyEvent&)> m_run;
};

} // namespace

QVBoxLayout* stack(QWidget* panel, const QList<QWidget*>& widgets, int stretching) {
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, layout->count() == stretching ? 1 : 0);
    return layout;
}

QWidget* sideBySide(const QList<QWidget*>& widgets, int stretching, int spacing) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, layout->count() == stretching ? 1 : 0);
    return row;
}

QToolBar* smallBar() {
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    return bar;
}

QAction* addButton(QToolBar* bar, const QString& icon, const QString& text, const std::function<void()>& run) {
    QAction* action = bar->addAction(themedIcon(icon), text, bar, run);
    bar->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    return action;
}

QAction* addMenuButton(QToolBar* bar, const QString& icon, const QString& text, QMenu* menu) {
    QAction* action = addButton(bar, icon, text, [] {});
    action->setMenu(menu);
    static_cast<QToolButton*>(bar->widgetForAction(action))->setPopupMode(QToolButton::InstantPopup);
    return action;
}

void addSpring(QToolBar* bar) {
    auto* spring = new QWidget;
    spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(spring);
}

QLabel* noteLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    makeMuted(label);
    return label;
}

void showFailure(QWidget* parent, const QString& title, const QString& reason) {
    QMessageBox box(QMessageBox::Warning, title, reason, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.setIconPixmap(themedIcon("error", colorOf(Tone::Bad, box.palette())).pixmap(40, 40));
    box.exec();
}

bool confirm(QWidget* parent, const QString& question, const QString& yes) {
    QMessageBox box(QMessageBox::Question, yes, question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setIconPixmap(themedIcon("warning", colorOf(Tone::Warning, box.palette())).pixmap(40, 40));
    const QPushButton* go = box.addButton(yes, QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel); // A stray Enter must not destroy anything.
    box.exec();
    return box.clickedButton() == go;
}

void claimKeys(QWidget* widget, const QKeySequence& keys, const std::function<void()>& run) {
    new KeyClaim(
        widget, [keys](const QKeyEvent& key) { return QKeySequence(key.keyCombination()) == keys; },
        [run](QKeyEvent&) { run(); });
}

bool isTypedCharacter(const QKeyEvent& key) {
    return !(key.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) && !key.text().isEmpty() &&
           key.text()[0].isPrint();
}

void claimTyping(QWidget* widget, const std::function<void(QKeyEvent&)>& run) {
    const auto isTyping = [](const QKeyEvent& key) { return isTypedCharacter(key) && key.key() != Qt::Key_Space; };
    new KeyClaim(widget, isTyping, run);
}

void finishTyping(QWidget& window) {
    const QPointer<QWidget> field = window.focusWidget();
    if (!qobject_cast<QLineEdit*>(field) && !qobject_cast<QAbstractSpinBox*>(field) &&
        !qobject_cast<QPlainTextEdit*>(field))
        return;
    // Each takes its value when it loses the focus. A list's editor then closes, and the list gets the focus.
    QWidget* list = field->parentWidget();
    while (list && !qobject_cast<QAbstractItemView*>(list))
        list = list->parentWidget();
    field->clearFocus();
    if (QWidget* next = list ? list : field.data())
        next->setFocus();
}

QString withoutMnemonic(QString text) {
    const qsizetype start = text.indexOf(u"(&");
    if (start >= 0 && text.mid(start + 3).startsWith(')'))
        return text.remove(start, 4);
    return text.remove('&');
}

QString literalLabel(QString text) {
    return text.replace('&', "&&");
}

} // namespace tw
