#pragma once

#include <QToolBar>
#include <QVBoxLayout>

class QKeyEvent;
class QLabel;

// The pieces that panels and dialogs are put together from.
namespace tw {

/// Stacks the widgets with no gaps; the one at `stretching` takes the spare height.
QVBoxLayout* stack(QWidget* panel, const QList<QWidget*>& widgets, int stretching);
/// A widget that holds these in a row. Without `spacing` the gaps are the style's.
QWidget* sideBySide(const QList<QWidget*>& widgets, int stretching = -1, int spacing = -1);
/// A row of small icon buttons.
QToolBar* smallBar();
QAction* addButton(QToolBar* bar, const QString& icon, const QString& text, const std::function<void()>& run);
QAction* addMenuButton(QToolBar* bar, const QString& icon, const QString& text, QMenu* menu);
void addSpring(QToolBar* bar);
/// A line of secondary text that wraps, and is never taken for markup.
QLabel* noteLabel(const QString& text = {});
/// Shows a failure in a box, as plain text.
void showFailure(QWidget* parent, const QString& title, const QString& reason);
/// Asks before something is lost. `yes` names the deed.
bool confirm(QWidget* parent, const QString& question, const QString& yes);
/// Makes `keys` run `run` while `widget` has the focus, before any of the window's shortcuts.
void claimKeys(QWidget* widget, const QKeySequence& keys, const std::function<void()>& run);
/// Whether the key gives a character of text, with neither Ctrl nor Alt held.
bool isTypedCharacter(const QKeyEvent& key);
/// Runs `run` for a letter or digit that is typed on `widget`, which would otherwise choose a tool or a stamp.
void claimTyping(QWidget* widget, const std::function<void(QKeyEvent&)>& run);
/// Takes in a value that is still being typed in one of the window's lists or fields.
void finishTyping(QWidget& window);
/// Text for a menu, a tab or a button, in which an ampersand would otherwise vanish.
QString literalLabel(QString text);
/// A menu's text as plain words, from "&File" as from "文件(&F)".
QString withoutMnemonic(QString text);

} // namespace tw
