#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace tw;
using namespace tw::test;

/// Large XML is cut by its indentation, which must never show.
class LargeXmlTest : public QObject {
    Q_OBJECT

    static QByteArray objects(int first, int count) {
        const QByteArray indent = "  ";
        QByteArray lines;
        for (int id = first; id < first + count; ++id)
            lines += '\n' + indent + "<object id='" + QByteArray::number(id) + "' name='a&amp;b' x='1' y='2'>\n" +
                     indent + " <properties><property name='n'>x&lt;y</property></properties>\n" + indent + "</object>";
        return lines;
    }
    static QByteArray layer(const QByteArray& content) { return "\n <objectgroup>" + content + "\n </objectgroup>"; }

    Scratch m_scratch;

private slots:
    void readsAsWithoutIndentation() {
        for (uint32_t seed = 0; seed < 12; ++seed) {
            QRandomGenerator random(seed);
            QByteArray content;
            for (int part = 0; part < 3; ++part) {
                const QByteArray some = objects(part * 5000 + 1, random.bounded(1, 4000));
                switch (random.bounded(seed % 2 ? 2 : 5)) {
                case 0: content += layer(some); break;
                case 1: content += layer(some + "<!-- end -->") + layer({}); break;
                case 2: content += layer("<!--" + some + "-->"); break;
                case 3: content += layer("<![CDATA[" + some + "]]>"); break;
                default:
                    content += layer(some + "\n  </objectgroup><objectgroup>" + objects(part * 2000 + 20'000, 2000));
                }
            }
            const Level cut = m_scratch.read("a.tmx", tmxWith(content));
            QVERIFY2(cut == m_scratch.read("a.tmx", tmxWith(content.simplified())), qPrintable(QString::number(seed)));
        }
    }

    void aFaultKeepsItsLine_data() {
        QTest::addColumn<QByteArray>("fault");
        QTest::newRow("syntax") << QByteArray("\n  <object id=5/>");
        QTest::newRow("content") << QByteArray("\n  <object x='left'/>");
        QTest::newRow("a zero byte") << QByteArray("\n  \0", 4);
    }

    void aFaultKeepsItsLine() {
        QFETCH(QByteArray, fault);
        const QByteArray file = tmxWith(layer(objects(1, 3000) + fault + objects(4000, 3000)));
        const qsizetype line = file.first(file.indexOf(fault)).count('\n') + 2;
        const QString message = m_scratch.faultOf("a.tmx", file);
        QVERIFY2(message.startsWith(QString("a.tmx:%1:").arg(line)), qPrintable(message));
    }

    void whatStandsAmongObjectsIsReadToo() {
        const QByteArray own = "\n  <properties><property name='among' value='them'/></properties>";
        const Level level = m_scratch.read("a.tmx", tmxWith(layer(objects(1, 300) + own + objects(301, 3000))));
        QCOMPARE(level.layers[0].properties["among"].toText(), "them");
        QCOMPARE(level.layers[0].objects.size(), 3300);
    }

    void aFaultInAnUnknownElementIsFound() {
        const QByteArray content = objects(1, 300) + "\n  <object id=5/>" + objects(301, 3000);
        QVERIFY(m_scratch.faultOf("a.tmx", tmxWith("\n <later>" + content + "\n </later>")).contains("not valid XML"));
    }
};

TW_SUITE(LargeXmlTest)
#include "large_xml_test.moc"
