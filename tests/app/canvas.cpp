#include "style/theme.h"
#include "support/canvasdriver.h"
#include "support/fixtures.h"
#include "view/planpainter.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QListWidget>
#include <QMenuBar>
#include <QSpinBox>
#include <QTest>
#include <QTimer>

using namespace modelgrove;
using namespace modelgrove::levels;
using namespace modelgrove::testing;

namespace {

/// Rock, with a hall along the top from the entry to the exit.
Level rock()
{
    Level level = Level::ofSize({20, 16});
    level.setFloor(BitGrid(level.size, {1, 1, 18, 1}));
    level.entry = End{{1, 1}};
    level.exit = End{{18, 1}};
    return level;
}

struct Designer : CanvasDriver
{
    explicit Designer(const Level &level = rock())
    {
        openLevel(level);
        silence();
    }

    /// The floor below the hall.
    BitGrid drawn() { return level().floor() - rock().floor(); }
    PlanColours colours() { return PlanColours(canvas().palette()); }
};

BitGrid block(const QRect &area)
{
    return {rock().size, area};
}

} // namespace

class CanvasTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void opensFromTheWelcomePage()
    {
        CanvasDriver driver;
        const auto hasLevelMenu = [&] {
            return std::ranges::count(driver.window().menuBar()->actions(), QString("&Level"), &QAction::text) == 1;
        };
        driver.clickButton("Dungeon");
        driver.awaitCanvas();
        QVERIFY(hasLevelMenu());
        driver.press(Qt::CTRL | Qt::Key_1);
        QVERIFY(!hasLevelMenu());
        driver.clickButton("Canvas");
        QVERIFY(hasLevelMenu());
        QCOMPARE(driver.window().size(), QSize(1280, 800));
        QVERIFY(driver.areaOf({}).width() >= 16);
    }

    void changesTheThemeAfterACanvasIsClosed()
    {
        CanvasDriver driver;
        driver.openExample("cellar.xmi");
        // Style sheets forget a widget on this signal.
        bool hasSaidSo = false;
        connect(&driver.canvas(), &QObject::destroyed, this, [&] { hasSaidSo = true; });
        driver.press(Qt::CTRL | Qt::Key_W);
        QTRY_VERIFY(hasSaidSo);
        workbench::chooseTheme(workbench::Theme::Light);
    }

    void startsALevelOfAnySizeAndResizesIt()
    {
        CanvasDriver driver;
        const auto answer = [&](int width, int height) {
            auto &dialog = driver.find<QDialog>("sizeDialog");
            dialog.findChild<QSpinBox *>("width")->setValue(width);
            dialog.findChild<QSpinBox *>("height")->setValue(height);
            if (auto *corner = dialog.findChild<QAbstractButton *>("anchor8"))
                corner->click();
            WorkbenchDriver::screenshotOf(dialog, "canvas-size");
            dialog.accept();
        };
        QTimer::singleShot(0, this, [&] { answer(24, 10); });
        driver.clickButton("New Level…");
        driver.awaitCanvas();
        driver.silence();
        QCOMPARE(driver.level().size, QSize(24, 10));

        driver.drag({2, 2}, {9, 2});
        QTRY_VERIFY(driver.status().contains("Path length 7"));
        QVERIFY(!driver.level().entry);
        const QImage proposed = driver.pictureOf({2, 2});
        driver.clickButton("Confirm Entry and Exit");
        QVERIFY(driver.level().entry && !driver.level().entry->proposed && driver.level().exit);
        QVERIFY(driver.pictureOf({2, 2}) != proposed);

        const Level before = driver.level();
        driver.command("resizeLevel").trigger();
        answer(30, 12);
        QCOMPARE(driver.level().floor(), BitGrid({30, 12}, {8, 4, 8, 1}));
        QCOMPARE(driver.level().entry->cell, before.entry->cell + QPoint(6, 2));
        driver.document().undoStack().undo();
        QCOMPARE(driver.level(), before);

        const QString path = driver.scratchPath("new.xmi");
        require(driver.document().saveAs(path));
        QCOMPARE(Level::read(take(newModelSet()->load(path)).model), before);
    }

    void aStrokeShowsAtOnceAndIsOneStep()
    {
        Designer designer;
        QCOMPARE(designer.colourOf({5, 4}), designer.colours().wall);
        designer.pressAt({5, 2});
        designer.hover({5, 8});
        QCOMPARE(designer.colourOf({5, 4}), designer.colours().floor);
        designer.releaseAt({9, 8});
        QCOMPARE(designer.drawn(), block({5, 2, 1, 7}) | block({5, 8, 5, 1}));
        QCOMPARE(designer.steps(), 1);
        designer.press(QKeySequence::Undo);
        QVERIFY(designer.drawn().isEmpty());
        QCOMPARE(designer.colourOf({5, 4}), designer.colours().wall);

        designer.pressAt({5, 2});
        designer.hover({5, 8});
        designer.press(Qt::Key_Escape);
        designer.releaseAt({5, 8});
        QCOMPARE(designer.steps(), 0);
        QCOMPARE(designer.colourOf({5, 4}), designer.colours().wall);
    }

    void drawsByKeysAlone()
    {
        Designer designer;
        const auto step = [&](Qt::Key key, int cells, Qt::KeyboardModifiers held = {}) {
            // Without the helpers, which would let go of Shift after each key.
            for (QKeyEvent event(QEvent::KeyPress, key, held); cells > 0; --cells)
                QCoreApplication::sendEvent(&designer.canvas(), &event);
        };
        step(Qt::Key_Left, 30);
        step(Qt::Key_Up, 30);
        step(Qt::Key_Right, 3);
        step(Qt::Key_Down, 4);
        QVERIFY2(designer.status().contains("at 3, 4"), qPrintable(designer.status()));
        designer.press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(designer.steps(), 0);
        designer.press(Qt::Key_Return);
        QCOMPARE(designer.drawn(), block({3, 4, 1, 1}));

        designer.press(Qt::Key_P);
        step(Qt::Key_Right, 4, Qt::ShiftModifier);
        step(Qt::Key_Down, 2, Qt::ShiftModifier);
        QTest::keyRelease(&designer.canvas(), Qt::Key_Shift);
        QCOMPARE(designer.drawn(), block({3, 4, 5, 3}));
        QCOMPARE(designer.steps(), 2);
        designer.screenshot("canvas-keys");

        designer.press(Qt::CTRL | Qt::Key_A);
        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {}, {});
        QCoreApplication::sendEvent(&designer.canvas(), &menuKey);
        QWidget *menu = QApplication::activePopupWidget();
        QVERIFY(menu);
        QVERIFY(std::ranges::any_of(menu->actions(),
                                    [](const QAction *entry) { return entry->objectName() == "selectNone"; }));
        menu->close();
        designer.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&designer.window()));

        for (int zoomed = 0; zoomed < 5; ++zoomed)
            designer.press(Qt::CTRL | Qt::Key_Equal);
        step(Qt::Key_Right, 30);
        QVERIFY(QRectF(designer.canvas().rect()).contains(designer.areaOf({19, 6})));
    }

    void drawsShapes()
    {
        Designer designer;
        designer.press(Qt::Key_P);
        designer.clickButton("Filled");
        designer.pressAt({3, 4});
        designer.hover({15, 14});
        designer.releaseAt({9, 9});
        QCOMPARE(designer.drawn(), block({3, 4, 7, 6}) - block({4, 5, 5, 4}));
        designer.press(Qt::Key_F);
        designer.click({5, 6});
        QCOMPARE(designer.drawn(), block({3, 4, 7, 6}));
        designer.press(Qt::Key_E);
        designer.press(Qt::Key_BracketRight);
        designer.drag({3, 4}, {8, 4});
        QCOMPARE(designer.drawn(), block({3, 6, 7, 4}));
        designer.press(Qt::Key_BracketLeft);
        designer.press(Qt::Key_L);
        designer.drag({12, 4}, {16, 8});
        // It has no diagonal steps.
        QCOMPARE(designer.drawn().count(), 28 + 9);
        QCOMPARE(designer.steps(), 4);
    }

    void leavesFixedCellsAndSaysWhy()
    {
        Designer designer;
        designer.press(Qt::Key_K);
        designer.drag({5, 5}, {6, 6});
        QCOMPARE(designer.level().locked, block({5, 5, 2, 2}));
        QVERIFY(designer.pictureOf({5, 5}) != designer.pictureOf({10, 10}));
        designer.press(Qt::Key_P);
        designer.drag({4, 4}, {8, 8});
        QCOMPARE(designer.drawn(), block({4, 4, 5, 5}) - block({5, 5, 2, 2}));
        QCOMPARE(designer.notice(), "4 cells were left as they are. The cell at 5, 5 is locked.");
        designer.clickButton("Unlock");
        QVERIFY(designer.level().locked.isEmpty());

        designer.press(Qt::Key_E);
        designer.drag({1, 1}, {3, 1});
        QVERIFY(designer.level().floor().has({1, 1}));
        QVERIFY(designer.notice().contains("“Entry” is on the cell at 1, 1"));
        QTRY_VERIFY(designer.status().contains("No path"));
    }

    void selectsAndMovesCellsWithTheirObjects()
    {
        Level level = rock();
        level.setFloor(level.floor() | block({3, 4, 3, 3}));
        level.things.push_back({.name = "Key", .cell = {4, 5}});
        Designer designer(level);
        QVERIFY(designer.status().contains("Cut-off objects: 1"));
        designer.press(Qt::Key_R);
        designer.drag({3, 4}, {5, 5});
        designer.drag({3, 6}, {7, 6}, Qt::ShiftModifier);
        designer.drag({6, 6}, {7, 6}, Qt::ControlModifier);
        QVERIFY(designer.status().contains("9 selected"));
        designer.drag({3, 4}, {10, 2});
        QCOMPARE(designer.drawn(), block({10, 2, 3, 3}));
        QCOMPARE(designer.level().things.at(0).cell, QPoint(11, 3));
        QCOMPARE(designer.steps(), 1);
        QTRY_VERIFY(!designer.status().contains("Cut-off"));
        designer.press(QKeySequence::Delete);
        QCOMPARE(designer.drawn(), block({11, 3, 1, 1}));
        designer.press(QKeySequence::SelectAll);
        QVERIFY(designer.status().contains("320 selected"));
    }

    void copiesBetweenLevelsAndAsText()
    {
        Designer designer;
        designer.drag({3, 2}, {3, 3});
        designer.press(Qt::Key_R);
        designer.drag({3, 1}, {5, 3});
        designer.press(QKeySequence::Cut);
        QCOMPARE(QGuiApplication::clipboard()->text(), "...\n.##\n.##\n");
        QVERIFY(designer.drawn().isEmpty());

        designer.openLevel(rock(), "other.xmi");
        designer.press(QKeySequence::Paste);
        designer.hover({10, 10});
        designer.press(Qt::Key_X);
        QVERIFY(designer.colourOf({11, 11}) != designer.colourOf({9, 11}));
        QCOMPARE(designer.steps(), 0);
        designer.click({10, 10});
        QCOMPARE(designer.drawn(), block({9, 9, 3, 1}) | block({11, 9, 1, 3}));
        designer.press(QKeySequence::Undo);

        QGuiApplication::clipboard()->setText("#.\r\n..\r\n");
        designer.press(QKeySequence::Paste);
        designer.click({5, 5});
        QCOMPARE(designer.drawn(), block({4, 4, 2, 2}) - block({4, 4, 1, 1}));
        QGuiApplication::clipboard()->setText("A sentence.");
        designer.press(QKeySequence::Paste);
        QVERIFY(designer.notice().startsWith("There are no cells to paste"));
    }

    void placesAndMovesObjects()
    {
        Designer designer;
        QCOMPARE(designer.colourOf({12, 1}), designer.colours().path);
        designer.press(Qt::Key_O);
        designer.click({8, 1});
        QCOMPARE(designer.level().things.at(0).role, Thing::Role::Door);
        QCOMPARE(designer.level().things.at(0).facing, Thing::Facing::East);
        designer.screenshot("canvas-objects");
        designer.press(QKeySequence::Delete);
        QVERIFY(designer.level().things.empty());

        designer.drag({18, 1}, {10, 10});
        QCOMPARE(designer.level().exit->cell, QPoint(10, 10));
        QTRY_VERIFY(designer.status().contains("No path"));
        designer.clickButton("Teleporter");
        designer.drag({4, 1}, {9, 10});
        QCOMPARE(designer.level().things.at(0).target, QPoint(9, 10));
        QTRY_VERIFY(designer.status().contains("Path length 5"));
    }

    void zoomsAtThePointerAndPans()
    {
        Designer designer;
        const QRectF fitted = designer.areaOf({4, 4});
        designer.hover({4, 4});
        designer.press(Qt::CTRL | Qt::Key_Equal);
        const QRectF zoomed = designer.areaOf({4, 4});
        QVERIFY(zoomed.width() > fitted.width());
        QVERIFY(zoomed.contains(fitted.center()));
        designer.pressAt({4, 4}, {}, Qt::MiddleButton);
        designer.hover({6, 4});
        designer.releaseAt({4, 4}, {}, Qt::MiddleButton);
        QCOMPARE(designer.areaOf({4, 4}), zoomed.translated(2 * zoomed.width(), 0));
        designer.press(Qt::CTRL | Qt::Key_9);
        QCOMPARE(designer.areaOf({4, 4}), fitted);
    }

    void paintsWithTheTilesOfAMap()
    {
        CanvasDriver driver;
        workbench::chooseTheme(workbench::Theme::Dark);
        driver.openExample("crypt.tmx");
        driver.silence();
        const Level before = driver.level();
        QPoint floor;
        QPoint wall;
        (before.floor() - before.fixed()).forEach([&](QPoint cell) { floor = cell; });
        (~before.floor() - before.fixed()).forEach([&](QPoint cell) { wall = cell; });
        const QImage art = driver.pictureOf(floor);
        driver.press(Qt::Key_M);
        QVERIFY(driver.pictureOf(floor) != art);
        driver.press(Qt::Key_M);

        const int tile = before.cells[before.indexOf(floor)];
        driver.click(floor, Qt::RightButton);
        QCOMPARE(driver.find<QListWidget>("tiles").currentRow(), tile - FirstKind);
        driver.click(wall);
        QCOMPARE(driver.level().cells[before.indexOf(wall)], tile);
        driver.screenshot("canvas-tiled");
        driver.find<QCheckBox>("solid").click();
        QVERIFY(!driver.level().floor().has(floor));
        driver.press(QKeySequence::Undo);
        QVERIFY(driver.level().floor().has(floor));

        driver.openExample("dungeon.lua");
        QVERIFY(driver.find<QListWidget>("tiles").count() > 0);
        driver.screenshot("canvas-grimrock");
    }
};

QTEST_MAIN(CanvasTest)
#include "canvas.moc"
