#include "views/panels/objects/object_list_view.h"

#include "views/panels/common/panel_parts.h"
#include "views/panels/common/value_delegate.h"
#include "views/style/theme.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>

namespace tw {

ObjectListView::ObjectListView(Document& document, ImageStore& images) : m_model(document) {
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search objects"));
    describe(search, search->placeholderText(), tr("Finds names, classes, layers, properties and ids"));
    auto* bar = new QWidget;
    stack(bar, {search}, 0)->setContentsMargins(6, 4, 6, 4);

    m_table->setAccessibleName(tr("Objects"));
    m_table->setModel(&m_model);
    m_table->setItemDelegate(new ValueDelegate(images, m_table));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setSectionsClickable(false);
    // The header would otherwise ask of every row whether it is selected, each time that it is painted.
    m_table->horizontalHeader()->setSelectionModel(new QItemSelectionModel(&m_model, m_table));

    QLabel* none = noteLabel();
    none->setAlignment(Qt::AlignCenter);
    stack(this, {bar, m_table, none}, 1)->setStretch(2, 1);
    setFocusProxy(search);

    const auto showCount = [this, none, search] {
        none->setText(search->text().isEmpty() ? tr("No objects yet. They are drawn on object layers.")
                                               : tr("No object matches."));
        none->setVisible(m_model.rowCount() == 0);
        m_table->setVisible(m_model.rowCount() > 0);
    };
    connect(&m_model, &ObjectModel::modelReset, this, showCount);
    connect(search, &QLineEdit::textChanged, this, [this, showCount](const QString& words) {
        m_model.search(words);
        showCount();
    });
    claimKeys(search, Qt::Key_Down, [this] {
        m_table->setFocus();
        m_table->selectRow(0);
    });
    showCount();
}

} // namespace tw
