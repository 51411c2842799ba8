#pragma once

#include <QPalette>

class QWidget;

// Widgets that paint themselves take their colours from the palette: Window for panels, Base for fields, Dark behind a
// map, Mid for borders, Text, PlaceholderText for what is secondary, and Highlight as the accent.
namespace tw {

enum class Theme { Dark, Light };
enum class Tone { Good, Warning, Bad };

/// Sets the application's style, font, palette and style sheet.
void applyTheme(Theme theme);
/// Sets the application's font, and the families that fill in the letters that it lacks.
void applyFont(const QStringList& fallbacks);
QColor colorOf(Tone tone, const QPalette& palette);

/// Gives a button the accent colour, as the one thing to press next.
void makePrimary(QWidget* button);
/// Gives a label the secondary text colour.
void makeMuted(QWidget* label);
/// Sets a control's accessible name, and its tooltip, which is the name where `tip` is empty. Both stay plain text.
void describe(QWidget* control, const QString& name, const QString& tip = {});
/// `text` in a form that a tooltip shows as it is, even when it looks like markup.
QString plainTip(const QString& text);

} // namespace tw
