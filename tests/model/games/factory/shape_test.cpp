#include "model/games/factory/shape.h"
#include "tests/support/suite.h"

namespace factory = tw::sim::factory;

class ShapeTest : public QObject {
    Q_OBJECT

    /// A row is an operation, two inputs and two outputs.
    static void verifyRow(const QStringList& row) {
        const auto shape = [&](int column) {
            return factory::Shape::fromKey(row[column].toStdString()).value_or(factory::Shape());
        };
        const auto colour = [&](int column) {
            return factory::Colour(factory::ColourLetters.find(row[column][0].toLatin1()));
        };
        const QMap<QString, int> turns{{"cw", 1}, {"r180", 2}, {"ccw", 3}};
        std::string first;
        std::string second;
        if (row[0] == u"cut") {
            first = shape(1).westHalf().key();
            second = shape(1).eastHalf().key();
        } else if (turns.contains(row[0])) {
            first = shape(1).turned(turns[row[0]]).key();
        } else if (row[0] == u"stack") {
            first = shape(1).under(shape(2)).key();
        } else if (row[0] == u"paint") {
            first = shape(1).painted(colour(2)).key();
        } else if (row[0] == u"mix") {
            first = factory::ColourLetters[size_t(factory::mixed(colour(1), colour(2)))];
        } else if (row[0] == u"valid") {
            first = factory::Shape::fromKey(row[1].toStdString()) ? "true" : "false";
        }
        QCOMPARE(row.first(3) + QStringList({first.c_str(), second.c_str()}), row);
    }

private slots:
    void ourOwnCasesHold() {
        for (const char* row :
             {"cut|Sr----Wb:--Cg----||------Wb|Sr------:--Cg----", "cut|RyRy----|||RyRy----", "cw|Sr----Wb||WbSr----|",
              "paint|Sr------:--Cg----|w|Sw------:--Cw----|", "mix|r|c|w|",
              "stack|Wr------|--Sg----:Cb------|WrSg----:Cb------|",
              "stack|Wr------:Wg------:Wb------|Sy------:Sw------|Wr------:Wg------:Wb------:Sy------|",
              "valid|||false|", "valid|SrSrSrSr;SrSrSrSr||false|", "valid|------Ww||true|"})
            verifyRow(QString(row).split('|'));
    }

    void theReferenceVectorsHold() {
        QFile file(SOURCE_DIR "/../shared/corpus/shape-vectors.tsv");
        if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
            QSKIP("The shared corpus is not beside the project");
        const QStringList lines = QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts).mid(1);
        QCOMPARE(lines.size(), 281);
        for (const QString& line : lines)
            verifyRow(line.split('\t').replaceInStrings("(none)", ""));
    }
};

TW_SUITE(ShapeTest)
#include "shape_test.moc"
