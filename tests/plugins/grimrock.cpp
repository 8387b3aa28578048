#include "support/gamefiles.h"

#include <QTest>

#include <set>

#include <QFile>

#include <algorithm>

using namespace modelgrove;
using namespace modelgrove::levels;
using namespace modelgrove::testing;

namespace {

QByteArray traps()
{
    return bytesOf(sourcePath("tests/data/levels/traps.lua"));
}

FormatOptions number(int level)
{
    return {{"level", QString::number(level)}};
}

const Thing &thingCalled(const Level &level, const QString &name)
{
    return level.things.at(std::size_t(std::ranges::find(level.things, name, &Thing::name) - level.things.begin()));
}

} // namespace

class GrimrockTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsTilesAndObjectsButNotScripts()
    {
        const Level level = levelIn(GameFolder().put("d.lua", traps()));
        QCOMPARE(level.name, "The \"Cellar\" }");
        QCOMPARE(planOf(level), "#########/#.......#/#.#######/#...#...#/#########");
        QCOMPARE(level.elevationAt({7, 1}), -1);
        QCOMPARE(level.things.size(), 11U);
        QCOMPARE(thingCalled(level, "dungeon_secret_door_1").role, Thing::Role::Door);
        QCOMPARE(thingCalled(level, "hatch").role, Thing::Role::Door);
        QCOMPARE(thingCalled(level, "ladder_1").role, Thing::Role::Ladder);
        QCOMPARE(thingCalled(level, "teleporter_1").target, QPoint(5, 3));
        QVERIFY(!thingCalled(level, "teleporter_2").target);
        const BitGrid fixed = level.fixed();
        QVERIFY(fixed.has({2, 0}) && fixed.has({3, 2}) && fixed.has({5, 1}) && fixed.has({0, 4}));
        QVERIFY(!fixed.has({0, 1}) && !fixed.has({0, 3}) && !fixed.has({6, 3}));
    }

    void takesOnlyAnExitThatBelongsToTheEntry()
    {
        const GameFolder folder;
        const QString path = folder.put("d.lua", traps());
        QCOMPARE(levelIn(path).entry, End({1, 1}));
        QCOMPARE(levelIn(path).exit, End({7, 3}));
        const Level apart = levelIn(path, number(2));
        QCOMPARE(apart.entry, End({1, 1}));
        QVERIFY(apart.exit->proposed && apart.exit->cell.x() < 4);
        QCOMPARE(levelIn(path, number(3)).entry, End({2, 1}));
        QCOMPARE(levelIn(path, number(3)).exit, End({7, 3}));
        QVERIFY(levelIn(path, number(4)).entry->proposed);
    }

    void solidTilesAreGuessedAndCanBeOverridden()
    {
        const GameFolder folder;
        const QString path = folder.put("d.lua", traps());
        QCOMPARE(planOf(levelIn(path, number(2))), "#########/#...#...#/#...#...#/#...#...#/#########");
        QCOMPARE(planOf(levelIn(path, {{"solid", "void, dungeon_floor_water"}, {"open", "castle_wall"}})),
                 "....#####/.......##/....#####/...##...#/....#####");
        folder.put("tiles.lua", "defineTile{ name = 'void', solid = true, floor = {'a', 1} }");
        QVERIFY(!levelIn(path).floor().has({3, 3}));
    }

    void aChangeTouchesOnlyItsNumbers_data()
    {
        QTest::addColumn<QByteArray>("lineEnd");
        QTest::addColumn<QByteArray>("start");
        QTest::newRow("LF") << QByteArray("\n") << QByteArray();
        QTest::newRow("CRLF and a code page") << QByteArray("\r\n") << QByteArray("-- Bj\xF6rn\r\n");
        QTest::newRow("byte order mark") << QByteArray("\n") << QByteArray("\xEF\xBB\xBF-- Bj\xC3\xB6rn\n");
    }

    void aChangeTouchesOnlyItsNumbers()
    {
        QFETCH(QByteArray, lineEnd);
        QFETCH(QByteArray, start);
        const auto inStyle = [&](QByteArray text) { return QByteArray(start + text.replace('\n', lineEnd)); };
        const GameFolder folder;
        const QString path = folder.put("d.lua", inStyle(traps()));
        for (int level = 1; level <= 4; ++level) {
            QCOMPARE(saveChanged(path, folder.path("same.lua"), [](Level &) {}, number(level)), "");
            QCOMPARE(bytesOf(folder.path("same.lua")), bytesOf(path));
            QVERIFY(!QFile::exists(folder.path("same.lua.level.json")));
        }
        // The nearest floor of the second is void, which never spreads.
        saveChanged(path, path, [](Level &level) {
            level.cells[level.indexOf({8, 1})] = level.cells[level.indexOf({3, 4})] = AnyFloor;
        });
        QByteArray expected =
            traps().replace("2,2,3,4,", "2,2,3,3,").replace("1,1,1,1,4,4,4,4,4,\n})", "1,1,1,2,4,4,4,4,4,\n})");
        QCOMPARE(bytesOf(path), inStyle(expected));

        saveChanged(path, path, [](Level &level) { level.cells[1] = AnyFloor; }, number(4));
        expected.replace("\t\t\"forest_trees\",", "\t\t\"forest_ground\",\n\t\t\"forest_trees\",")
            .replace("\t1,1,1,\n\t1,1,1,\n", "\t2,1,2,\n\t2,2,2,\n");
        QCOMPARE(bytesOf(path), inStyle(expected));
    }

    void aTileThatIsNoLongerUsedLeavesTheList()
    {
        const GameFolder folder;
        const QString path = folder.put("d.lua", traps());
        const QString warnings =
            saveChanged(path, path, [](Level &level) { level.cells[level.indexOf({7, 1})] = AnyWall; });
        QVERIFY2(warnings.contains("1 object(s) now stand in a wall"), qPrintable(warnings));
        QVERIFY(!bytesOf(path).contains("dungeon_floor_water"));
        QCOMPARE(tileAt(levelIn(path), {7, 1}), "dungeon_wall");
        QCOMPARE(tileAt(levelIn(path), {3, 3}), "void");
    }

    void anyChangeReadsBackAndLeavesTheOtherLevels()
    {
        const GameFolder folder;
        const QString path = folder.put("d.lua", traps());
        const QString out = folder.path("out.lua");
        for (unsigned seed = 0; seed < 60; ++seed) {
            const int changed = int(seed % 4) + 1;
            Level wanted;
            saveChanged(path, out, [&](Level &level) { scramble(level, seed, 2), wanted = level; }, number(changed));
            const Level read = levelIn(out, number(changed));
            QCOMPARE(planOf(read), planOf(wanted));
            QCOMPARE(read.things.size(), wanted.things.size());
            QVERIFY(std::ranges::is_sorted(read.kinds, {}, &TileKind::name));
            QCOMPARE(std::set(read.cells.begin(), read.cells.end()).size(), read.kinds.size());
            const int other = changed % 4 + 1;
            QVERIFY(levelIn(out, number(other)) == levelIn(path, number(other)));
        }
    }

    void faultsNameTheirLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        QTest::newRow("ragged") << traps().replace("1,2,1,1,4,4,4,4,4,", "1,2,1,4,4,4,4,4,")
                                << "d.lua:24: error: the rows of the layer 'tiles' are ragged: row 3 has 8";
        QTest::newRow("a row short") << traps().replace("\t1,2,1,1,4,4,4,4,4,\n", "")
                                     << "d.lua:21: error: the layer 'tiles' has 36 numbers";
        QTest::newRow("unlisted") << traps().replace("2,2,5,4", "2,2,6,4") << "d.lua:25: error: there is no tile 6";
        QTest::newRow("cut in a layer") << traps().left(traps().indexOf("2,2,5,4"))
                                        << "d.lua:25: error: the file is cut off";
        QTest::newRow("cut in a script") << traps().left(traps().indexOf("ogre_1"))
                                         << "d.lua:59: error: the file is cut off";
        QTest::newRow("cut in a word") << traps().left(traps().indexOf("Torch("))
                                       << "d.lua:47: error: the file is cut off";
        QTest::newRow("cut between") << traps().left(traps().lastIndexOf("loadLayer")) << "error: the file is cut off";
        QTest::newRow("Grimrock 1") << QByteArray("--- level 1 ---\n\nmapName(\"A\")\nmapDesc([[\n###\n#.#\n]])\n")
                                    << "d.lua:3: error: this is a dungeon of Legend of Grimrock 1";
        QTest::newRow("huge") << traps().replace("width = 9", "width = 4000000")
                              << "d.lua:5: error: the width and height";
        QTest::newRow("deep") << QByteArray("newMap" + QByteArray(100'000, '{')) << "deeper than the limit of 100";
    }

    void faultsNameTheirLineAndCause()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        const QString told = messagesAbout(GameFolder().put("d.lua", content));
        QVERIFY2(told.contains(message), qPrintable(told));
    }

    void aResultFindsItsLevelAgain()
    {
        const GameFolder folder;
        const QString path = folder.path("dungeon.lua");
        const Outcome run = runModelgrove({"evolve", path, "--level", "2", "--set", "solid=void", "--strategy",
                                           "tri-pool", "--set", "innovation=0.5", "--out", folder.path("run")});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        const QString result = folder.path("run/result-1.xmi");
        const QString out = folder.path("new.lua");
        QCOMPARE(runModelgrove({"convert", result, out, "--into", path}).status, 0);
        QCOMPARE(planOf(levelIn(out, number(2))), planOf(levelIn(result)));
        QVERIFY(planOf(levelIn(result)) != planOf(levelIn(path, number(2))));
        QCOMPARE(runModelgrove({"diff", path, out, "--level", "1"}).status, 0);
        QCOMPARE(runModelgrove({"diff", path, out, "--level", "2"}).status, 1);
        QVERIFY(runModelgrove({"convert", result, out, "--into", path, "--level", "3"})
                    .err.contains("there is no level 3"));
    }

    void aNewDungeonHasTheEditorsSizeAndAStart()
    {
        const GameFolder folder;
        QVERIFY(saveChanged(folder.path("vault.txt"), folder.path("new.lua"), [](Level &) {}).contains("32 x 32"));
        const Level vault = levelIn(folder.path("vault.txt"));
        const Level level = levelIn(folder.path("new.lua"));
        QCOMPARE(level.size, QSize(32, 32));
        QCOMPARE(level.floor().count(), vault.floor().count());
        QVERIFY(level.entry == vault.entry && level.exit == vault.exit);
        QVERIFY(!QFile::exists(folder.path("new.lua.level.json")));
    }

    void aThinLevelIsNotFilledUpBeyondTheLimit()
    {
        const GameFolder folder;
        const QString thin = folder.put("thin.txt", "S" + QByteArray(MostCells / 32, '.') + "E\n");
        const Outcome outcome = runModelgrove({"convert", thin, folder.path("new.lua")});
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains("with at least 32 cells each way"), qPrintable(outcome.err));
        QVERIFY(!QFile::exists(folder.path("new.lua")));
    }
};

QTEST_GUILESS_MAIN(GrimrockTest)
#include "grimrock.moc"
