#include "tests/support/shared_files.h"
#include "tests/support/suite.h"

#include <QFileDialog>
#include <QTreeView>

using namespace tw;
using namespace tw::test;

class FileDialogTest : public QObject {
    Q_OBJECT

private slots:
    void everyColumnIsWhole() {
        Editor editor;
        writeSharingMaps(editor, {"a.tmx", "AutoLayers_6_OptionalRules.tmx"});
        QFileDialog dialog(&editor.window(), "Open", editor.path({}));
        dialog.setViewMode(QFileDialog::Detail);
        dialog.show();
        auto* files = dialog.findChild<QTreeView*>("treeView");
        QTRY_COMPARE(files->model()->rowCount(files->rootIndex()), 4);
        for (int column = 0; column < 4; ++column)
            QTRY_VERIFY(files->columnWidth(column) >=
                        static_cast<QAbstractItemView*>(files)->sizeHintForColumn(column));
    }
};

TW_SUITE(FileDialogTest)
#include "file_dialog_test.moc"
