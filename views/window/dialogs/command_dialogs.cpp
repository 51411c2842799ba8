#include "views/window/dialogs/command_dialogs.h"

#include "views/panels/common/panel_parts.h"
#include "views/style/theme.h"
#include "views/window/main_window.h"

#include "model/play/wording.h"
#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace tw {
namespace {

/// Commands with their menus and keys, under a field that narrows them down.
class CommandList : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(CommandList)

public:
    explicit CommandList(QList<QAction*> actions) : m_actions(std::move(actions)) {
        m_search->setPlaceholderText(tr("Type a command"));
        describe(m_search, tr("Search commands"));
        m_tree->setAccessibleName(tr("Commands"));
        m_tree->setColumnCount(3);
        m_tree->setHeaderHidden(true);
        m_tree->setRootIsDecorated(false);
        m_tree->setUniformRowHeights(true);
        m_tree->header()->setStretchLastSection(false);
        m_tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        stack(this, {m_search, m_tree}, 1)->setSpacing(8);
        setFocusProxy(m_search);
        connect(m_search, &QLineEdit::textChanged, this, &CommandList::list);
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown})
            claimKeys(m_search, key, [this, key] {
                QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier);
                QCoreApplication::sendEvent(m_tree, &press);
            });
        list();
    }

    QLineEdit* search() const { return m_search; }
    QTreeWidget* tree() const { return m_tree; }
    QAction* current() const { return m_shown.value(m_tree->currentIndex().row()); }

    void showKeys() {
        for (int row = 0; row < m_shown.size(); ++row)
            m_tree->topLevelItem(row)->setText(2, keysOf(m_shown[row]));
    }

private:
    static QString keysOf(const QAction* action) {
        return QKeySequence::listToString(action->shortcuts().mid(0, 2), QKeySequence::NativeText);
    }

    static QString menuOf(const QAction* action) {
        for (const QObject* holder : action->associatedObjects())
            if (const auto* menu = qobject_cast<const QMenu*>(holder))
                return withoutMnemonic(menu->title());
        return {};
    }

    void list() {
        const QString typed = m_search->text().trimmed();
        m_shown = m_actions;
        for (const QString& word : typed.split(' ', Qt::SkipEmptyParts))
            m_shown.removeIf([&word](const QAction* action) {
                return !QStringList{action->iconText(), menuOf(action), keysOf(action)}.join(' ').contains(
                    word, Qt::CaseInsensitive);
            });
        std::ranges::stable_sort(m_shown, {}, [&typed](const QAction* action) {
            return size_t(action->iconText().indexOf(typed, 0, Qt::CaseInsensitive));
        });
        m_tree->clear();
        for (const QAction* action : std::as_const(m_shown)) {
            auto* item = new QTreeWidgetItem(m_tree, {action->iconText(), menuOf(action), keysOf(action)});
            item->setForeground(1, palette().placeholderText());
        }
        m_tree->setCurrentItem(m_tree->topLevelItem(0));
    }

    QList<QAction*> m_actions;
    QList<QAction*> m_shown;
    QLineEdit* m_search = new QLineEdit;
    QTreeWidget* m_tree = new QTreeWidget;
};

class KeysDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(KeysDialog)

public:
    explicit KeysDialog(MainWindow& window)
        : QDialog(&window), m_actions(window.commands()), m_list(new CommandList(m_actions.all())) {
        setWindowTitle(tr("Keys"));
        describe(m_keys, tr("New keys"), tr("Click here and press the keys"));
        describe(m_keys->findChild<QLineEdit*>(), tr("Pressed keys"), m_keys->toolTip());
        auto* row = new QHBoxLayout;
        row->addWidget(m_keys, 1);
        const auto addPush = [&](const QString& text, const QString& tip, const std::function<void()>& run) {
            auto* button = new QPushButton(text);
            describe(button, text, tip);
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, run);
            row->addWidget(button);
            return button;
        };
        m_assign = addPush(tr("Assign"), tr("Give the command these keys"), [this] { give({m_keys->keySequence()}); });
        addPush(tr("Clear"), tr("Leave the command without keys"), [this] { give({}); });
        addPush(tr("Reset"), tr("Give the command its usual keys"),
                [this] { give(m_actions.defaultKeys(m_list->current())); });
        addPush(tr("Reset All"), tr("Give every command its usual keys"), [this] {
            for (QAction* action : m_actions.all())
                m_actions.setKeys(action, m_actions.defaultKeys(action));
            m_list->showKeys();
        });
        makePrimary(addPush(tr("Done"), {}, [this] { accept(); }));
        m_note->setMinimumHeight(2 * fontMetrics().lineSpacing());
        m_note->setAccessibleName(tr("Conflicts"));
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_list, 1);
        layout->addWidget(m_note);
        layout->addLayout(row);
        resize(640, 520);
        m_list->setFocus();

        connect(m_keys, &QKeySequenceEdit::keySequenceChanged, this, &KeysDialog::showConflicts);
        connect(m_list->tree(), &QTreeWidget::currentItemChanged, this, &KeysDialog::showConflicts);
        showConflicts();
    }

private:
    void showConflicts() {
        const QKeySequence keys = m_keys->keySequence();
        QStringList names;
        for (const QAction* rival : m_actions.rivalsFor(m_list->current(), keys))
            names.append(rival->iconText());
        m_note->setText(names.isEmpty() ? tr("Choose a command, and press its new keys in the field below.")
                                        : tr("%1 already belongs to “%2”, which loses it if you assign it here.")
                                              .arg(keys.toString(QKeySequence::NativeText), Wording::list(names)));
        m_assign->setEnabled(m_list->current() && !keys.isEmpty());
    }

    void give(const QList<QKeySequence>& all) {
        QAction* action = m_list->current();
        if (!action)
            return;
        // Keys that two commands share would run neither.
        for (const QKeySequence& keys : all) {
            for (QAction* rival : m_actions.rivalsFor(action, keys)) {
                QList<QKeySequence> kept = rival->shortcuts();
                kept.removeIf([&keys](const QKeySequence& own) { return Actions::clash(own, keys); });
                m_actions.setKeys(rival, kept);
            }
        }
        m_actions.setKeys(action, all);
        m_list->showKeys();
        m_keys->clear();
    }

    Actions& m_actions;
    CommandList* m_list;
    QKeySequenceEdit* m_keys = new QKeySequenceEdit;
    QLabel* m_note = noteLabel();
    QPushButton* m_assign;
};

} // namespace

void askForCommand(MainWindow& window) {
    QList<QAction*> available = window.commands().all();
    available.removeIf([](const QAction* action) { return !action->isEnabled(); });
    QDialog dialog(&window);
    dialog.setWindowTitle(CommandList::tr("Run a Command"));
    auto* list = new CommandList(available);
    (new QVBoxLayout(&dialog))->addWidget(list);
    dialog.resize(560, 400);
    list->setFocus();
    QObject::connect(list->search(), &QLineEdit::returnPressed, &dialog, &QDialog::accept);
    QObject::connect(list->tree(), &QTreeWidget::itemClicked, &dialog, &QDialog::accept);
    QObject::connect(list->tree(), &QTreeWidget::itemActivated, &dialog, &QDialog::accept);
    if (dialog.exec() == QDialog::Accepted && list->current())
        list->current()->trigger();
}

void askForKeys(MainWindow& window) {
    KeysDialog(window).exec();
}

} // namespace tw
