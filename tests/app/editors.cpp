#include "editing/compareview.h"
#include "editing/tree/treemodel.h"
#include "style/theme.h"
#include "support/editordriver.h"
#include "support/fixtures.h"
#include "support/randommodels.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDateTimeEdit>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSlider>
#include <QTableView>
#include <QTest>
#include <QToolButton>
#include <QTreeView>

using namespace modelgrove;
using namespace modelgrove::testing;
using namespace modelgrove::workbench;

namespace {

QStringList namesOf(const std::vector<Object> &objects)
{
    QStringList names;
    for (const Object &object : objects)
        names << toQString(object.text("name"));
    return names;
}

void drag(QWidget &widget, QPoint from, QPoint to)
{
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    for (const QPoint step : {(from + to) / 2, to}) {
        QMouseEvent move(QEvent::MouseMove, step, widget.mapToGlobal(step), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(&widget, &move);
    }
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
}

} // namespace

class EditorsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<EditorDriver> m_driver;

    EditorDriver &opened(const QString &name)
    {
        m_driver->place(QFileInfo(name).completeBaseName() + ".ecore");
        m_driver->open(m_driver->place(name));
        return *m_driver;
    }

    /// For a model in a subfolder of the test data, with its metamodel beside it.
    EditorDriver &opened(const QString &name, const QString &metamodel)
    {
        const QFileInfo file(sourcePath("tests/data/" + name));
        m_driver->place(metamodel, bytesOf(file.dir().filePath(metamodel)));
        m_driver->open(m_driver->place(file.fileName(), bytesOf(file.filePath())));
        return *m_driver;
    }

    /// A drag needs a window system to carry it, so its last events are sent by hand.
    bool dropOn(const QString &target, int below = 0)
    {
        auto &tree = m_driver->find<QTreeView>("tree");
        const std::unique_ptr<QMimeData> data(tree.model()->mimeData(tree.selectionModel()->selectedIndexes()));
        const QRect row = tree.visualRect(EditorDriver::rowIn(tree, target));
        const QPoint place = below ? QPoint(row.center().x(), row.bottom()) : row.center();
        QDragEnterEvent enter(place, Qt::MoveAction, data.get(), Qt::LeftButton, {});
        QDragMoveEvent move(place, Qt::MoveAction, data.get(), Qt::LeftButton, {});
        QDropEvent drop(place, Qt::MoveAction, data.get(), Qt::LeftButton, {});
        for (QEvent *event : std::initializer_list<QEvent *>{&enter, &move, &drop})
            QApplication::sendEvent(tree.viewport(), event);
        return drop.isAccepted();
    }

private Q_SLOTS:
    void initTestCase() { QCoreApplication::setOrganizationName("modelgrove-tests"); }
    void init() { m_driver = std::make_unique<EditorDriver>(); }
    void cleanup() { m_driver.reset(); }

    void offersOnlyLegalChildren()
    {
        EditorDriver &driver = opened("town.xmi");
        const Commands &commands = driver.window().commands();
        QCOMPARE(driver.entriesOf(*commands.newChild),
                 QStringList({"Place parts", "Shop parts", "Person keeper", "Person people"}));
        driver.pickFrom(*commands.newChild, "Person keeper");
        QCOMPARE(driver.entriesOf(*commands.newChild), QStringList("Nothing can be added here"));
        driver.select("Ada");
        QCOMPARE(driver.entriesOf(*commands.newSibling), QStringList({"Place parts", "Shop parts", "Person people"}));
        driver.pickFrom(*commands.newSibling, "Person people");
        QCOMPARE(namesOf(driver.selected().container().objects("people")), QStringList({"Ada", "Person2", "Bo"}));
        driver.pickFrom(*commands.newSibling, "Shop");
        QCOMPARE(driver.problems(), QStringList());
    }

    void deletingClearsLinksAndUndoes()
    {
        EditorDriver &driver = opened("town.xmi");
        const QByteArray original = driver.xmi();
        driver.select("Bakery");
        driver.select("Ada", Qt::ControlModifier);
        driver.press(Qt::Key_Delete);
        QCOMPARE(EditorDriver::rowsOf(driver.find<QTreeView>("tree")), QStringList({"Centre", "Bo"}));
        QVERIFY(driver.selected().text("name") == "Bo" && !driver.selected().isSet("likes"));
        driver.press(QKeySequence::Undo);
        QCOMPARE(driver.xmi(), original);
        QCOMPARE(driver.document().selection().size(), 2U);
        QVERIFY(!driver.document().isModified());
    }

    void theFormGoesOnWithTheNeighbourOfADeletedObject()
    {
        EditorDriver &driver = opened("town.xmi");
        driver.select("Ada");
        driver.press(QKeySequence::Delete);
        driver.type("age", "51");
        QCOMPARE(driver.selected().text("name"), "Bo");
        QCOMPARE(driver.selected().get("age").toInteger(), 51);
    }

    void cutsCopiesAndPastes()
    {
        EditorDriver &driver = opened("town.xmi");
        driver.select("Ada");
        driver.press(QKeySequence::Cut);
        driver.select("Bakery");
        driver.press(QKeySequence::Paste);
        const Object town = Object::rootOf(driver.document().model());
        QCOMPARE(driver.selected().container().text("name"), "Bakery");
        QVERIFY(town.objects("people").front().objects("likes") == std::vector{driver.selected()});
        QCOMPARE(driver.selected().object("work").text("name"), "Bakery");

        driver.select("Bakery");
        driver.press(QKeySequence::Copy);
        driver.press(QKeySequence::Paste);
        QCOMPARE(town.objects("parts").size(), 2U);
        QVERIFY(driver.selected().objects("staff") == driver.selected().objects("people"));
        QCOMPARE(driver.problems(), QStringList());

        driver.select("Bo");
        driver.press(QKeySequence::Copy);
        driver.press(QKeySequence::Save);
        const QString other = driver.place("other.xmi", "<t:Place xmlns:t='urn:town'/>");
        driver.open(other);
        driver.press(QKeySequence::Paste);
        QGuiApplication::clipboard()->setText(QGuiApplication::clipboard()->text());
        driver.press(QKeySequence::Paste);
        driver.press(QKeySequence::Save);
        QCOMPARE(bytesOf(other).count("name=\"Bo\" age=\"50\""), 2);
        QVERIFY(bytesOf(other).contains("href=\"town.xmi#//@parts.0/@people.0\""));
        QCOMPARE(askEmf({"validate", "-m", driver.scratchPath("work/town.ecore"), other}).status, 0);

        opened("kitchen.xmi").press(QKeySequence::Paste);
        QVERIFY(driver.notice().startsWith("Nothing was changed") && !driver.document().isModified());
    }

    void aLinkThatMovesToAnotherFileKeepsItsTarget()
    {
        EditorDriver &driver = *m_driver;
        driver.place("town.ecore");
        const QByteArray people = "<t:Place xmlns:t='urn:town'><people name='Bo' likes='//@people.1'/>"
                                  "<people name='Ada'/><people name='Cy'/></t:Place>";
        for (const bool savedFirst : {true, false}) {
            const QString name = savedFirst ? "a.xmi" : "b.xmi";
            const QString from = driver.place(name, people);
            const QString to = driver.place("to-" + name, "<t:Place xmlns:t='urn:town'/>");
            driver.open(from);
            driver.select("Bo");
            driver.press(QKeySequence::Cut);
            if (savedFirst)
                driver.press(QKeySequence::Save);
            driver.open(to);
            driver.press(QKeySequence::Paste);
            QCOMPARE(EditorDriver::rowsOf(driver.find<QTreeView>("tree")).last(), "Bo");
            QVERIFY(driver.find<QTreeView>("tree").visualRect(driver.find<QTreeView>("tree").currentIndex()).isValid());
            driver.press(QKeySequence::Save);
            if (!savedFirst) {
                driver.open(from);
                driver.answering("Save and Update Them", [&] { driver.press(QKeySequence::Save); });
            }
            QVERIFY(bytesOf(to).contains(name.toUtf8() + "#//@people.0"));
        }
    }

    void childrenOfAFeatureMapKeepTheirFeatureAndMove()
    {
        EditorDriver &driver = opened("emf-pitfalls/feature-maps/band.xmi", "band.ecore");
        const auto members = [&] {
            QStringList found;
            for (const auto &match : QRegularExpression(R"(<(\w+) name=.(\w+))").globalMatch(driver.xmi()))
                found << match.captured(1) + ' ' + match.captured(2);
            return found.join(", ");
        };
        driver.select("Cy");
        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Up);
        QCOMPARE(members(), "singers Al, singers Cy, drummers Bo");
        driver.select("Bo");
        QVERIFY(dropOn("Al", 1));
        QCOMPARE(members(), "singers Al, drummers Bo, singers Cy");
        driver.press(QKeySequence::Cut);
        driver.document().select({driver.document().model().root()});
        driver.press(QKeySequence::Paste);
        QCOMPARE(members(), "singers Al, singers Cy, drummers Bo");
    }

    void anXmlDocumentKeepsItsElementNamesAndOneTopElement()
    {
        EditorDriver &driver = opened("schema/substitution.xml", "menu.ecore");
        const Model &model = driver.document().model();
        const Object root = Object::rootOf(model);
        const ObjectId menu = model.contents(root.id()).at(0);
        driver.document().select({model.contents(menu).at(1)});
        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Up);
        QVERIFY(driver.xmi().indexOf("<broth/>") < driver.xmi().indexOf("<soup hot"));
        driver.press(QKeySequence::Cut);
        driver.document().select({menu});
        driver.press(QKeySequence::Paste);
        QVERIFY(driver.xmi().indexOf("<broth/>") > driver.xmi().indexOf("<soup id"));

        QVERIFY(std::ranges::none_of(legalChildrenOf(root),
                                     [](const ChildKind &kind) { return kind.type->name == "Dish"; }));
        QVERIFY(!driver.document().edit(
            "", [&](Editor &editor) { setValue(editor, root.id(), *root.feature("motto"), model.pool().text("hi")); }));
        const QByteArray saved = bytesOf(driver.document().path());
        driver.document().select({menu});
        driver.press(QKeySequence::Delete);
        driver.press(QKeySequence::Save);
        QVERIFY(driver.document().isModified());
        QCOMPARE(bytesOf(driver.document().path()), saved);
    }

    void showsAChildInAnotherFileAndLeavesItsLinksToTheOriginal()
    {
        for (const QString &name : QStringList{"barn.xmi", "west.xmi"})
            m_driver->place(name, bytesOf(sourcePath("tests/data/emf-pitfalls/across-files/" + name)));
        EditorDriver &driver = opened("emf-pitfalls/across-files/east.xmi", "farm.ecore");
        const QAbstractItemModel &rows = *driver.find<QTreeView>("tree").model();
        QCOMPARE(rows.index(1, 0, rows.index(0, 0)).data(TreeModel::DetailRole), "in barn.xmi");
        driver.select("Old");
        driver.press(QKeySequence::Copy);
        driver.press(QKeySequence::Paste);
        QCOMPARE(rows.rowCount(rows.index(0, 0)), 3);
        QCOMPARE(driver.xmi().count("<tenant"), 1);
    }

    void deletingAClassInTheDiagramTakesItsEdgesAlong()
    {
        EditorDriver &driver = *m_driver;
        driver.open(driver.place("kitchen.ecore"));
        driver.press(Qt::CTRL | Qt::Key_2);
        driver.select("SpiceRack");
        driver.press(QKeySequence::Delete);
        QVERIFY(!driver.xmi().contains("name=\"SpiceRack\"") && !driver.xmi().contains("name=\"rack\""));
    }

    void dragsAndMoves()
    {
        EditorDriver &driver = opened("town.xmi");
        const Object town = Object::rootOf(driver.document().model());
        driver.select("Ada");

        QVERIFY(dropOn("Bo", 1));
        QCOMPARE(namesOf(town.objects("people")), QStringList({"Bo", "Ada"}));
        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Up);
        QCOMPARE(namesOf(town.objects("people")), QStringList({"Ada", "Bo"}));
        QVERIFY(dropOn("Bakery"));
        QCOMPARE(driver.selected().container().text("name"), "Bakery");
        driver.select("Centre");
        QVERIFY(!dropOn("Bakery"));
    }

    void filtersAndFollowsLinks()
    {
        EditorDriver &driver = opened("kitchen.xmi");
        driver.press(QKeySequence::Find);
        QTest::keyClicks(QApplication::focusWidget(), "SAL");
        auto &tree = driver.find<QTreeView>("tree");
        QTRY_COMPARE(EditorDriver::rowsOf(tree), QStringList({"Galley", "risotto", "salad"}));
        driver.select("salad");
        driver.find<QLineEdit>("filter").clear();
        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        QCOMPARE(EditorDriver::rowsOf(driver.find<QAbstractItemView>("usages")), QStringList({"Ada", "Bo", "Rack"}));
        driver.clickRow("usages", "Ada");
        driver.pickFrom(*driver.window().commands().goToTarget, "stock dishes");
        QCOMPARE(tree.currentIndex().data(), "stock");

        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        QTest::keyClicks(QApplication::focusWidget(), "kitchen.dishes->select(minutes < self.minutes)\r");
        QTRY_COMPARE(EditorDriver::rowsOf(driver.find<QAbstractItemView>("oclResults")),
                     QStringList({"risotto", "arancini"}));
        driver.clickRow("oclResults", "risotto");
        QCOMPARE(driver.selected().text("name"), "risotto");
        chooseTheme(Theme::Light);
        driver.screenshot("tree");
    }

    void theFormEditsEveryKindOfValue()
    {
        EditorDriver &driver = opened("town.xmi");
        const QByteArray original = driver.xmi();
        driver.select("Bakery");
        const Object shop = driver.selected();
        driver.type("name", "<b>Buns</b> & co");
        QCOMPARE(driver.find<QTreeView>("tree").currentIndex().data(), "<b>Buns</b> & co");
        QTest::keyClick(&driver.input<QSlider>("rate"), Qt::Key_Right);
        QTest::keyClick(&driver.input<QComboBox>("kind"), Qt::Key_Down);
        QTest::keyClick(&driver.input<QCheckBox>("open"), Qt::Key_Space);
        driver.type("area", "2.5x");
        QVERIFY(driver.input<QLabel>("area").text().contains("is not a value"));
        QVERIFY(driver.xmi().contains(R"(rate="36" name="&lt;b>Buns&lt;/b> &amp; co" area="2.5" kind="park" staff)"));
        driver.link("visitors", "bo");
        QCOMPARE(namesOf(shop.objects("visitors")), QStringList("Bo"));

        driver.select("Ada");
        QTest::mouseClick(&driver.input<QToolButton>("scores", "add"), Qt::LeftButton);
        QTest::keyClicks(QApplication::focusWidget(), "15\r");
        QTRY_VERIFY(driver.xmi().contains("<scores>15</scores>"));
        QTest::mouseClick(&driver.input<QToolButton>("scores", "up"), Qt::LeftButton);
        QCOMPARE(driver.selected().values("scores").at(1).toInteger(), 15);
        driver.press(Qt::Key_Delete);
        QCOMPARE(driver.selected().values("scores").size(), 2U);
        driver.select("Bo", Qt::ControlModifier);
        QCOMPARE(driver.input<QLineEdit>("age").placeholderText(), "Several values");
        driver.type("age", "41");
        QTest::mouseClick(&driver.find<QToolButton>("unset-height"), Qt::LeftButton);
        QVERIFY(driver.xmi().count("age=\"41\"") == 2 && !driver.xmi().contains("height"));

        const QByteArray edited = driver.xmi();
        const int steps = driver.document().undoStack().count();
        QCOMPARE(steps, 12);
        for (int step = 0; step < steps; ++step)
            driver.press(QKeySequence::Undo);
        QCOMPARE(driver.xmi(), original);
        for (int step = 0; step < steps; ++step)
            driver.press(QKeySequence::Redo);
        QCOMPARE(driver.xmi(), edited);
    }

    void editsDatesAndLongText()
    {
        EditorDriver &driver = opened("kitchen.xmi");
        driver.select("stock");
        QTest::keyClick(&driver.input<QDateTimeEdit>("since"), Qt::Key_Up);
        QVERIFY(driver.xmi().contains("name=\"stock\" minutes=\"60\" weight=\"1.8\" since=\"2021-01-01T00"));
        QCOMPARE(driver.input<QLabel>("totalMinutes").text(), "60");
        driver.open(driver.scratchPath("work/kitchen.ecore"));
        driver.select("notCrowded");
        QTest::mouseClick(&driver.input<QToolButton>("value"), Qt::LeftButton);
        QTest::keyClicks(&driver.input<QPlainTextEdit>("value"), "true or\r");
        QCOMPARE(driver.selected().text("value"), "true or\ncooks->size() <= 3");
        driver.select("favourite");
        chooseTheme(Theme::Dark);
        driver.screenshot("metamodel-tree");
    }

    void problemsFollowEditsAndLeadToTheirObject()
    {
        EditorDriver &driver = opened("kitchen.xmi");
        driver.select("arancini");
        driver.type("minutes", "50");
        QCOMPARE(driver.problems(),
                 QStringList("Dish 'arancini': the constraint 'quick' is violated: arancini takes 135 minutes"));
        const QWidget &notes = driver.find<QWidget>("problemNotes");
        QCOMPARE(notes.findChildren<QLabel *>()[1]->text(), driver.problems().first());
        driver.select("Bo");
        const QWidget *others = driver.find<QScrollArea>("form").widget()->findChild<QWidget *>("problemNotes");
        QVERIFY(others->isHidden());
        driver.clickButton("Problems (1)");
        driver.clickRow("problems", "Dish");
        QCOMPARE(driver.selected().text("name"), "arancini");
        driver.screenshot("problems");
        driver.press(QKeySequence::Undo);
        QCOMPARE(driver.problems(), QStringList());
    }

    void takesDifferencesOver()
    {
        EditorDriver &driver = opened("town.xmi");
        const QByteArray theirs = bytesOf(sourcePath("tests/data/town.xmi"))
                                      .replace("30", "31")
                                      .replace("</town:Place>", "  <people name=\"Cy\" likes=\"b1\"/>\n</town:Place>");
        driver.typingPath(driver.place("theirs.xmi", theirs), [&] { driver.press(Qt::CTRL | Qt::Key_D); });
        auto &list = driver.find<QAbstractItemView>("differences");
        QTRY_COMPARE(EditorDriver::rowsOf(list).size(), 2);
        driver.clickRow("differences", "Person 'Ada': 'age' changed from 30 to 31");
        driver.screenshot("compare");
        driver.clickButton("Take Over");
        QTRY_COMPARE(EditorDriver::rowsOf(list), QStringList("Person 'Cy' was added to 'people' of Place 'Centre'"));
        driver.clickButton("Take Over");
        QTRY_COMPARE(EditorDriver::rowsOf(list), QStringList());
        QCOMPARE(driver.xmi(), theirs);
    }

    void particlesHaveEditorsAndAPreviewThatFollows()
    {
        EditorDriver &driver = *m_driver;
        driver.open(driver.place("fire.xmi", bytesOf(particleExample("fire"))));
        driver.press(Qt::CTRL | Qt::Key_1);
        auto &preview = driver.find<render::StageWidget>("preview");
        const Object effect = Object::rootOf(driver.document().model());
        const Object gradient = effect.object("colorOverLifetime").object("color").object("gradient");
        driver.document().select({gradient.container().id()});
        QCoreApplication::processEvents();
        const render::AnimationPointer before = preview.viewports().at(0).animation;
        const std::size_t keys = gradient.objects("colorKeys").size();
        auto &bar = driver.find<QWidget>("gradientEditor");
        QTest::mouseDClick(&bar, Qt::LeftButton, {}, {bar.width() / 2, bar.height() / 2 + 5});
        QCOMPARE(gradient.objects("colorKeys").size(), keys + 1);
        auto &colour = *bar.parentWidget()->findChild<QWidget *>("colourEditor");
        drag(colour, {colour.width() - 20, 8}, {colour.width() - 120, 8});
        QVERIFY(std::ranges::any_of(gradient.objects("colorKeys"),
                                    [](const Object &key) { return key.get("b").toReal() > key.get("r").toReal(); }));
        QVERIFY(preview.viewports().at(0).animation != before);
        QCOMPARE(driver.document().undoStack().count(), 2);
        driver.screenshot("gradient");

        const Object curve = effect.object("sizeOverLifetime").object("size").object("curve");
        driver.document().select({curve.container().id()});
        QCoreApplication::processEvents();
        auto &plot = driver.find<QWidget>("curveEditor");
        const QPoint place(plot.width() * 2 / 3, plot.height() - 30);
        const std::vector<Object> old = curve.objects("keys");
        QTest::mouseDClick(&plot, Qt::LeftButton, {}, place);
        drag(plot, place, {place.x(), 12});
        driver.screenshot("curve");
        const std::vector<Object> now = curve.objects("keys");
        QCOMPARE(std::ranges::find_if(now, [&](const Object &key) { return std::ranges::count(old, key) == 0; })
                     ->get("value")
                     .toReal(),
                 1.0);
        driver.press(Qt::Key_Delete);
        QVERIFY(curve.objects("keys") == old);
    }

    void theTreeFollowsAnyEdits()
    {
        const auto models = newModelSet();
        const QByteArray crowd =
            "<t:Place xmlns:t='urn:town'>" + QByteArray("<people/>").repeated(996) + "<parts/></t:Place>";
        for (const QByteArray &xmi : {bytesOf(sourcePath("tests/data/town.xmi")), crowd}) {
            Document document(models, take(models->read(xmi, sourcePath("tests/data/t.xmi"))), {});
            TreeModel tree(document);
            std::optional<QAbstractItemModelTester> tester;
            if (xmi != crowd)
                tester.emplace(&tree);
            connect(&document, &Document::edited, &tree, &TreeModel::follow);
            std::vector<ObjectId> shown;
            const std::function<void(const QModelIndex &)> list = [&](const QModelIndex &parent) {
                for (int row = 0; row < tree.rowCount(parent); ++row) {
                    shown.push_back(tree.objectAt(tree.index(row, 0, parent)));
                    list(tree.index(row, 0, parent));
                }
            };
            Random random(7);
            bool sawRanges = false;
            for (int step = 0; step < 600; ++step) {
                if (random.chance(0.25))
                    document.undoStack().undo();
                else
                    document.edit({}, [&](Editor &editor) {
                        std::ranges::for_each(std::array{1, 2, 3}, [&](int) { RandomEditor(editor, random).edit(); });
                    });
                shown.clear();
                list({});
                sawRanges = std::erase(shown, ObjectId::None) > 0 || sawRanges;
                QVERIFY(shown == document.model().allContents());
                QVERIFY(tree.objectAt(tree.indexOf(shown.back())) == shown.back());
            }
            QCOMPARE(sawRanges, xmi == crowd);
        }
    }
};

QTEST_MAIN(EditorsTest)
#include "editors.moc"
