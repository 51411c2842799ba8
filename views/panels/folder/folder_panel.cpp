#include "views/panels/folder/folder_panel.h"

#include "views/panels/common/panel_parts.h"
#include "views/panels/common/value_delegate.h"
#include "views/style/theme.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QListView>

namespace tw {
namespace {

/// Cards of one size, so that laying them out asks for no thumbnail.
class CardDelegate : public ValueDelegate {
public:
    using ValueDelegate::ValueDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return FolderModel::ThumbnailSize + QSize(20, option.fontMetrics.height() + 14);
    }
};

} // namespace

FolderPanel::FolderPanel(const QString& folder, const GameCatalog& games, ImageStore& images) : m_model(games, images) {
    auto* list = new QListView;
    list->setAccessibleName(tr("Levels in the folder"));
    list->setModel(&m_model);
    list->setItemDelegate(new CardDelegate(images, list));
    list->setViewMode(QListView::IconMode);
    list->setResizeMode(QListView::Adjust);
    list->setMovement(QListView::Static);
    list->setIconSize(FolderModel::ThumbnailSize);
    list->setUniformItemSizes(true);
    list->setTextElideMode(Qt::ElideMiddle);

    QLabel* name = noteLabel();
    name->setWordWrap(false);
    name->setIndent(4);
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* none = noteLabel(tr("There is no level in this folder."));
    none->setAlignment(Qt::AlignCenter);

    auto* head = new QWidget;
    QToolBar* bar = smallBar();
    addButton(bar, "up", tr("Parent Folder"), [this] { m_model.showFolder(QFileInfo(m_model.folder()).path()); });
    addButton(bar, "open", tr("Choose a Folder"), [this] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, tr("Choose a Folder"), m_model.folder());
            !chosen.isEmpty())
            m_model.showFolder(chosen);
    });
    auto* row = new QHBoxLayout(head);
    row->setContentsMargins({});
    row->addWidget(bar);
    row->addWidget(name, 1);
    stack(this, {head, list, none}, 1)->setStretch(2, 1);

    const auto showFolder = [this, name, none, list] {
        name->setText(QDir(m_model.folder()).isRoot() ? m_model.folder() : QDir(m_model.folder()).dirName());
        describe(name, tr("Folder"), QDir::toNativeSeparators(m_model.folder()));
        none->setVisible(m_model.rowCount() == 0);
        list->setVisible(m_model.rowCount() > 0);
    };
    connect(&m_model, &FolderModel::modelReset, this, showFolder);
    connect(&m_model, &FolderModel::rowsRemoved, this, showFolder);
    connect(list, &QListView::activated, this, [this](const QModelIndex& index) {
        if (const QString path = m_model.pathOf(index); QFileInfo(path).isDir())
            m_model.showFolder(path);
        else
            emit levelWanted(path);
    });
    m_model.showFolder(folder);
}

} // namespace tw
