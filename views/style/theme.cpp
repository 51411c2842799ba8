#include "views/style/theme.h"

#include <QApplication>
#include <QFile>
#include <QFileDialog>
#include <QFontDatabase>
#include <QHeaderView>
#include <QProxyStyle>
#include <QTimer>
#include <QTreeView>

namespace tw {
namespace {

struct Swatch {
    const char* name;
    QRgb dark;
    QRgb light;
};

// A longer name stands before any name that it starts with.
constexpr Swatch Swatches[] = {
    {"window", 0x1f232c, 0xf5f6f9}, {"base", 0x171a21, 0xffffff},        {"raised", 0x2a2f3a, 0xffffff},
    {"canvas", 0x12141a, 0xdfe3ea}, {"border", 0x323845, 0xd5d9e2},      {"hover", 0x303644, 0xe6e9f0},
    {"soft", 0x2d3f69, 0xd6e2ff},   {"accentHover", 0x6292ff, 0x4a7df5}, {"accent", 0x4b7ff5, 0x3569e6},
    {"text", 0xe3e7ef, 0x1f2533},   {"muted", 0x9aa3b5, 0x5d677b},       {"faint", 0x5d6678, 0xa3abba},
    {"scroll", 0x454d5e, 0xbcc2cf},
};

QPalette paletteOf(const QHash<QString, QColor>& colors) {
    QPalette palette(colors["raised"], colors["window"]);
    const std::pair<QPalette::ColorRole, const char*> roles[] = {
        {QPalette::Window, "window"},        {QPalette::WindowText, "text"},    {QPalette::Base, "base"},
        {QPalette::AlternateBase, "window"}, {QPalette::Text, "text"},          {QPalette::PlaceholderText, "muted"},
        {QPalette::Button, "raised"},        {QPalette::ButtonText, "text"},    {QPalette::Mid, "border"},
        {QPalette::Midlight, "hover"},       {QPalette::Dark, "canvas"},        {QPalette::Highlight, "accent"},
        {QPalette::Link, "accentHover"},     {QPalette::ToolTipBase, "raised"}, {QPalette::ToolTipText, "text"}};
    for (const auto& [role, name] : roles)
        palette.setColor(role, colors[name]);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, colors["faint"]);
    return palette;
}

/// Qt's own file dialog measures its columns without the padding that the style sheet gives them.
void fitColumns(const QFileDialog& dialog) {
    const auto* files = dialog.findChild<QTreeView*>("treeView");
    if (!files || files->header()->count() == 0)
        return;
    files->header()->setStretchLastSection(false);
    files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

class BaseStyle : public QProxyStyle {
public:
    BaseStyle() : QProxyStyle("Fusion") {}

    using QProxyStyle::polish;
    void polish(QWidget* widget) override {
        QProxyStyle::polish(widget);
        // Later, since a dialog can be polished before its columns are set up.
        if (auto* dialog = qobject_cast<QFileDialog*>(widget))
            QTimer::singleShot(0, dialog, [dialog] { fitColumns(*dialog); });
    }
};

} // namespace

void applyTheme(Theme theme) {
    if (!qApp->styleSheet().isEmpty() &&
        (QApplication::palette().window().color().lightness() < 128) == (theme == Theme::Dark))
        return;
    QFile file(":/style/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    QHash<QString, QColor> colors;
    for (const Swatch& swatch : Swatches) {
        const QColor color(theme == Theme::Dark ? swatch.dark : swatch.light);
        colors.insert(swatch.name, color);
        sheet.replace(QString("@") + swatch.name, color.name());
    }
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new BaseStyle);
        applyFont(QApplication::font().families().mid(1));
    }
    QApplication::setPalette(paletteOf(colors));
    qApp->setStyleSheet(sheet);
}

void applyFont(const QStringList& fallbacks) {
    QFont font = QApplication::font();
    // Qt's cache of fonts would go on filling in from the earlier families, in another region's forms.
    if (font.families().mid(1) != fallbacks)
        QFont::cleanup();
    font.setFamilies(QStringList(QFontDatabase::hasFamily("Inter") ? "Inter" : font.family()) + fallbacks);
    font.setPointSizeF(std::max(font.pointSizeF(), 9.5));
    for (const char* kind :
         {static_cast<const char*>(nullptr), "QMenuBar", "QMenu", "QToolButton", "QTipLabel", "QMessageBox"})
        QApplication::setFont(font, kind);
}

QColor colorOf(Tone tone, const QPalette& palette) {
    const bool dark = palette.color(QPalette::Window).lightness() < 128;
    switch (tone) {
    case Tone::Good: return dark ? 0x56c2a4 : 0x168568;
    case Tone::Warning: return dark ? 0xf2c14e : 0xa86a00;
    case Tone::Bad: break;
    }
    return dark ? 0xff7a7a : 0xcf3341;
}

void makePrimary(QWidget* button) {
    button->setProperty("primary", true);
}

void makeMuted(QWidget* label) {
    label->setProperty("muted", true);
}

void describe(QWidget* control, const QString& name, const QString& tip) {
    control->setAccessibleName(name);
    control->setToolTip(plainTip(tip.isEmpty() ? name : tip));
}

QString plainTip(const QString& text) {
    return text.contains('<') ? "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>" : text;
}

} // namespace tw
