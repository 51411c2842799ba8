#include "views/window/dialogs/tileset_dialogs.h"

#include "model/edit/objects/object_edits.h"
#include "model/edit/objects/templates.h"
#include "model/edit/structure/tileset_edits.h"
#include "model/formats/level_io.h"
#include "views/panels/common/form_dialog.h"
#include "views/panels/common/panel_parts.h"
#include "views/panels/tileset/tileset_dialog.h"
#include "views/window/files/target_dialog.h"
#include "views/window/main_window.h"

#include "model/level/images/image_store.h"
#include <QFileDialog>
#include <QFileInfo>
#include <QImageReader>
#include <QLabel>
#include <QPainter>

namespace tw {
namespace {

/// Asks how a sheet is cut into tiles, and shows the cuts.
class SheetDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(SheetDialog)

public:
    SheetDialog(EditorTab& tab, const QString& path, const QImage& sheet)
        : FormDialog(tr("New Tileset"), tr("Add Tileset"), &tab), m_path(path), m_sheet(sheet) {
        const QSize cell = tab.level().geometry.cellSize;
        m_name = addText(tr("Name"), QFileInfo(path).completeBaseName());
        m_size = addPair(tr("Tile size"), {cell.width(), cell.height()}, 1, 4096, tr("px"));
        m_margin = addNumber(tr("Margin"), 0, 0, 4096, tr("px"));
        m_spacing = addNumber(tr("Spacing"), 0, 0, 4096, tr("px"));
        m_keyed = addFlag(tr("The colour of the top left pixel is transparent"), false);
        m_picture->setFixedSize(460, 300);
        addWide(m_picture);
        addWide(m_count);
        for (const QSpinBox* box : {m_size.first, m_size.second, m_margin, m_spacing})
            connect(box, &QSpinBox::valueChanged, this, &SheetDialog::showCuts);
        showCuts();
    }

    Tileset tileset() const {
        return withSheetSize(
            {.name = m_name->text(),
             .tileSize = {m_size.first->value(), m_size.second->value()},
             .spacing = m_spacing->value(),
             .margin = m_margin->value(),
             .image = {.path = m_path, .transparent = m_keyed->isChecked() ? QColor(m_sheet.pixel(0, 0)) : QColor()}},
            m_sheet.size());
    }

private:
    void showCuts() {
        const Tileset set = tileset();
        const double ratio = devicePixelRatioF();
        QPixmap picture(m_picture->size() * ratio);
        picture.fill(palette().color(QPalette::Dark));
        const double scale =
            std::min(double(picture.width()) / m_sheet.width(), double(picture.height()) / m_sheet.height());
        QPainter painter(&picture);
        painter.translate((picture.width() - m_sheet.width() * scale) / 2,
                          (picture.height() - m_sheet.height() * scale) / 2);
        painter.scale(scale, scale);
        painter.drawImage(0, 0, m_sheet);
        painter.setPen(QPen(palette().color(QPalette::Link), 0));
        const QSize step = set.tileSize + QSize(set.spacing, set.spacing);
        for (int id = 0; id < set.tileCount && set.tileSize.width() * scale >= 3; ++id)
            painter.drawRect(QRect(
                QPoint(set.margin + id % set.columns * step.width(), set.margin + id / set.columns * step.height()),
                set.tileSize));
        painter.end();
        picture.setDevicePixelRatio(ratio);
        m_picture->setPixmap(picture);
        const QSize tiles = set.tilesIn(m_sheet.size());
        m_count->setText(tr("%1 × %2 tiles from %3 × %4 pixels")
                             .arg(tiles.width())
                             .arg(tiles.height())
                             .arg(m_sheet.width())
                             .arg(m_sheet.height()));
        setAcceptable(set.tileCount > 0);
    }

    QString m_path;
    QImage m_sheet;
    QLineEdit* m_name;
    std::pair<QSpinBox*, QSpinBox*> m_size;
    QSpinBox* m_margin;
    QSpinBox* m_spacing;
    QCheckBox* m_keyed;
    QLabel* m_picture = new QLabel;
    QLabel* m_count = noteLabel();
};

void addToLevel(EditorTab& tab, const std::shared_ptr<const Tileset>& tileset) {
    uint32_t firstGid = 0;
    tab.document().edit(SheetDialog::tr("Add Tileset"), [&](Level& level) { firstGid = addTileset(level, tileset); });
    if (const std::vector<int> ids = tileset->tileIds(); !ids.empty())
        tab.brush().pick(Stamp::of({firstGid + uint32_t(ids.front())}));
}

void addSheet(MainWindow& window, EditorTab& tab, const QString& path) {
    const QImage sheet = window.workspace().images.image({.path = path});
    if (sheet.isNull())
        return showFailure(&window, SheetDialog::tr("Cannot Add the Tileset"),
                           FileError(path, SheetDialog::tr("cannot be read as an image")).text());
    if (SheetDialog dialog(tab, path, sheet); dialog.exec() == QDialog::Accepted)
        addToLevel(tab, std::make_shared<const Tileset>(dialog.tileset()));
}

void addTilesetFile(MainWindow& window, EditorTab& tab, const QString& path) {
    window.files().attempt(SheetDialog::tr("Cannot Add the Tileset"),
                           [&] { addToLevel(tab, window.documents().tileset(path)->tileset()); });
}

void pickTemplate(MainWindow& window, EditorTab& tab, const QString& path) {
    window.files().attempt(SheetDialog::tr("Cannot Use the Template"),
                           [&] { tab.brush().pick(window.documents().objectTemplate(path)->objectTemplate()); });
}

} // namespace

bool isImageFile(const QString& path) {
    return QImageReader::supportedImageFormats().contains(QFileInfo(path).suffix().toLower().toUtf8());
}

QString tilesetNameFilter() {
    return SheetDialog::tr("Tilesets (*.tsx *.tsj)");
}

QString templateNameFilter() {
    return SheetDialog::tr("Templates (*.tx *.tj)");
}

bool addLinkedFile(MainWindow& window, EditorTab& tab, const QString& path) {
    const DocumentKind kind = documentKindOf(path);
    const QString absolute = QFileInfo(path).absoluteFilePath();
    if (isImageFile(path))
        addSheet(window, tab, absolute);
    else if (kind == DocumentKind::Tileset)
        addTilesetFile(window, tab, absolute);
    else if (kind == DocumentKind::Template)
        pickTemplate(window, tab, absolute);
    else
        return false;
    return true;
}

void askForTileset(MainWindow& window, EditorTab& tab) {
    const QStringList paths = QFileDialog::getOpenFileNames(
        &window, SheetDialog::tr("Choose a Sheet, Several Images, or a Tileset File"), window.files().folder(),
        SheetDialog::tr("Images and tilesets (%1)").arg(imageNameFilter() + " *.tsx *.tsj *.json"));
    if (paths.size() > 1 && std::ranges::all_of(paths, isImageFile)) {
        window.files().attempt(SheetDialog::tr("Cannot Add the Tileset"), [&] {
            addToLevel(tab, std::make_shared<const Tileset>(
                                withImages({.name = QFileInfo(paths.first()).dir().dirName()}, paths)));
        });
        return;
    }
    for (const QString& path : paths) {
        if (isImageFile(path))
            addSheet(window, tab, path);
        else
            addTilesetFile(window, tab, path);
    }
}

void editTileset(MainWindow& window, EditorTab& tab) {
    tab.canvas().finishStroke();
    auto* editor = new TilesetEditor(tab.document(), window.workspace().images, window.files().folder());
    TilesetDialog(tab.document(), tab.brush(), editor, &window).exec();
}

void askToSaveTileset(MainWindow& window, EditorTab& tab) {
    const QString title = SheetDialog::tr("Save Tileset As");
    const TilesetRef used = *tab.document().currentTileset();
    const QString path = askForLinkedTarget(window, title, DocumentKind::Tileset, used.tileset->name);
    if (path.isEmpty())
        return;
    const auto own = window.documents().ofFile(used.tileset->source);
    if (!own.empty() && own == window.documents().ofFile(path))
        return window.saving().saveWithoutTab(*own.front());
    const auto holdsIt = [&path](const TilesetRef& other) { return other.tileset->source == path; };
    if (std::ranges::any_of(tab.level().tilesets, holdsIt))
        return showFailure(&window, title,
                           FileError(path, SheetDialog::tr("holds another tileset of this map")).text());
    const auto stored = std::make_shared<Tileset>(*used.tileset);
    stored->origin = Tileset::Origin::External;
    stored->source = path;
    if (window.saving().writeNow(
            TilesetDocument::copyOf(stored, path, own.empty() ? Original() : own.front()->file().original)))
        tab.document().edit(title, [&](Level& level) { replaceTileset(level, used.firstGid, stored); });
}

void askForTemplate(MainWindow& window, EditorTab& tab) {
    const QString path = QFileDialog::getOpenFileName(&window, SheetDialog::tr("Insert Template"),
                                                      window.files().folder(), templateNameFilter());
    if (!path.isEmpty())
        pickTemplate(window, tab, path);
}

void askToSaveTemplate(MainWindow& window, EditorTab& tab) {
    const QString title = SheetDialog::tr("Save as Template");
    const QSet<ObjectId> selected = tab.document().selectedObjects();
    ObjectTemplate made = templateOf(tab.level(), *selected.begin());
    if (made.tileset.tileset && made.tileset.tileset->source.isEmpty())
        return showFailure(
            &window, title,
            SheetDialog::tr("A template needs its tileset in a file of its own. Use Level > Save Tileset As first."));
    made.source = askForLinkedTarget(window, title, DocumentKind::Template, {});
    const auto source = std::make_shared<const ObjectTemplate>(made);
    if (made.source.isEmpty() || !window.saving().writeNow(TemplateDocument::copyOf(source, made.source, {})))
        return;
    tab.document().edit(title, [&](Level& level) { attachTemplate(level, *selected.begin(), source); });
    tab.brush().pick(source);
}

} // namespace tw
