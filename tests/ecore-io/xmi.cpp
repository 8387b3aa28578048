#include "support/fixtures.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace modelgrove;
using namespace modelgrove::testing;

class XmiTest : public QObject
{
    Q_OBJECT

    const QByteArray m_town = bytesOf(sourcePath("tests/data/town.xmi"));
    const QString m_place = sourcePath("tests/data/edited.xmi");

    static QByteArray nested(int depth)
    {
        return "<t:Place xmlns:t='urn:town'>" + QByteArray("<parts>").repeated(depth - 1) +
               QByteArray("</parts>").repeated(depth - 1) + "</t:Place>";
    }

private Q_SLOTS:
    void savesAsItCame_data()
    {
        QTest::addColumn<QByteArray>("xmi");
        const auto edited = [&](const char *from, const char *to) { return QByteArray(m_town).replace(from, to); };
        QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("as EMF wrote it") << m_town;
        QTest::newRow("Windows") << "\xEF\xBB\xBF" + edited("\n", "\r\n");
        QTest::newRow("UTF-16") << QByteArray(wide(QString(edited("UTF-8", "UTF-16").replace("Ada", "Adá漢"))));
        QTest::newRow("Latin-1") << edited("UTF-8", "ISO-8859-1").replace("Ada", "Ad\xE1&#x6f22;");
        QTest::newRow("Windows-1252") << edited("UTF-8", "WINDOWS-1252").replace("Ada", "\x80&#x1f600;");
        QTest::newRow("Shift JIS") << edited("UTF-8", "SHIFT_JIS").replace("Ada", "\x8A\xBF&#xe9;");
        QTest::newRow("unknown attribute") << edited("licence=\"b1\"", "licence=\"b1\" colour=\"a &amp; b\"");
        QTest::newRow("unknown element") << edited("</town:Place>", "  <moat deep=\"1\"><fish/></moat>\n</town:Place>");
        QTest::newRow("unknown class") << edited("<people name=\"Ada\"",
                                                 "<people xsi:type=\"town:Ghost\" name=\"Ada\"");
        QTest::newRow("extension") << edited(
            "</town:Place>", "  <xmi:Extension extender=\"t\"><?keep it?>a <b/></xmi:Extension>\n</town:Place>");
        QTest::newRow("brackets in unknown text") << edited("</town:Place>", "  <moat>]]&gt;</moat>\n</town:Place>");
        QTest::newRow("bad number") << edited("\"50\"", "\"fifty\"");
        QTest::newRow("broken link") << edited("likes=\"//@people.0\"", "likes=\"//@people.9\"");
    }

    void savesAsItCame()
    {
        QFETCH(QByteArray, xmi);
        QCOMPARE(toXmi(take(ModelSet().read(xmi, m_place)), m_place), xmi);
    }

    void unknownContentTakesItsNamespacesIntoAnotherFile()
    {
        const QByteArray xmi = "<t:Place xmlns:t='urn:town' xmlns:a='urn:a' xmlns:b='urn:b&amp;' xmlns:c='urn:c' "
                               "xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance'>"
                               "<people xsi:type='t:Ghost' a:chains='2'/><b:moat/></t:Place>";
        const Resource source = take(ModelSet().read(xmi, m_place));
        QCOMPARE(toXmi(source, m_place).count("xmlns:a="), 1);
        const Resource elsewhere = take(ModelSet().read(toXmi({source.model, {}}, m_place), m_place));
        QCOMPARE(elsewhere.form.keptNamespaces.at("t"), "urn:town");
        QCOMPARE(elsewhere.form.keptNamespaces.at("a"), "urn:a");
        QCOMPARE(elsewhere.form.keptNamespaces.at("b"), "urn:b&");
        QVERIFY(!elsewhere.form.keptNamespaces.contains("c"));
    }

    void encodingsWithShiftStatesLoseNothing()
    {
        for (const char *encoding : {"UTF-7", "ISO-2022-JP"}) {
            const QByteArray xmi =
                QByteArray(m_town).replace("UTF-8", encoding).replace("Centre", "&#x6f22;&#x2b;a&#xe9;&#x1f600;");
            const Resource saved = take(ModelSet().read(toXmi(take(ModelSet().read(xmi, m_place)), m_place), m_place));
            QCOMPARE(toQString(Object::rootOf(saved.model).text("name")), "漢+aé😀");
        }
    }

    void reportsWhatItKeepsWithItsLine()
    {
        const QByteArray xmi =
            "<t:Place xmlns:t='urn:town'>\n<people xsi:type='t:Ghost' chains='2'/>\n<people\nhat='1'/>\n<moat/>\n"
            "<xmi:Extension/></t:Place>";
        QStringList found;
        const Result<Resource> resource = ModelSet().read(xmi, m_place);
        for (const Diagnostic &problem : resource.diagnostics)
            found << problem.toString().mid(m_place.size());
        QCOMPARE(found,
                 QStringList({":2: error: the package 'urn:town' has no class 'Ghost'; the element is kept",
                              ":3: error: Person has no feature 'hat'; it is kept",
                              ":5: error: Place has no feature 'moat'; it is kept",
                              ":6: warning: the content of 'xmi:Extension' is not part of the model; it is kept"}));
    }

    void keepsValuesThatEmfDropsAndSaysSo()
    {
        const QTemporaryDir folder;
        writeText(
            folder.filePath("table.ecore"),
            "<ecore:EPackage xmlns:ecore='http://www.eclipse.org/emf/2002/Ecore' name='Table'>"
            "<eClassifiers xsi:type='ecore:EDataType' name='String'/><eClassifiers xsi:type='ecore:EClass' name='Cell'>"
            "<eStructuralFeatures xsi:type='ecore:EAttribute' name='content' lowerBound='1' eType='#//String'/>"
            "</eClassifiers></ecore:EPackage>");
        const QString cell = writeText(folder.filePath("cell.xmi"), "<Cell xmlns='Table' content='7'/>");
        const Result<Resource> resource = ModelSet().load(cell);
        QVERIFY(resource.diagnostics.at(0).toString().contains(":1: error: Eclipse drops every value of Cell.content"));
        QVERIFY(toXmi(*resource, cell).contains(" content=\"7\""));
        QCOMPARE(askEmf({"validate", "-m", folder.filePath("table.ecore"), cell}).status, 1);
    }

    void refusesWithOneMessage_data()
    {
        QTest::addColumn<QByteArray>("xmi");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << QByteArray() << ": error: the file is empty";
        QTest::newRow("not XML") << QByteArray("\x89PNG\r\n") << ":1: error: this is not an XML file";
        QTest::newRow("other XML") << QByteArray("<html><p/></html>") << ":1: error: this XML is not an XMI model";
        QTest::newRow("cut off") << m_town.left(m_town.indexOf("age=")) << ":4: error: the file is cut off";
        QTest::newRow("ill-formed") << QByteArray(m_town).replace("</people>", "</person>")
                                    << ":7: error: the XML is not well-formed";
        QTest::newRow("garbled encoding")
            << QByteArray(m_town).replace("UTF-8", "UTF" + QByteArray(40, '\xFF')) << ":1: error: 'UTF";
        QTest::newRow("XMI 1") << QByteArray("<XMI xmi.version='1.2'/>") << ":1: error: this is XMI 1.x";
        QTest::newRow("no metamodel") << QByteArray("<a:B xmlns:a='urn:nowhere'/>")
                                      << ":1: error: no metamodel has the nsURI 'urn:nowhere'";
        QTest::newRow("entity")
            << QByteArray("<!DOCTYPE a [<!ENTITY e SYSTEM 'town.xmi'>]><t:Place xmlns:t='urn:town' name='&e;'/>")
            << ":1: error: entities other than XML's own five are never expanded";
        QTest::newRow("too deep") << nested(DeepestNesting + 1) << ":1: error: elements are nested deeper";
    }

    void refusesWithOneMessage()
    {
        QFETCH(QByteArray, xmi);
        QFETCH(QString, message);
        const Result<Resource> result = ModelSet().read(xmi, m_place);
        QVERIFY(!result);
        QCOMPARE(result.diagnostics.size(), 1U);
        QCOMPARE(result.diagnostics.front().toString().left(m_place.size() + message.size()), m_place + message);
    }

    void everyCutIsRefused()
    {
        ModelSet models;
        for (qsizetype length = 0; length < m_town.size() - 1; ++length)
            QVERIFY2(!models.read(m_town.left(length), m_place), QByteArray::number(length));
    }

    void fillsInTheOtherSideOfAnOpposite()
    {
        const QByteArray oneSided = QByteArray(m_town).replace(" work=\"b1\"", "");
        QCOMPARE(toXmi(take(ModelSet().read(oneSided, m_place)), m_place), m_town);
    }

    void linksFollowAFileToAnotherFolder()
    {
        const QString south = sourcePath("tests/data/emf-pitfalls/href-needs-type/south.xmi");
        QVERIFY(toXmi(take(ModelSet().load(south)), m_place)
                    .contains("href=\"emf-pitfalls/href-needs-type/north.xmi#_hoot\""));
    }

    void publishingLeavesAnotherMetamodelOfThatNameAlone()
    {
        const QTemporaryDir folder;
        const QString theirs = writeText(folder.filePath("particles.ecore"), "somebody's work");
        const auto models = newModelSet();
        require(publishModel(take(models->load(particleExample("fire"))), folder.filePath("a b.xmi"), *models));
        QCOMPARE(bytesOf(theirs), "somebody's work");
        QCOMPARE(askEmf({"validate", folder.filePath("a b.xmi")}).status, 0);
    }
};

QTEST_GUILESS_MAIN(XmiTest)
#include "xmi.moc"
