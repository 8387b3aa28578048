#include "support/fixtures.h"

#include <modelgrove/metamodel/comparison.h>

#include <QTest>

#include <random>

using namespace modelgrove;
using namespace modelgrove::testing;

class ComparisonTest : public QObject
{
    Q_OBJECT

    ModelSet m_models;

    Model town(const QString &content)
    {
        const QString xmi =
            "<t:Place xmlns:t='urn:town' xmlns:xmi='http://www.omg.org/XMI' name='Town'>" + content + "</t:Place>";
        return take(m_models.read(xmi.toUtf8(), sourcePath("tests/data/edited.xmi"))).model;
    }

    QStringList sentences(const Model &before, const Model &after)
    {
        QStringList all;
        for (const Difference &difference : differences(before, after, Matching::byContent(before, after), m_models))
            all << describe(difference, before, after);
        return all;
    }

    /// Each letter of `kinds` is a tile. Each of `rows` is a cell: one of those, or # for any wall, or . for any floor.
    Model level(const QString &kinds, const QStringList &rows)
    {
        QStringList cells;
        for (const QChar cell : rows.join(""))
            cells << QString::number(("#." + kinds).indexOf(cell));
        QString xmi =
            QString("<l:Level xmlns:l='http://modelgrove.org/levels/1' name='L' width='%1' height='%2' cells='%3'>")
                .arg(rows.front().size())
                .arg(rows.size())
                .arg(cells.join(' '));
        for (const QChar kind : kinds)
            xmi += QString("<kinds name='%1' solid='true'/>").arg(kind);
        return take(m_models.read((xmi + "</l:Level>").toUtf8(), sourcePath("examples/levels/edited.xmi"))).model;
    }

private Q_SLOTS:
    void describes_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QStringList>("expected");
        const auto row = [](const char *name, const char *before, const char *after, const QStringList &expected) {
            QTest::newRow(name) << before << after << expected;
        };
        row("only the form differs", "<people name='A' age='0' height='2'/>",
            "<people height='2.0'><name>A</name></people>", {});
        row("a value", "<people name='A' age='3'/>", "<people name='A'/>", {"Person 'A': 'age' changed from 3 to 0"});
        row("unset is no default", "<people name='A'/>", "<people name='A' height='0'/>",
            {"Person 'A': 'height' changed from unset to 0.0"});
        row("an insertion shifts nothing", "<people name='A'/><people name='B' likes='//@people.0'/>",
            "<people name='N'/><people name='A'/><people name='B' likes='//@people.1'/>",
            {"Person 'N' was added to 'people' of Place 'Town'"});
        row("a nameless one is told by its links",
            "<people name='A' pupil='//@people.1'/><people mentor='//@people.0'/>", "<people name='A'/>",
            {"Person (mentor 'A') was removed from 'people' of Place 'Town'"});
        row("a subtree counts once", "<parts name='P'><people name='A'/></parts>", "",
            {"Place 'P' was removed from 'parts' of Place 'Town'"});
        row("reordered", "<people name='A'/><people name='B'/><people name='C'/>",
            "<people name='B'/><people name='C'/><people name='A'/>",
            {"Person 'A' moved from position 1 to 3 in 'people' of Place 'Town'"});
        row("moved by name", "<parts name='P'/><people name='A' age='1'/>",
            "<parts name='P'><keeper name='A' age='2'/></parts>",
            {"Person 'A' moved from 'people' of Place 'Town' to 'keeper' of Place 'P'",
             "Person 'A': 'age' changed from 1 to 2"});
        row("moved by content", "<parts name='P'/><people age='7'/>", "<parts name='P'><people age='7'/></parts>",
            {"Person moved from 'people' of Place 'Town' to 'people' of Place 'P'"});
        row("moved into a new object", "<people name='A'/>", "<parts name='P'><people name='A'/></parts>",
            {"Place 'P' was added to 'parts' of Place 'Town'",
             "Person 'A' moved from 'people' of Place 'Town' to 'people' of Place 'P'"});
        row("an ID beats a name",
            "<parts xsi:type='t:Shop' licence='1' name='A'/><parts xsi:type='t:Shop' licence='2' name='B'/>",
            "<parts xsi:type='t:Shop' licence='1' name='B'/><parts xsi:type='t:Shop' licence='2' name='A'/>",
            {"Shop 'B': 'name' changed from 'A' to 'B'", "Shop 'A': 'name' changed from 'B' to 'A'"});
        row("lasting xmi:ids tell objects apart", "<people xmi:id='k'/><people xmi:id='a' name='A' age='1'/>",
            "<people xmi:id='k'/><people xmi:id='b' name='B' age='1'/>",
            {"Person 'A' was removed from 'people' of Place 'Town'",
             "Person 'B' was added to 'people' of Place 'Town'"});
        row("renamed", "<parts name='P' area='2'><people name='A'/></parts>",
            "<parts name='Q' area='2'><people name='A'/></parts>", {"Place 'Q': 'name' changed from 'P' to 'Q'"});
        row("replaced", "<people name='A' age='1'/>", "<people name='B' age='2'/>",
            {"Person 'A' was removed from 'people' of Place 'Town'",
             "Person 'B' was added to 'people' of Place 'Town'"});
        row("edited to equal its neighbour", "<people age='1'/><people age='2'/><people age='3'/>",
            "<people age='2'/><people age='2'/><people age='3'/>",
            {"Person at people of Place 'Town': 'age' changed from 1 to 2"});
        row("opposites count once", "<parts name='P'/><people name='A'/>",
            "<parts name='P' staff='//@people.0'/><people name='A' work='//@parts.0'/>",
            {"Person 'A': 'work' changed from unset to Place 'P'"});
        row("a value of a list", "<people name='A' scores='1 1 2 1'/>", "<people name='A' scores='1 2 2 1'/>",
            {"Person 'A': value 2 of 'scores' changed from 1 to 2"});
        row("a list shifts", "<people name='A' scores='1 2 3 4'/>", "<people name='A' scores='2 3 4 1 5'/>",
            {"Person 'A': 1 moved from position 1 to 4 in 'scores'", "Person 'A': 5 was added to 'scores'"});
        row("one target by two paths", "<people name='A'><likes xsi:type='t:Place' href='town.xmi#b1'/></people>",
            "<people name='A'><likes xsi:type='t:Place' href='../data/town.xmi#//@parts.0'/></people>", {});
        row("unknown content", "<people name='A' hat='red'/>", "<people name='A'/>",
            {"Person 'A': its unknown content changed from ' hat=\"red\"' to nothing"});
    }

    void describes()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QStringList, expected);
        QCOMPARE(sentences(town(before), town(after)), expected);
    }

    void takesOverAnObjectThatWrapsAnother()
    {
        require(m_models.addMetamodels(
            {{"/boxes.ecore",
              "<e:EPackage xmlns:e='http://www.eclipse.org/emf/2002/Ecore' name='boxes' nsURI='urn:boxes' nsPrefix='b'>"
              "<eClassifiers xsi:type='e:EClass' name='Box'><eStructuralFeatures xsi:type='e:EAttribute' name='name' "
              "eType='e:EDataType http://www.eclipse.org/emf/2002/Ecore#//EString'/><eStructuralFeatures "
              "xsi:type='e:EReference' name='inner' eType='#//Box' "
              "containment='true'/></eClassifiers></e:EPackage>"}}));
        const auto box = [&](const QByteArray &content) {
            return take(m_models.read("<b:Box xmlns:b='urn:boxes' name='Top'>" + content + "</b:Box>", {})).model;
        };
        Model ours = box("<inner name='Gift'/>");
        const Model theirs = box("<inner name='Paper'><inner name='Gift'/></inner>");
        const ObjectId gift = ours.allContents().back();
        const Matching matching = Matching::byContent(ours, theirs);
        const std::vector<Difference> found = differences(ours, theirs, matching, m_models);
        QCOMPARE(found.size(), 2U);
        Editor editor(ours);
        takeOver(editor, *std::ranges::find(found, Difference::Kind::Added, &Difference::kind), theirs, matching,
                 m_models);
        QCOMPARE(sentences(ours, theirs), QStringList());
        QCOMPARE(ours.allContents().back(), gift);
    }

    void comparesCellsByPlaceAndMeaning()
    {
        QCOMPARE(sentences(level("bc", {"bc#", "ccb"}), level("abc", {"bc.", "cab"})),
                 QStringList({"Level 'L' at 2, 0: 'cells' changed from wall to floor",
                              "Level 'L' at 1, 1: 'cells' changed from TileKind 'c' to TileKind 'a'",
                              "TileKind 'a' was added to 'kinds' of Level 'L'"}));
        QCOMPARE(sentences(level("a", {"a#"}), level("b", {"b#"})).front(),
                 "Level 'L' at 0, 0: 'cells' changed from TileKind 'a' to TileKind 'b'");
        QCOMPARE(sentences(level("", {"#..."}), level("", {"...#"})).size(), 2);
        QCOMPARE(sentences(level("", {"#.", ".#"}), level("", {"#.#", "..."})),
                 QStringList({"Level 'L': 'width' changed from 2 to 3", "Level 'L' at 2, 0: wall was added to 'cells'",
                              "Level 'L' at 1, 1: 'cells' changed from wall to floor",
                              "Level 'L' at 2, 1: floor was added to 'cells'"}));
    }

    void takesOverTheSizeOfAGridAsOneChange()
    {
        const Model theirs = level("ab", {"#.a", ".b#", "..."});
        for (std::size_t chosen = 0; chosen < 2; ++chosen) {
            Model ours = level("b", {"b.", ".b"});
            Editor editor(ours);
            const Object root = Object::rootOf(ours);
            editor.add(root.id(), *root.feature("lockedCells"), Value::integer(3));
            const Matching matching = Matching::byContent(ours, theirs);
            const std::vector<Difference> found = differences(ours, theirs, matching, m_models);
            takeOver(editor, chosen == 0 ? found.front() : found.at(3), theirs, matching, m_models);
            QCOMPARE(sentences(ours, theirs),
                     QStringList({"Level 'L' at 0, 0: 'cells' changed from TileKind 'b' to wall",
                                  "Level 'L': 4 was removed from 'lockedCells'"}));
        }
    }

    void takesOverCellsAndTheirLegendInAnyOrder()
    {
        std::mt19937 random(1);
        const auto anyLevel = [&](int width) {
            QString kinds = "abcde";
            std::ranges::shuffle(kinds, random);
            kinds.truncate(qsizetype(random() % 5));
            QStringList rows(2);
            for (int cell = 0; cell < 2 * width; ++cell)
                rows[cell / width] += ("#." + kinds).at(qsizetype(random() % std::size_t(kinds.size() + 2)));
            return level(kinds, rows);
        };
        int refusals = 0;
        for (int round = 0; round < 200; ++round) {
            const bool isResized = round % 4 == 0;
            Model ours = anyLevel(3);
            const Model theirs = anyLevel(isResized ? 2 + round % 8 : 3);
            const auto changedCells = [&] { return sentences(ours, theirs).filter("'cells'").size(); };
            for (int step = 0; step < 500 && !sentences(ours, theirs).isEmpty(); ++step) {
                const Matching matching = Matching::byContent(ours, theirs);
                const std::vector<Difference> found = differences(ours, theirs, matching, m_models);
                const Difference &chosen = found[random() % found.size()];
                const qsizetype expected = changedCells() - (chosen.feature ? 1 : 0);
                try {
                    Editor editor(ours);
                    takeOver(editor, chosen, theirs, matching, m_models);
                } catch (const std::invalid_argument &) {
                    QCOMPARE(chosen.kind, Difference::Kind::Removed);
                    ++refusals;
                }
                QVERIFY(isResized || changedCells() == expected);
                const Object root = Object::rootOf(ours);
                QCOMPARE(std::ssize(root.values("cells")), 2 * root.get("width").toInteger());
            }
            QCOMPARE(sentences(ours, theirs), QStringList());
            QVERIFY(Object::rootOf(ours).values("cells") == Object::rootOf(theirs).values("cells"));
        }
        QVERIFY(refusals > 0);
    }

    void findsOneMoveInALongList()
    {
        QString middle;
        for (int i = 1; i < 30'000; ++i)
            middle += QString("<people age='%1'/>").arg(i % 7);
        QCOMPARE(sentences(town("<people age='9'/>" + middle), town(middle + "<people age='9'/>")),
                 QStringList("Person moved from position 1 to 30000 in 'people' of Place 'Town'"));
    }
};

QTEST_GUILESS_MAIN(ComparisonTest)
#include "comparison.moc"
