#include "model/language/translator.h"
#include "tests/support/editor.h"
#include "tests/support/games.h"
#include "tests/support/maps.h"
#include "tests/support/stage_position.h"
#include "tests/support/suite.h"
#include "views/panels/common/panel_parts.h"
#include "views/preview/preview_pane.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QMenu>
#include <QRegularExpression>
#include <QTabBar>
#include <QTimer>

#include <mutex>

using namespace tw;
using namespace tw::test;

namespace {

/// Installed before the real translators, it is asked only for what they lack.
class MissRecorder : public QTranslator {
public:
    MissRecorder() { QCoreApplication::installTranslator(this); }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* /*comment*/, int /*count*/) const override {
        const std::scoped_lock lock(m_mutex);
        // Qt's own files lack these: the direction of writing, and the names of rare keys.
        if (!QByteArrayList{"QGuiApplication", "QShortcut"}.contains(context))
            m_misses.insert(QString("%1: %2").arg(context, source));
        return {};
    }

    QStringList misses() const {
        const std::scoped_lock lock(m_mutex);
        return m_misses.values();
    }

private:
    mutable std::mutex m_mutex;
    mutable QSet<QString> m_misses;
};

/// Opens all that a window can show, and notes each text in it that has English words and no Chinese.
class Tour {
public:
    explicit Tour(Editor& editor) : m_editor(editor) {
        QObject::connect(&m_dismissal, &QTimer::timeout, [this] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                if (!qobject_cast<QFileDialog*>(dialog)) // It lists whatever is on the disk.
                    readEachPage(*dialog);
                ++m_dialogCount;
                dialog->reject();
            }
        });
        m_dismissal.start(0);
    }

    QStringList englishTexts() const { return m_english.values(); }
    int dialogCount() const { return m_dialogCount; }

    void visitDocks() {
        for (PanelDock* dock : m_editor.window().findChildren<PanelDock*>())
            if (dock->toggleViewAction()->isEnabled() && dock->objectName() != u"folder")
                readEachPage(*dock->reveal());
        read(m_editor.window());
    }

    void visitCommands() {
        for (const QAction* action : m_editor.window().commands().all())
            if (action->isEnabled() && (action->text().endsWith(u'…') || action->objectName() == u"help.about"))
                m_editor.choose(action->objectName());
    }

    void visitPreview(const QString& sample) {
        m_editor.press("F5");
        PreviewPane& pane = *m_editor.tab().preview();
        pane.loadReplay(winOf(sample));
        pane.playback().advance(300);
        for (const Object& thing : m_editor.level().findLayer(ThingsLayer.toString(), LayerKind::Objects)->objects) {
            const QPointF middle = anchorCell(m_editor.level(), thing) + QPointF(0.5, 0.5);
            QTest::mouseClick(pane.stage(), Qt::LeftButton, {}, test::stagePosition(pane, middle));
            read(pane);
        }
        pane.loadReplay(winOf(sample));
        pane.playback().advance(3600 * sim::TicksPerSecond);
        read(m_editor.window());
        m_editor.choose("level.stop");
    }

    void read(QWidget& root) {
        Editor::settle();
        root.grab(); // Some texts are only made for painting.
        for (const QObject* each : root.findChildren<QObject*>() + QObjectList{&root}) {
            for (const char* name : {"text", "title", "toolTip", "accessibleName", "accessibleDescription",
                                     "windowTitle", "placeholderText", "suffix"})
                note(each->property(name).toString());
            if (const auto* view = qobject_cast<const QAbstractItemView*>(each); view && view->model())
                readItems(*view->model(), {});
            if (const auto* box = qobject_cast<const QComboBox*>(each))
                readItems(*box->model(), {});
            if (const auto* bar = qobject_cast<const QTabBar*>(each))
                for (int index = 0; index < bar->count(); ++index)
                    note(bar->tabText(index));
        }
    }

private:
    void readEachPage(QWidget& root) {
        read(root);
        for (QTabBar* bar : root.findChildren<QTabBar*>()) {
            for (int index = 0; index < bar->count(); ++index) {
                bar->setCurrentIndex(index);
                read(root);
            }
        }
    }

    void readItems(const QAbstractItemModel& model, const QModelIndex& parent) {
        for (int row = 0; row < model.rowCount(parent); ++row) {
            for (int column = 0; model.hasIndex(row, column, parent); ++column)
                note(model.index(row, column, parent).data().toString());
            if (const QModelIndex first = model.index(row, 0, parent); model.hasChildren(first))
                readItems(model, first);
        }
    }

    void note(const QString& text) {
        static const QRegularExpression han(R"(\p{Han})");
        static const QRegularExpression word("[a-z]{3}"); // Longer than any part of a shape's key.
        static const QRegularExpression names(
            R"(Tilewright|English|Base64.*|Ctrl|Shift|Enter|Home|PgDown|#[0-9a-f]{6}|\S*[./]\S+)");
        if (!text.contains(han) && QString(text).remove(names).contains(word))
            m_english.insert(text);
    }

    Editor& m_editor;
    QTimer m_dismissal;
    QSet<QString> m_english;
    int m_dialogCount = 0;
};

} // namespace

class UntranslatedTest : public QObject {
    Q_OBJECT

private slots:
    void allThatShowsIsTranslated_data() {
        QTest::addColumn<QString>("code");
        QTest::newRow("simplified") << "zh_CN";
        QTest::newRow("traditional") << "zh_TW";
    }

    void allThatShowsIsTranslated() {
        QFETCH(const QString, code);
        const MissRecorder recorder;
        const Translator translator(languageFor({code}));
        Editor editor;
        Tour tour(editor);
        tour.read(editor.window());
        // The names that the levels themselves hold.
        QStringList ownTexts{"things", "Tiles", "Objects", "tiles", "Ground", "Grass", "Water"};
        for (const auto& game : editor.games().builtIn()) {
            editor.window().files().open(game->samples.first());
            ownTexts.append(editor.level().name);
            editor.document().useLayerOfKind(LayerKind::Objects);
            editor.document().selectObjects({editor.document().currentLayer()->objects.begin()->id});
            tour.visitDocks();
            if (game->id == u"tanks") // It has every command.
                tour.visitCommands();
            tour.visitPreview(game->samples.first());
            editor.choose("file.close");
        }
        editor.open(smallMap(editor.path("sheet.png")));
        tour.visitDocks();
        tour.visitCommands();

        QVERIFY(tour.dialogCount() > 30);
        QVERIFY2(recorder.misses().isEmpty(), qPrintable(recorder.misses().join('\n')));
        QStringList english = tour.englishTexts();
        english.removeIf([&ownTexts](const QString& text) { return ownTexts.contains(text); });
        QVERIFY2(english.isEmpty(), qPrintable(english.join(" | ")));
    }

    void aMissIsNoticed() {
        const MissRecorder recorder;
        const Translator translator(languageFor({"zh_CN"}));
        QCoreApplication::translate("Menus", "&File");
        QCoreApplication::translate("tw::Menus", "&File");
        QCOMPARE(recorder.misses(), QStringList("tw::Menus: &File"));
    }

    void mnemonicsStayOutOfPlainNames() {
        QCOMPARE(withoutMnemonic("Save &As…"), QString("Save As…"));
        QCOMPARE(withoutMnemonic("另存为(&A)…"), QString("另存为…"));
    }
};

TW_SUITE(UntranslatedTest)
#include "untranslated_test.moc"
