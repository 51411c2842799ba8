#pragma once

#include "model/edit/document.h"

#include <QStackedWidget>
#include <QTabBar>

namespace tw {

class ImageStore;
class TableView;

/// A game level's tables, with the timeline of its waves and the grid of its unlocks.
class TablesPanel : public QWidget {
    Q_OBJECT

public:
    TablesPanel(Document& document, ImageStore& images);

    void goTo(const QString& table, int row, const QString& column);

signals:
    void notice(const QString& text);

private:
    void addPage(QWidget* page, const QString& label, const QString& help, TableView* table);
    QWidget* makeButtons();
    void buildWaves();

    Document& m_document;
    ImageStore& m_images;
    QTabBar* m_tabs = new QTabBar;
    QStackedWidget* m_pages = new QStackedWidget;
    QList<TableView*> m_tableOfPage;
};

} // namespace tw
