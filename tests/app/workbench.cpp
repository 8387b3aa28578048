#include "explore/favouritesstrip.h"
#include "explore/space/spacetree.h"
#include "style/theme.h"
#include "support/fixtures.h"
#include "support/workbenchdriver.h"

#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QTabWidget>
#include <QTest>

using namespace modelgrove;
using namespace modelgrove::testing;
using namespace modelgrove::workbench;

namespace {

/// The hues of a cell's coloured pixels, away from its frame and marks.
std::vector<int> huesIn(const QImage &cell)
{
    std::vector<int> hues;
    for (int y = 6; y < cell.height() - 6; ++y) {
        for (int x = 32; x < cell.width() - 32; ++x) {
            if (const QColor pixel = cell.pixelColor(x, y); pixel.value() > 60 && pixel.saturation() > 70)
                hues.push_back(pixel.hue());
        }
    }
    return hues;
}

/// The share of pixels that differ clearly.
double difference(const QImage &a, const QImage &b)
{
    int differing = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb first = a.pixel(x, y);
            const QRgb second = b.pixel(x, y);
            differing += std::abs(qRed(first) - qRed(second)) + std::abs(qGreen(first) - qGreen(second)) +
                                     std::abs(qBlue(first) - qBlue(second)) >
                                 60
                             ? 1
                             : 0;
        }
    }
    return double(differing) / a.width() / a.height();
}

QByteArray xmiOf(const Model &model)
{
    return toXmi({model, {}}, {});
}

std::vector<QByteArray> shown(WorkbenchDriver &driver)
{
    std::vector<QByteArray> all;
    for (const Variant &variant : driver.view().results)
        all.push_back(xmiOf(variant.individual->model));
    return all;
}

} // namespace

class WorkbenchTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QCoreApplication::setOrganizationName("modelgrove-tests"); }

    void walksTheStory()
    {
        WorkbenchDriver driver;
        chooseTheme(Theme::Dark);
        driver.screenshot("welcome");
        driver.clickButton("Particles");
        driver.settle();
        const bool withOpenGl = qEnvironmentVariable("QT_XCB_GL_INTEGRATION") != "none";
        QCOMPARE(driver.find<GridView>().usesOpenGl(), withOpenGl);
        QCOMPARE(driver.window().findChild<QLabel *>("noOpenGl") == nullptr, withOpenGl);

        // The previews play on, so a cell may take a moment to show itself: a one-shot effect pauses between replays.
        const std::vector<QImage> first = driver.cellPictures();
        QCOMPARE(first.size(), 25U);
        std::vector<QImage> alive(first.size());
        const auto allAlive = [&] {
            const std::vector<QImage> now = driver.cellPictures();
            for (int cell = 0; cell < 25; ++cell) {
                const std::vector<int> hues = huesIn(now[cell]);
                const auto ofItsColumn = std::ranges::count_if(
                    hues, [&](int hue) { return std::abs(std::remainder(hue - (cell % 5 * 72 + 36), 360)) <= 60; });
                if (ofItsColumn >= 40 && ofItsColumn * 2 >= std::ssize(hues) &&
                    difference(now[cell], first[cell]) > 0.003)
                    alive[cell] = now[cell];
            }
            return std::ranges::none_of(alive, &QImage::isNull);
        };
        QVERIFY(QTest::qWaitFor(allAlive, 120'000));
        for (int cell = 0; cell < 25; ++cell) {
            for (int other = 0; other < cell; ++other)
                QVERIFY(difference(alive[cell], alive[other]) > 0.005);
        }

        driver.clickCell(2, true);
        driver.clickCell(10, true);
        QCOMPARE(driver.find<FavouritesStrip>().count(), 2);
        const QImage starred = driver.cellPictures()[10];
        QCOMPARE(starred.pixel(GridView::starArea(starred.rect()).center()), StarColour);
        driver.clickCell(2);
        driver.screenshot("explore");

        const std::vector<QByteArray> before = shown(driver);
        driver.clickButton("Evolve");
        driver.settle();
        QVERIFY(std::ranges::count_if(
                    shown(driver), [&](const QByteArray &xmi) { return std::ranges::count(before, xmi) == 0; }) >= 20);
        driver.choose("down", "Size");
        driver.settle();
        QCOMPARE(driver.view().settings.axes, QStringList({"hue", "size"}));
        QCOMPARE(driver.view().results.size(), 25U);
        driver.clickCell(13);
        driver.screenshot("evolved");

        const QString path = driver.scratchPath("liked.xmi");
        driver.typingPath(path, [&] { driver.clickButton("Export"); });
        const Model saved = take(newModelSet()->load(path)).model;
        QCOMPARE(xmiOf(saved), xmiOf(driver.state().selection()->model));
        const Dimensions &axes = driver.view().axes;
        QVERIFY(axes[0]->binOf(axes[0]->measure(saved)) == 3 && axes[1]->binOf(axes[1]->measure(saved)) == 2);
        QCOMPARE(askEmf({"validate", path}).out, path + "\tOK\n");
    }

    void showsAFileNamedAtTheStartAndASecondTab()
    {
        WorkbenchDriver driver(particleExample("fire"));
        driver.settle();
        QVERIFY(huesIn(driver.cellPictures().at(10)).size() > 40);
        driver.window().open(particleExample("sparks"));
        driver.settle();
        QVERIFY(huesIn(driver.cellPictures().at(10)).size() > 40);
    }

    void keepsGoesBackAndReopens()
    {
        WorkbenchDriver driver;
        const QByteArray original = bytesOf(particleExample("fire"));
        const QString path = writeText(driver.scratchPath("fire.xmi"), original);
        driver.window().open(path);
        driver.settle();
        const std::vector<QByteArray> start = shown(driver);
        driver.clickCell(7);
        driver.press(Qt::Key_Right);
        driver.press(Qt::Key_S);
        QVERIFY(driver.state().choices().isFavourite(driver.find<GridView>().grid().cells()[8].variant.individual));

        driver.clickButton("Keep");
        driver.press(QKeySequence::Save);
        QCOMPARE(xmiOf(take(newModelSet()->load(path)).model), xmiOf(driver.state().selection()->model));
        driver.press(QKeySequence::Undo);
        driver.press(QKeySequence::Save);
        QCOMPARE(bytesOf(path), original);

        driver.choose("runLength", "Until stopped");
        driver.clickButton("Evolve");
        QVERIFY(QTest::qWaitFor([&] { return shown(driver) != start; }, 120'000));
        driver.clickButton("Stop");
        QVERIFY(!driver.state().controller().isRunning());
        const std::vector<QByteArray> evolved = shown(driver);
        const QString grove = driver.scratchPath("fire.grove");
        driver.typingPath(grove, [&] { driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E); });
        driver.press(Qt::CTRL | Qt::Key_W);
        QVERIFY(!driver.window().currentPage());

        driver.clickButton("fire.grove");
        QVERIFY(shown(driver) == evolved);
        driver.clickButton("Back");
        driver.clickButton("Back");
        QVERIFY(shown(driver) == start && driver.state().choices().favourites.empty());
    }

    void readsOutClampsAndLocks()
    {
        WorkbenchDriver driver;
        driver.clickButton("Sparks");
        driver.settle();
        const auto row = [](QTreeWidget &tree, const char *name) {
            return tree.findItems(name, Qt::MatchExactly | Qt::MatchRecursive).at(0);
        };
        QCOMPARE(row(driver.find<PropertiesTree>(), "Colour")->text(2), "RGB 255, 255, 255");

        driver.find<QTabWidget>("panels").setCurrentIndex(1);
        auto &space = driver.find<SpaceTree>();
        const auto type = [&](const char *text) {
            space.setCurrentItem(row(space, "Duration"), SpaceTree::FromColumn);
            QTest::keyClick(&space, Qt::Key_F2);
            QTest::keyClicks(&driver.find<QLineEdit>(), text);
            QTest::keyClick(&driver.find<QLineEdit>(), Qt::Key_Return);
            driver.settle();
        };
        type("long");
        QVERIFY(driver.notice().startsWith("'long' is not a number"));
        type("-3");
        QVERIFY(driver.notice().endsWith("because -3.0 must be more than 0.") && driver.view().settings.limits.empty());
        type("8.5");
        const std::string sprite(
            Object::rootOf(driver.state().selection()->model).object("renderer").literal("sprite"));
        space.setCurrentItem(row(space, "Look"), SpaceTree::LockColumn);
        QTest::keyClick(&space, Qt::Key_Space);
        driver.settle();
        driver.clickButton("Evolve");
        driver.settle();
        driver.clickButton("History");
        driver.screenshot("search-space");
        for (const Variant &variant : driver.view().results) {
            QVERIFY(Object::rootOf(variant.individual->model).object("main").get("duration").toReal() >= 8.5);
            QCOMPARE(Object::rootOf(variant.individual->model).object("renderer").literal("sprite"), sprite);
        }
    }

    void theTileOfAPlainDslShowsVariants()
    {
        WorkbenchDriver driver;
        driver.clickButton("Any DSL");
        driver.settle();
        QCOMPARE(driver.view().settings.axes, (QStringList{"rooms", "danger"}));
        QCOMPARE(driver.find<QTreeWidget>("outline").findItems("Porch → Hall", Qt::MatchRecursive).size(), 1);

        driver.find<QTabWidget>("panels").setCurrentIndex(2);
        auto &readout = driver.find<QLabel>("varietyValue");
        readout.parent()->findChild<QSlider *>()->setValue(35);
        QCOMPARE(readout.text(), "0.35");
        QCOMPARE(driver.view().settings.parameters["variety"].toDouble(), 0.35);
    }

    void theOutlineNamesAnObjectByItsText()
    {
        WorkbenchDriver driver;
        writeText(driver.scratchPath("app.ecore"),
                  "<ecore:EPackage xmlns:ecore='http://www.eclipse.org/emf/2002/Ecore' name='app'"
                  " xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' nsURI='urn:app' nsPrefix='app'>"
                  "<eClassifiers xsi:type='ecore:EClass' name='App'><eStructuralFeatures xsi:type='ecore:EReference'"
                  " name='jars' eType='#//Jar' containment='true' upperBound='-1'/></eClassifiers>"
                  "<eClassifiers xsi:type='ecore:EClass' name='Jar'><eStructuralFeatures xsi:type='ecore:EAttribute'"
                  " name='file' eType='ecore:EDataType http://www.eclipse.org/emf/2002/Ecore#//EString'/>"
                  "</eClassifiers></ecore:EPackage>");
        driver.window().open(
            writeText(driver.scratchPath("app.xmi"),
                      "<app:App xmlns:app='urn:app'><jars file='a.jar'/><jars file='b.jar'/></app:App>"));
        QTRY_VERIFY(driver.window().currentPage());
        driver.press(Qt::CTRL | Qt::Key_3);
        driver.settle();
        QVERIFY(
            !driver.find<QTreeWidget>("outline").findItems(".jar", Qt::MatchEndsWith | Qt::MatchRecursive).isEmpty());
    }

    void opensOwnModelsAndExplainsBadOnes()
    {
        WorkbenchDriver driver;
        driver.window().open(writeText(driver.scratchPath("cut.xmi"), bytesOf(particleExample("fire")).left(400)));
        QTRY_VERIFY(driver.notice().contains("the file is cut off") && !driver.window().currentPage());
        driver.window().open(
            writeText(driver.scratchPath("a/b/c/town.xmi"), bytesOf(sourcePath("tests/data/town.xmi"))));
        QTRY_VERIFY(driver.notice().endsWith("no metamodel has the nsURI 'urn:town'"));
        driver.screenshot("notice");
        driver.typingPath(sourcePath("tests/data/town.ecore"), [&] { driver.clickButton("Locate…"); });
        QTRY_VERIFY(driver.window().currentPage());
        driver.clickButton("Explore");
        QVERIFY(QTest::qWaitFor([&] { return !driver.state().controller().isRunning(); }, 120'000));
        QCOMPARE(driver.view().results.size(), driver.find<GridView>().grid().cells().size());
        driver.screenshot("own-dsl");
        QCOMPARE(take(UriMappings::load(driver.scratchPath("uri-mappings.json"))).pathOf("urn:town"),
                 sourcePath("tests/data/town.ecore"));
    }
};

QTEST_MAIN(WorkbenchTest)
#include "workbench.moc"
