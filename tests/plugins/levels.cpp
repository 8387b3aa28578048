// The level language, its ways, and what is counted in it.

#include "level/analysis.h"
#include "level/figures.h"
#include "level/guidelines.h"
#include "support/levelchecks.h"

#include <modelgrove/metamodel/validation.h>

#include <QTemporaryDir>
#include <QTest>

#include <malloc.h>

using namespace modelgrove;
using namespace modelgrove::levels;
using namespace modelgrove::testing;

class LevelsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void replacingALargeGridFreesTheOldOne()
    {
        BitGrid grid(QSize(256, 256));
        const std::size_t before = mallinfo2().uordblks;
        for (int round = 0; round < 100; ++round)
            grid = BitGrid(grid.size());
        QVERIFY(mallinfo2().uordblks < before + 100'000);
    }

    void wordsCountAsCellsDo()
    {
        Random random(1);
        for (const int width : {1, 2, 31, 63, 64, 65, 128, 130}) {
            for (const double density : {0.3, 0.6, 0.9}) {
                BitGrid plan({width, 1 + int(random.below(14))});
                (~plan).forEach([&](QPoint cell) { plan.set(cell, random.chance(density)); });
                const Census census(plan);
                const Figures figures(plan);
                QCOMPARE(figures.floor, census.floor);
                QCOMPARE(int(figures.regions.parts().size()), census.regions);
                QCOMPARE(figures.loops, census.islands);
                QCOMPARE(figures.deadEnds, census.deadEnds);
                QCOMPARE(figures.hallCells, census.floor - census.inBlocks);
                QCOMPARE(figures.straight, census.straight);
                QCOMPARE(figures.flaws, census.flaws);
                std::vector<std::pair<int, QRect>> rooms;
                rooms.reserve(figures.rooms.size());
                for (const Components::Part &room : figures.rooms)
                    rooms.emplace_back(room.size, room.bounds);
                QCOMPARE(rooms, census.rooms);
            }
        }
    }

    void anyLevelBecomesAnyOtherAndBack()
    {
        const auto models = newModelSet();
        Random random(2);
        for (int round = 0; round < 10; ++round) {
            const Level first = withEnds(randomDungeon(random));
            const Level second = randomDungeon(random);
            Model model = modelOf(first, *models);
            QVERIFY(validate(model, *models).empty());
            ChangeLog log;
            Editor editor(model, &log);
            first.write(editor);
            QVERIFY(log.isEmpty());
            second.write(editor);
            QVERIFY(Level::read(model) == second);
            model.revert(log);
            QVERIFY(Level::read(model) == first);
        }
    }

    void eclipseOpensALevel()
    {
        const QTemporaryDir folder;
        const auto models = newModelSet();
        Random random(3);
        require(publishModel({modelOf(withEnds(randomDungeon(random)), *models)}, folder.filePath("a.xmi"), *models));
        const Outcome verdict = askEmf({"validate", folder.filePath("a.xmi"), folder.filePath("levels.ecore")});
        QVERIFY2(verdict.status == 0, qPrintable(verdict.out + verdict.err));
    }

    void aDamagedLevelIsReadButNotSearched()
    {
        const QTemporaryDir folder;
        const QString path = writeText(
            folder.filePath("a.xmi"),
            "<l:Level xmlns:l='http://modelgrove.org/levels/1' width='3' height='2'>"
            "<entry x='7'/><cells>1</cells><cells>9</cells><cells>-4</cells><lockedCells>99</lockedCells></l:Level>");
        const Level level = Level::read(take(newModelSet()->load(path)).model);
        QCOMPARE(pictureOf(level.floor()), "\n.##\n###");
        QVERIFY(!level.entry && level.locked.isEmpty());
        const QString findings = runModelgrove({"validate", path}).out;
        for (const char *rule : {"hasOneValueForEachCell", "cellsAreKnownKinds", "endsAreInside"})
            QVERIFY2(findings.contains(rule), qPrintable(findings));
        const Outcome outcome = runModelgrove({"evolve", path, "--out", folder.filePath("out")});
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains("a.xmi: error: the level is 3 x 2, but has 3 cells"), qPrintable(outcome.err));
    }

    void pathsFollowTheLevel_data()
    {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<int>("steps");
        QTest::addColumn<bool>("crossesHazards");
        QTest::newRow("through a door") << QStringList{"S.D.E"} << 4 << false;
        QTest::newRow("round a pit") << QStringList{"S.P.E", "#...#"} << 6 << false;
        QTest::newRow("over a pit once it is shut") << QStringList{"S.P.E"} << 4 << true;
        QTest::newRow("not past stairs") << QStringList{"S.>.E"} << -1 << false;
        QTest::newRow("not up a ledge") << QStringList{"S.1.E"} << -1 << false;
        QTest::newRow("up a ladder and down a ledge") << QStringList{"SL1.E"} << 4 << false;
        QTest::newRow("not across a corner") << QStringList{"S#", "#E"} << -1 << false;
    }

    void pathsFollowTheLevel()
    {
        QFETCH(QStringList, rows);
        const Analysis analysis = analyse(levelFrom(rows));
        QTEST(int(analysis.path.size()) - 1, "steps");
        QTEST(analysis.pathCrossesHazards, "crossesHazards");
    }

    void aTeleporterJoinsRegionsOneWay()
    {
        Level level = levelFrom({"S..#.E#i"});
        level.things.push_back({.role = Thing::Role::Teleporter, .cell = {2, 0}, .target = QPoint(4, 0)});
        const Analysis analysis = analyse(level);
        QCOMPARE(analysis.path, (std::vector<QPoint>{{0, 0}, {1, 0}, {2, 0}, {4, 0}, {5, 0}}));
        QCOMPARE(analysis.regions, 2);
        QCOMPARE(analysis.cutOffThings, std::vector<std::size_t>{0});
        std::swap(level.entry, level.exit);
        QVERIFY(analyse(level).path.empty());
    }

    void searchMeasuresThePathThatIsShown()
    {
        Random random(4);
        int connected = 0;
        for (int round = 0; round < 60; ++round) {
            Level level = randomDungeon(random);
            level.exit = End{level.things.front().cell};
            const std::optional<int> steps =
                Ways(level).stepsBetween(level.floor(), level.entry->cell, level.exit->cell);
            QCOMPARE(steps.value_or(-1), int(analyse(level).path.size()) - 1);
            connected += steps ? 1 : 0;
        }
        QVERIFY(connected > 15 && connected < 55);
    }

    void missingEndsAreProposedFarApart()
    {
        const Level level = withEnds(levelFrom({".#......", "######.#", "##.....#"}));
        QCOMPARE(level.entry, (End{{2, 0}, true}));
        QCOMPARE(level.exit, (End{{2, 2}, true}));
        const Level rock = withEnds(Level::ofSize({10, 8}));
        QCOMPARE(rock.entry->cell, QPoint(1, 1));
        QCOMPARE(rock.exit->cell, QPoint(8, 6));
        QCOMPARE(withEnds(levelFrom({"..S...."})).exit, (End{{6, 0}, true}));
    }

    void objectsHoldTheirCellsAndWalls()
    {
        Level level = levelFrom({"###", "...", "..."});
        level.things = {{.cell = {0, 1}, .onEdge = true},
                        {.cell = {1, 1}, .facing = Thing::Facing::South, .onEdge = true},
                        {.role = Thing::Role::Door, .cell = {2, 1}, .facing = Thing::Facing::South, .onEdge = true}};
        QCOMPARE(pictureOf(level.fixed()), "\n.##\n...\n##.");
    }

    void thePublishedFormulasHold()
    {
        // A hall of 11 cells with a stub on it, and one cell alone.
        Level level = Level::ofSize({32, 32});
        BitGrid floor(level.size, {1, 1, 11, 1});
        floor.set({5, 2});
        floor.set({20, 20});
        level.setFloor(floor);
        level.entry = End{{1, 1}};
        level.exit = End{{11, 1}};
        const Judge judge(level);
        QCOMPARE(judge.publishedScore(Guideline::Path, floor), 2.0);
        QCOMPARE(judge.publishedScore(Guideline::NarrowHalls, floor),
                 2 + 0.15 * 12 / (2 + 1) + (3 + 8 - 1) / 600.0 - 0.25 * (600 - 13) / 1024);
        QCOMPARE(judge.publishedScore(Guideline::AmpleRooms, floor), 2 + (8 + 1 - 1) / 700.0 - (700 - 13) / 1024.0);
        floor.fill({7, 1, 3, 1}, false);
        QCOMPARE(judge.publishedScore(Guideline::Path, floor), 1.3 * (10 - 3) / 10);
        floor.set({1, 1}, false);
        QCOMPARE(judge.publishedScore(Guideline::NarrowHalls, floor), 0.0);
    }
};

QTEST_GUILESS_MAIN(LevelsTest)
#include "levels.moc"
