#include "views/panels/properties/property_tree.h"

#include "model/edit/items/roles.h"
#include "views/panels/common/form_dialog.h"
#include "views/panels/common/panel_parts.h"
#include "views/panels/common/value_delegate.h"
#include "views/panels/common/value_editor.h"
#include "views/panels/objects/object_picker.h"
#include "views/style/theme.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolTip>

namespace tw {
namespace {

/// Tells each editor where paths count from.
class PropertyDelegate : public ValueDelegate {
public:
    using ValueDelegate::ValueDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        QWidget* editor = ValueDelegate::createEditor(parent, option, index);
        if (auto* typed = dynamic_cast<ValueEditor*>(editor))
            typed->setFolder(index.data(FolderRole).toString());
        return editor;
    }
};

/// One click opens a value with all of it selected. A second keeps it so, as in a table, and typing then replaces it.
class SecondClick : public QObject {
public:
    explicit SecondClick(QLineEdit& line) : QObject(&line), m_line(line) { line.installEventFilter(this); }

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type != QEvent::MouseButtonDblClick && type != QEvent::MouseButtonRelease && type != QEvent::KeyPress)
            return false;
        m_line.removeEventFilter(this);
        const bool isDoubleClick = type == QEvent::MouseButtonDblClick;
        const bool isPlainClick = type == QEvent::MouseButtonRelease && !m_line.hasSelectedText();
        if (isDoubleClick || isPlainClick)
            m_line.selectAll();
        return isDoubleClick;
    }

    QLineEdit& m_line;
};

} // namespace

PropertyTree::PropertyTree(Document& document, ImageStore& images, std::function<PropertyRows()> source)
    : m_document(document), m_images(images), m_model(document, std::move(source)), m_bar(smallBar()) {
    m_tree->setAccessibleName(tr("Properties"));
    m_tree->setModel(&m_model);
    m_tree->setItemDelegate(new PropertyDelegate(images, m_tree));
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(12);
    m_tree->setIconSize({16, 16});
    m_tree->setUniformRowHeights(true);
    m_tree->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    m_tree->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    const auto remove = [this] { m_model.remove(m_tree->currentIndex()); };

    m_add = addButton(m_bar, "plus", tr("Add Property"), [this] { addProperty(); });
    m_remove = addButton(m_bar, "minus", tr("Remove Property"), remove);
    claimKeys(m_tree, Qt::Key_Delete, remove);
    claimKeys(m_tree, Qt::Key_Backspace, remove);
    const auto editCurrent = [this] {
        m_tree->setCurrentIndex(m_tree->currentIndex().siblingAtColumn(PropertyModel::ValueColumn));
        editValue(m_tree->currentIndex());
    };
    claimKeys(m_tree, Qt::Key_Return, editCurrent);
    claimTyping(m_tree, [this, editCurrent](QKeyEvent& key) {
        editCurrent();
        if (QWidget* editor = m_tree->focusWidget(); editor && editor != m_tree)
            QCoreApplication::sendEvent(editor, &key);
    });
    stack(this, {m_tree, m_bar}, 0);

    connect(m_tree, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() != PropertyModel::ValueColumn)
            return;
        editValue(index);
        for (QLineEdit* line : m_tree->viewport()->findChildren<QLineEdit*>())
            new SecondClick(*line);
    });
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        m_remove->setEnabled(m_model.rowOf(index).remove && !m_model.rowOf(index).inherited);
    });
    connect(&m_model, &PropertyModel::modelReset, this, &PropertyTree::showRows);
    connect(
        &m_model, &PropertyModel::refused, this,
        [this](const QString& reason) {
            QToolTip::showText(m_tree->viewport()->mapToGlobal(m_tree->visualRect(m_tree->currentIndex()).bottomLeft()),
                               plainTip(reason), nullptr, {}, 4000);
        },
        Qt::QueuedConnection);
    showRows();
}

void PropertyTree::offerOnlyRemoval(const QString& text) {
    m_add->setVisible(false);
    m_remove->setText(text);
}

void PropertyTree::editValue(const QModelIndex& index) {
    if (!index.flags().testFlag(Qt::ItemIsEditable))
        return;
    const ObjectId* target = m_model.rowOf(index).value.as<ObjectId>();
    if (!target)
        return m_tree->edit(index);
    const QPersistentModelIndex row = index;
    if (const auto chosen = askForObject(m_document, m_images, *target, this))
        m_model.setData(row, QVariant::fromValue(Value(*chosen)), ValueRole);
}

void PropertyTree::showRows() {
    m_tree->expandAll();
    for (int row = 0; row < m_model.rowCount(); ++row)
        m_tree->setFirstColumnSpanned(row, {}, true);
    // Names get the room that they need, as long as that leaves enough for the values.
    m_tree->resizeColumnToContents(PropertyModel::NameColumn);
    m_tree->setColumnWidth(PropertyModel::NameColumn,
                           std::clamp(m_tree->columnWidth(PropertyModel::NameColumn), 110, 172));
    m_tree->setColumnWidth(PropertyModel::ValueColumn, 40);
    m_add->setEnabled(bool(m_model.rowOf(m_model.containerFor({})).add));
    m_remove->setEnabled(false);
}

void PropertyTree::addProperty() {
    const QPersistentModelIndex container = m_model.containerFor(m_tree->currentIndex());
    const bool intoList = m_model.rowOf(container).value.type() == Value::Type::List;
    const QList<std::pair<QString, Value>> types{
        {tr("Text"), QString()},    {tr("Whole number"), 0},     {tr("Number"), 0.0},
        {tr("Yes or no"), false},   {tr("Colour"), QColor()},    {tr("File"), FilePath()},
        {tr("Object"), ObjectId()}, {tr("Class"), Properties()}, {tr("List"), Value::List()}};
    FormDialog form(tr("Add Property"), tr("Add"), this);
    QLineEdit* name = intoList ? nullptr : form.addText(tr("Name"), {}, true);
    QComboBox* type = form.addChoice(tr("Type"), {});
    for (const auto& [label, value] : types)
        type->addItem(label);
    if (form.exec() != QDialog::Accepted)
        return;

    QList<int> path;
    for (QModelIndex step = container; step.isValid(); step = step.parent())
        path.prepend(step.row());
    const QString key = name ? name->text() : QString::number(m_model.rowCount(container) + 1);
    m_model.add(container, key, types[type->currentIndex()].second);
    QModelIndex parent;
    for (const int row : path)
        parent = m_model.index(row, 0, parent);
    const QModelIndex added = m_model.match(m_model.index(0, 0, parent), Qt::DisplayRole, key, 1, Qt::MatchExactly)
                                  .value(0)
                                  .siblingAtColumn(PropertyModel::ValueColumn);
    m_tree->setCurrentIndex(added);
    editValue(added);
}

} // namespace tw
