#pragma once

#include "model/edit/items/table_model.h"

#include <QTableView>

namespace tw {

class ImageStore;

/// One table, edited as in a spreadsheet. What is typed goes to every selected cell of its column.
class TableView : public QTableView {
    Q_OBJECT

public:
    TableView(Document& document, const QString& tableId, ImageStore& images);

    const TableType& type() const { return m_model.type(); }
    void goTo(int row, const QString& column);

    void addRow();
    void duplicate();
    void remove();
    void shift(int step);
    void fillDown();
    void copy() const;
    void paste();
    void clear();
    void importCsv();
    void exportCsv();
    /// Typing never moves to another row.
    void keyboardSearch(const QString& /*search*/) override {}

signals:
    void notice(const QString& text);

protected:
    bool event(QEvent* event) override;
    void commitData(QWidget* editor) override;

private:
    QList<int> selectedRows() const;
    QRect selectedBlock() const;
    void selectBlock(const QRect& block);
    void fitColumns();
    void importFile(const QString& path, const QString& encoding);
    std::optional<QString> askForEncoding(const QString& path);

    Document& m_document;
    TableModel m_model;
};

} // namespace tw
