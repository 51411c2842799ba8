#include "views/panels/tables/table_view.h"

#include "model/edit/tables/table_text.h"
#include "model/formats/grid/text_encoding.h"
#include "views/panels/common/form_dialog.h"
#include "views/panels/common/panel_parts.h"
#include "views/panels/common/value_delegate.h"
#include "views/panels/common/value_editor.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QFileDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>

#include <set>

namespace tw {

TableView::TableView(Document& document, const QString& tableId, ImageStore& images)
    : m_document(document), m_model(document, tableId) {
    setAccessibleName(type().label);
    setModel(&m_model);
    setItemDelegate(new ValueDelegate(images, this));
    setIconSize({20, 20});
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    // Not SelectedClicked: it waits for a double click, and no key can start an edit meanwhile.
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setResizeContentsPrecision(50);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->setHighlightSections(false);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    fitColumns();

    claimKeys(this, QKeySequence::Copy, [this] { copy(); });
    claimKeys(this, QKeySequence::Paste, [this] { paste(); });
    claimKeys(this, QKeySequence::Cut, [this] {
        copy();
        clear();
    });
    claimKeys(this, QKeySequence::SelectAll, [this] { selectAll(); });
    claimKeys(this, Qt::Key_Delete, [this] {
        if (selectionModel()->selectedRows().isEmpty())
            clear();
        else
            remove();
    });
    claimKeys(this, Qt::Key_Insert, [this] { addRow(); });
    claimKeys(this, Qt::Key_Return, [this] { edit(currentIndex(), AllEditTriggers, nullptr); });
    claimKeys(this, Qt::CTRL | Qt::Key_D, [this] { fillDown(); });
    claimKeys(this, Qt::ALT | Qt::Key_Up, [this] { shift(-1); });
    claimKeys(this, Qt::ALT | Qt::Key_Down, [this] { shift(1); });
    connect(&m_model, &TableModel::refused, this, &TableView::notice);
}

void TableView::fitColumns() {
    resizeColumnsToContents();
    for (int column = 0; column < m_model.columnCount(); ++column)
        setColumnWidth(column, std::clamp(columnWidth(column) + 16, 72, 260));
}

bool TableView::event(QEvent* event) {
    // Letters and digits start an edit here, rather than choosing a tool or a stamp.
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    const bool movesInRow = key && (key->key() == Qt::Key_Home || key->key() == Qt::Key_End) &&
                            !(key->modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    if (movesInRow || (key && isTypedCharacter(*key))) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

void TableView::commitData(QWidget* editor) {
    QModelIndexList cells = selectedIndexes();
    cells.removeIf([this](const QModelIndex& cell) { return cell.column() != currentIndex().column(); });
    const auto* typed = dynamic_cast<ValueEditor*>(editor);
    if (typed && typed->wasEdited() && cells.size() > 1 && indexWidget(currentIndex()) == editor)
        m_model.setValues(cells, typed->value());
    else
        QTableView::commitData(editor);
}

QList<int> TableView::selectedRows() const {
    std::set<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(row);
    return {rows.begin(), rows.end()};
}

QRect TableView::selectedBlock() const {
    QRect block;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        block |= QRect(range.left(), range.top(), range.width(), range.height());
    return block;
}

void TableView::selectBlock(const QRect& block) {
    const QModelIndex first = m_model.index(block.top(), block.left());
    selectionModel()->setCurrentIndex(first, QItemSelectionModel::NoUpdate);
    selectionModel()->select({first, m_model.index(block.bottom(), block.right())},
                             QItemSelectionModel::ClearAndSelect);
    scrollTo(first);
    setFocus();
}

void TableView::goTo(int row, const QString& column) {
    const Field* field = findById(type().columns, column);
    selectBlock(field ? QRect(int(field - type().columns.data()), row, 1, 1) : QRect(0, row, m_model.columnCount(), 1));
}

void TableView::addRow() {
    const int place = selectedRows().isEmpty() ? m_model.rowCount() : selectedRows().last() + 1;
    m_document.edit(tr("Add Row"), [&](Level& level) { insertRow(level, type(), place); });
    selectBlock({0, place, 1, 1});
}

void TableView::duplicate() {
    const QList<int> rows = selectedRows();
    if (rows.isEmpty())
        return emit notice(tr("Select a row first."));
    m_document.edit(tr("Duplicate Rows"), [&](Level& level) { duplicateRows(level, type(), rows); });
    selectBlock({0, rows.last() + 1, m_model.columnCount(), int(rows.size())});
}

void TableView::remove() {
    const QList<int> rows = selectedRows();
    if (rows.isEmpty())
        return emit notice(tr("Select a row first."));
    const int uses = countUses(m_document.level(), type(), rows);
    if (uses > 0 &&
        !confirm(this, tr("Other rows or things use this. They will be deleted with it: %1 in all.").arg(uses),
                 tr("Delete Rows")))
        return;
    m_document.edit(tr("Delete Rows"), [&](Level& level) { removeRows(level, type(), rows); });
    selectBlock({0, std::min(rows.first(), m_model.rowCount() - 1), 1, 1});
}

void TableView::shift(int step) {
    const QList<int> rows = selectedRows();
    const QRect block = selectedBlock();
    if (rows.isEmpty() || rows.first() + step < 0 || rows.last() + step >= m_model.rowCount())
        return;
    const int before = step < 0 ? rows.first() - 1 : rows.last() + 2;
    m_document.edit(tr("Move Rows"), [&](Level& level) { moveRows(level, type(), rows, before); });
    selectBlock({block.left(), step < 0 ? before : before - int(rows.size()), block.width(), int(rows.size())});
}

void TableView::fillDown() {
    const int top = selectedBlock().top();
    const int from = selectedBlock().height() == 1 ? top - 1 : top; // One row takes from the row above.
    const QList<Properties>& rows = m_document.level().findTable(type().id)->rows;
    std::vector<CellEdit> edits;
    for (const QModelIndex& cell : selectedIndexes())
        if (const QString& column = type().columns[cell.column()].id; from >= 0 && column != type().key)
            edits.push_back({cell.row(), column, rows[from][column]});
    m_document.edit(tr("Fill Down"), [&](Level& level) { setTableCells(level, type(), edits); });
}

void TableView::copy() const {
    if (!selectedBlock().isEmpty())
        QApplication::clipboard()->setText(textOfCells(m_document.level(), type(), selectedBlock()));
}

void TableView::paste() {
    const QRect block = selectedBlock();
    const QPoint corner = block.isEmpty() ? QPoint(0, m_model.rowCount()) : block.topLeft();
    try {
        const std::vector<CellEdit> edits =
            pastedCells(m_document.level(), type(), QApplication::clipboard()->text(), corner);
        if (edits.size() == 1 && !block.isEmpty())
            m_model.setValues(selectedIndexes(), edits.front().value);
        else
            m_document.edit(tr("Paste"), [&](Level& level) { setTableCells(level, type(), edits); });
    } catch (const FileError& error) {
        emit notice(error.text());
    }
}

void TableView::clear() {
    QModelIndexList cells = selectedIndexes();
    cells.removeIf([this](const QModelIndex& cell) { return type().columns[cell.column()].id == type().key; });
    m_model.setValues(cells, {});
}

void TableView::importCsv() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Import %1").arg(type().label), {}, tr("Tables (*.csv *.tsv *.txt)"));
    if (!path.isEmpty())
        importFile(path, {});
}

void TableView::importFile(const QString& path, const QString& encoding) {
    try {
        const QList<Properties> rows = importTable(m_document.level(), type(), path, encoding);
        m_document.edit(tr("Import %1").arg(type().label), [&](Level& level) { setTableRows(level, type(), rows); });
        fitColumns();
    } catch (const formats::WrongTextEncoding&) {
        if (const std::optional<QString> chosen = askForEncoding(path))
            importFile(path, *chosen);
    } catch (const FileError& error) {
        showFailure(this, tr("Cannot Import"), error.text());
    }
}

std::optional<QString> TableView::askForEncoding(const QString& path) {
    FormDialog dialog(tr("Import %1").arg(type().label), tr("Import"), this);
    dialog.addWide(noteLabel(tr("Choose the text encoding that %1 was saved in.").arg(QFileInfo(path).fileName())));
    QComboBox* encodings = dialog.addChoice(tr("Text encoding"), {});
    for (const formats::TextEncoding& encoding : formats::usualTextEncodings())
        if (!encoding.name.isEmpty())
            encodings->addItem(encoding.label, encoding.name);
    return dialog.exec() == QDialog::Accepted ? std::optional(encodings->currentData().toString()) : std::nullopt;
}

void TableView::exportCsv() {
    QFileDialog dialog(this, tr("Export %1").arg(type().label), type().id + ".csv", tr("Tables (*.csv)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("csv");
    try {
        if (dialog.exec() == QDialog::Accepted)
            exportTable(m_document.level(), type(), dialog.selectedFiles().first());
    } catch (const FileError& error) {
        showFailure(this, tr("Cannot Export"), error.text());
    }
}

} // namespace tw
