#include "views/style/theme.h"

#include <QApplication>
#include <QFile>
#include <QFileDialog>
#include <QFontDatabase>
#include <QHeaderView>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QScreen>
#include <QTreeView>

namespace tw {
namespace {

struct Swatch {
    QString name; ///< As the style sheet has it, after an @.
    QRgb dark;
    QRgb light;
    QList<QPalette::ColorRole> roles;
    QPalette::ColorGroup group = QPalette::All;

    QColor in(Theme theme) const { return theme == Theme::Dark ? dark : light; }
};

QList<Swatch> swatches() {
    using enum QPalette::ColorRole;
    return {{"window", 0x1f232c, 0xf5f6f9, {Window, AlternateBase}},
            {"base", 0x171a21, 0xffffff, {Base}},
            {"raised", 0x2a2f3a, 0xffffff, {Button, ToolTipBase}},
            {"canvas", 0x12141a, 0xdfe3ea, {Dark}},
            {"border", 0x323845, 0xd5d9e2, {Mid}},
            {"hover", 0x303644, 0xe6e9f0, {Midlight}},
            {"soft", 0x2d3f69, 0xd6e2ff},
            {"accentHover", 0x6292ff, 0x4a7df5, {Link}},
            {"accent", 0x4b7ff5, 0x3569e6, {Highlight}},
            {"text", 0xe3e7ef, 0x1f2533, {WindowText, Text, ButtonText, ToolTipText}},
            {"muted", 0x9aa3b5, 0x5d677b, {PlaceholderText}},
            {"faint", 0x5d6678, 0xa3abba, {WindowText, Text, ButtonText}, QPalette::Disabled},
            {"scroll", 0x454d5e, 0xbcc2cf}};
}

/// Over the shades that Qt derives from the colours of `base`.
QPalette withSwatches(const QPalette& base, Theme theme) {
    QPalette palette(base.color(QPalette::Button), base.color(QPalette::Window));
    for (const Swatch& swatch : swatches())
        for (const QPalette::ColorRole role : swatch.roles)
            palette.setColor(swatch.group, role, swatch.in(theme));
    palette.setColor(QPalette::HighlightedText, Qt::white);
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
        if (qobject_cast<QFileDialog*>(widget))
            widget->installEventFilter(this);
    }

private:
    /// A dialog can be polished before its size and columns are set.
    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* dialog = qobject_cast<QFileDialog*>(watched);
        if (dialog && event->type() == QEvent::Show && !event->spontaneous()) {
            const QSize roomForNames(960, 560);
            dialog->resize(dialog->size().expandedTo(roomForNames.boundedTo(dialog->screen()->availableSize())));
            fitColumns(*dialog);
        }
        return QProxyStyle::eventFilter(watched, event);
    }
};

} // namespace

void applyTheme(Theme theme) {
    if (!qApp->styleSheet().isEmpty() &&
        (QApplication::palette().window().color().lightness() < 128) == (theme == Theme::Dark))
        return;
    QFile file(":/style/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const Swatch& swatch : swatches())
        sheet.replace(QRegularExpression('@' + swatch.name + "\\b"), swatch.in(theme).name());
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new BaseStyle);
        applyFont(QApplication::font().families().mid(1));
    }
    const QPalette plain = withSwatches({}, theme); // It lacks the shades.
    QApplication::setPalette(withSwatches(plain, theme));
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
