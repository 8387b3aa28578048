#include <modelgrove/metamodel/metamodel.h>
#include <modelgrove/search/random.h>

#include <QTest>

using namespace modelgrove;

namespace {

const DataType &ecoreType(const QString &name)
{
    return *Metamodel::builtIn().package(EcoreNsUri)->findDataType(name.toStdString());
}

} // namespace

class ValuesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsAndWritesAsJava_data()
    {
        QTest::addColumn<QString>("written");
        static constexpr std::pair<const char *, const char *> Cases[] = {
            {"EDouble 1", "1.0"},
            {"EDouble 0.001", "0.001"},
            {"EDouble 0.0001", "1.0E-4"},
            {"EDouble 9999999", "9999999.0"},
            {"EDouble 1e7", "1.0E7"},
            {"EDouble -0", "-0.0"},
            {"EDouble 4.9e-324", "4.9E-324"},
            {"EDouble 1e999", "Infinity"},
            {"EDouble +2.5d", "2.5"},
            {"EDouble NaN", "NaN"},
            {"EDouble 100", "100.0"},
            {"EDouble 1,5", nullptr},
            {"EFloat 0.1", "0.1"},
            {"EFloat 16777217", "1.6777216E7"},
            {"EInt +7", "7"},
            {"EInt 2147483648", nullptr},
            {"EInt 1.0", nullptr},
            {"ELong -9223372036854775808", "-9223372036854775808"},
            {"EBoolean TRUE", "true"},
            {"EBoolean yes", nullptr},
            {"EChar 65", "65"},
            {"EByteArray 0aff", "0AFF"},
            {"EBigInteger -007", "-7"},
            {"EBigDecimal 1.50", "1.50"},
            {"EBigDecimal 12e3", "1.2E+4"},
            {"EBigDecimal .05", "0.05"},
            {"EDate 2031-03-04T05:06:07.089+0200", "2031-03-04T03:06:07.089+0000"},
            {"EDate 2031-13-04", nullptr}};
        for (const auto &[input, written] : Cases)
            QTest::newRow(input) << QString(written);
    }

    /// What is not a literal is kept as it came.
    void readsAndWritesAsJava()
    {
        QFETCH(QString, written);
        const QStringList words = QString(QTest::currentDataTag()).split(' ');
        ValuePool pool;
        const Value value = ecoreType(words[0]).parse(words[1].toStdString(), pool);
        QCOMPARE(value.is(Value::Kind::Unparsed), written.isEmpty());
        QCOMPARE(QString::fromStdString(ecoreType(words[0]).format(value)), written.isEmpty() ? words[1] : written);
    }

    void everyDoubleAndLongSurvivesText()
    {
        Random random(1);
        ValuePool pool;
        for (int i = 0; i < 20'000; ++i) {
            const std::uint64_t bits = random.next();
            const Value real = Value::real(std::bit_cast<double>(bits));
            QVERIFY(real.is(Value::Kind::Real));
            QVERIFY(ecoreType("EDouble").parse(ecoreType("EDouble").format(real), pool) == real);
            const std::int64_t whole = std::int64_t(bits) >> (i % 64);
            QCOMPARE(ecoreType("ELong").parse(std::to_string(whole), pool).toInteger(), whole);
        }
    }

    void textIsEqualAcrossPools()
    {
        ValuePool first;
        ValuePool second;
        QVERIFY(first.text("a") == second.text("a"));
        QVERIFY(first.text("a") != second.text("b") && first.text("a") != first.unparsed("a"));
        QCOMPARE(second.adopt(first.text("a")).key(), second.text("a").key());
    }
};

QTEST_GUILESS_MAIN(ValuesTest)
#include "values.moc"
