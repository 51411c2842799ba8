#include "model/formats/save.h"
#include "tests/support/odd_layout.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace tw;
using namespace tw::test;

namespace {

/// Makes one random edit, and says how much of the file it may take away and add.
class RandomEditor {
public:
    static constexpr int Any = 1 << 20;
    struct Allowance {
        const char* name;
        int removed;
        int added;
        bool keepsUnknownParts = true;
    };

    explicit RandomEditor(uint32_t seed) : m_random(seed) {}

    Allowance edit(Level& level) {
        Layer& tiles = layerOf(level, LayerKind::Tiles);
        Layer& things = layerOf(level, LayerKind::Objects);
        Object object = *std::next(things.objects.begin(), below(int(things.objects.size())));
        const auto change = [&](const auto& how) {
            how();
            things.objects.replace(object);
        };
        switch (below(11)) {
        case 0: return paint(level, tiles);
        case 1: change([&] { object.position += QPointF(1 + below(9), 0); }); return {"move", 1, 1};
        case 2:
            change([&] { object.name = "it's <new> \"名\" " + QString::number(below(99)); });
            return {"name", 30, 40};
        case 3: change([&] { object.properties.set(freshName(), "two\nlines"); }); return {"add to object", 2, 50};
        case 4: tiles.properties.set(freshName(), below(9)); return {"add to layer", 2, 50};
        case 5: tiles.opacity = tiles.opacity == 0.5 ? 0.25 : 0.5; return {"opacity", 1, 6};
        case 6:
            things.objects.append({.id = level.takeObjectId(), .position = {3, 4}, .size = {5, 6}});
            return {"new object", 8, 80};
        case 7:
            if (things.objects.size() > 1)
                things.objects.remove({object.id});
            return {"remove object", Any, 12, false};
        case 8: std::swap(level.layers.front(), level.layers.back()); return {"reorder layers", Any, Any};
        case 9: return group(level);
        default:
            if (things.objects.size() > 1) {
                things.objects.remove({object.id});
                layerOf(level, LayerKind::Objects).objects.append(object);
            }
            return {"to another layer", Any, Any};
        }
    }

private:
    int below(int bound) { return int(m_random.bounded(bound)); }
    QString freshName() { return QString("new%1").arg(++m_names, 3, 10, QChar('0')); }

    Layer& layerOf(Level& level, LayerKind kind) {
        std::vector<Layer*> found;
        forEachLayer(level.layers, [&](Layer& layer) {
            if (layer.kind == kind)
                found.push_back(&layer);
        });
        return *found[size_t(below(int(found.size())))];
    }

    Allowance paint(const Level& level, Layer& layer) {
        const QPoint place(below(level.geometry.size.width()), below(level.geometry.size.height()));
        layer.cells.set(place, {layer.cells.at(place).bits == 5 ? 6U : 5U});
        return level.geometry.infinite ? Allowance{"paint a chunk", 12, Any} : Allowance{"paint", 2, 6};
    }

    static Allowance group(Level& level) {
        Layer around{{.id = level.takeLayerId(), .kind = LayerKind::Group, .name = "around"}};
        around.children = {level.layers.front()};
        level.layers.front() = around;
        return {"group", Any, Any};
    }

    QRandomGenerator m_random;
    int m_names = 0;
};

} // namespace

class FaithfulEditsTest : public QObject {
    Q_OBJECT

private slots:
    void randomEditsInOddFilesLeaveTheRestAlone_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"a.tmx", "a.tmj", "a.level.json"})
            QTest::newRow(name) << name;
    }
    void randomEditsInOddFilesLeaveTheRestAlone() {
        QFETCH(QString, name);
        const Format format = *formatOfFileName(name);
        const Scratch scratch;
        const auto seeds = uint32_t(std::max(25, qEnvironmentVariableIntValue("TILEWRIGHT_SEEDS")));
        for (uint32_t seed = 1; seed <= seeds; ++seed) {
            Level made = randomMap(seed, scratch);
            made.geometry.size = made.geometry.size.boundedTo({24, 12});
            forEachLayer(made.layers, [&made](Layer& layer) {
                TileGrid(layer.cells).forEachCell([&](QPoint place, Cell) {
                    if (!made.geometry.paintable().contains(place))
                        layer.cells.set(place, {});
                });
            });
            scratch.write(made, name);
            QByteArray bytes = inOddLayout(scratch.bytes(name), seed);
            Level level = scratch.read(name, bytes);
            Original original = Original::read(scratch.path(name));
            QCOMPARE(Save().add(level, scratch.path(name), format, original).bytes(), bytes);

            RandomEditor editor(seed);
            for (int step = 0; step < 8; ++step) {
                const RandomEditor::Allowance allowed = editor.edit(level);
                const QByteArray where = QString("seed %1, step %2: %3").arg(seed).arg(step).arg(allowed.name).toUtf8();
                Save save;
                original = save.add(level, scratch.path(name), format, original);
                save.commit();
                const QByteArray before = std::exchange(bytes, scratch.bytes(name));
                QVERIFY2(differencesOf(level, scratch.read(name)).isEmpty(), where);
                QVERIFY2(!allowed.keepsUnknownParts || bytes.count("keep") == before.count("keep"), where);
                QVERIFY2(bytes.count("\r\n") == (before.contains("\r\n") ? bytes.count('\n') : 0), where);
                if (allowed.removed == RandomEditor::Any && allowed.added == RandomEditor::Any)
                    continue;
                const TokenChange change = tokenChange(before, bytes);
                QVERIFY2(change.removed <= allowed.removed && change.added <= allowed.added,
                         where + QString(", -%1 +%2").arg(change.removed).arg(change.added).toUtf8());
            }
        }
    }

    void editsOfOurOwnFilesGiveWhatWritingAfreshGives_data() { randomEditsInOddFilesLeaveTheRestAlone_data(); }
    void editsOfOurOwnFilesGiveWhatWritingAfreshGives() {
        QFETCH(QString, name);
        const Scratch scratch;
        for (uint32_t seed = 1; seed <= 25; ++seed) {
            Level level = randomMap(seed, scratch);
            level.geometry.size =
                level.geometry.size.expandedTo({40, 1}); // Tiled breaks every list at the map's width.
            level.geometry.infinite = false;
            forEachLayer(level.layers, [](Layer& layer) { layer.cells = {}; });
            scratch.write(level, name);
            RandomEditor editor(seed);
            for (int step = 0; step < 8; ++step) {
                const char* what = editor.edit(level).name;
                scratch.write(level, name, {.original = Original::read(scratch.path(name))});
                scratch.write(level, "fresh-" + name);
                QVERIFY2(scratch.bytes(name) == scratch.bytes("fresh-" + name),
                         qPrintable(QString("seed %1, step %2: %3").arg(seed).arg(step).arg(what)));
            }
        }
    }
};

TW_SUITE(FaithfulEditsTest)
#include "faithful_edits_test.moc"
