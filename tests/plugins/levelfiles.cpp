#include "support/gamefiles.h"

#include <modelgrove/ecore-io/format.h>

#include <QTest>

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

using namespace modelgrove;
using namespace modelgrove::levels;
using namespace modelgrove::testing;

class LevelFilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void asciiKeepsItsLayout()
    {
        const GameFolder folder;
        const QString path = folder.put("a.txt", "\xEF\xBB\xBF\r\n#####  \r\n#S.E#\r\n#####\r\n\r\n");
        QCOMPARE(planOf(levelIn(path)), "#####/#...#/#####");
        saveChanged(path, path, [](Level &level) {
            level.cells[level.indexOf({2, 0})] = AnyFloor;
            level.exit = End{{2, 0}};
        });
        QCOMPARE(bytesOf(path), "\xEF\xBB\xBF\r\n##E##  \r\n#S..#\r\n#####\r\n\r\n");
        saveChanged(path, path, [](Level &level) { level = Level::ofSize({2, 2}); });
        QCOMPARE(bytesOf(path), "\xEF\xBB\xBF\r\n##\r\n##\r\n\r\n");
    }

    void onlyANewFileGetsProposedEnds()
    {
        const GameFolder folder;
        const QString path = folder.put("a.txt", "#####\n#...#\n#####");
        QVERIFY(levelIn(path).entry->proposed && levelIn(path).exit->proposed);
        QCOMPARE(runModelgrove({"convert", path, folder.path("a.xmi")}).status, 0);
        QCOMPARE(runModelgrove({"convert", folder.path("a.xmi"), folder.path("b.txt"), "--into", path}).status, 0);
        QCOMPARE(bytesOf(folder.path("b.txt")), bytesOf(path));
        QCOMPARE(runModelgrove({"convert", folder.path("a.xmi"), folder.path("c.txt")}).status, 0);
        QCOMPARE(bytesOf(folder.path("c.txt")), "#####\n#S.E#\n#####\n");
    }

    void asciiFaultsNameTheirLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        QTest::newRow("ragged") << QByteArray("###\n#..#\n####\n") << "a.txt:1: error: the rows are ragged: row 1";
        QTest::newRow("cut") << QByteArray("####\n#..#\n##") << "a.txt:3: error: the file is cut off";
        QTest::newRow("letter") << QByteArray("####\n#.@#\n####\n") << "a.txt:2: error: column 3 has the character '@'";
        QTest::newRow("empty") << QByteArray() << "a.txt:1: error: the file is empty";
        QTest::newRow("two entries") << QByteArray("S.\n.S\n") << "a.txt:2: warning: there is more than one S";
    }

    void asciiFaultsNameTheirLineAndCause()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        const QString told = messagesAbout(GameFolder().put("a.txt", content));
        QVERIFY2(told.contains(message), qPrintable(told));
    }

    void filesAreKnownByContent()
    {
        const GameFolder folder;
        for (const char *name : {"vault.txt", "dungeon.lua", "crypt.tmx"}) {
            const QString disguised = folder.put("level.xmi", bytesOf(folder.path(name)));
            QVERIFY(levelIn(disguised) == levelIn(folder.path(name)));
            QCOMPARE(runModelgrove({"convert", disguised, disguised}).status, 0);
            QCOMPARE(bytesOf(disguised), bytesOf(folder.path(name)));
        }
        const QString xmi = folder.put("cellar.txt", bytesOf(sourcePath("examples/levels/cellar.xmi")));
        QCOMPARE(runModelgrove({"convert", xmi, folder.path("copy.txt")}).status, 0);
        QVERIFY(bytesOf(folder.path("copy.txt")).startsWith("<?xml"));
    }

    void openingXmiLoadsNoFormat()
    {
        auto formats = std::make_shared<Formats>();
        for (const FormatInfo &info : plugins().catalog().formats()->all())
            formats->add(info, []() -> Result<const Format *> { return failure("it was loaded"); });
        ModelSet models(plugins().catalog().bundledMetamodels(), {}, formats);
        QVERIFY(models.load(particleExample("sparks")));
        QVERIFY(models.load(sourcePath("examples/levels/cellar.xmi")));
        QCOMPARE(models.load(sourcePath("examples/levels/vault.txt")).diagnostics.at(0).message, "it was loaded");
    }

    void anImportIsAModelThatEmfOpens()
    {
        const GameFolder folder;
        QCOMPARE(runModelgrove({"convert", folder.path("dungeon.lua"), folder.path("d.xmi"), "--level", "2"}).status,
                 0);
        QVERIFY(
            bytesOf(folder.path("d.xmi")).contains("schemaLocation=\"http://modelgrove.org/levels/1 levels.ecore\""));
        QCOMPARE(askEmf({"validate", "-m", folder.path("levels.ecore"), folder.path("d.xmi")}).status, 0);
        QCOMPARE(runModelgrove({"diff", folder.path("dungeon.lua"), folder.path("d.xmi"), "--level", "2"}).status, 0);
    }

    void diffListsTheChangedCellsAlone()
    {
        const GameFolder folder;
        const QString path = folder.path("crypt.tmx");
        const QString out = folder.path("changed.tmx");
        saveChanged(path, out, [](Level &level) {
            // The first kind goes out of use, so all others get another number.
            std::ranges::replace(level.cells, FirstKind, FirstKind + 1);
        });
        const Level before = levelIn(path);
        const Level after = levelIn(out);
        QCOMPARE(after.kinds.size(), before.kinds.size() - 1);
        QStringList expected;
        for (int index = 0; index < std::ssize(before.cells); ++index) {
            const auto tileIn = [index](const Level &level) {
                return level.kinds[std::size_t(level.cells[std::size_t(index)] - FirstKind)].name;
            };
            if (tileIn(before) != tileIn(after))
                expected << QString("%1 %2 %3")
                                .arg(index % before.size.width())
                                .arg(index / before.size.width())
                                .arg(tileIn(after));
        }
        QStringList listed;
        const QJsonDocument report = QJsonDocument::fromJson(runModelgrove({"diff", path, out, "--json"}).out.toUtf8());
        for (const QJsonValue difference : report["differences"].toArray()) {
            if (const QJsonValue cell = difference["after"]; difference["feature"] == "cells")
                listed
                    << QString("%1 %2 %3").arg(cell["x"].toInt()).arg(cell["y"].toInt()).arg(cell["means"].toString());
        }
        QCOMPARE(listed, expected);
        QVERIFY(runModelgrove({"diff", path, out}).out.startsWith(out + ": changed: "));
    }

    void diffTellsOfOtherLevelsAndLayers()
    {
        const GameFolder folder;
        const QString path = folder.path("dungeon.lua");
        QByteArray bytes = bytesOf(path);
        const QString renamed = folder.put("renamed.lua", bytes.replace("Old Mine", "New Mine"));
        const Outcome outcome = runModelgrove({"diff", path, renamed});
        QCOMPARE(outcome.out, renamed + ": changed: The part '2: New Mine' differs; --set 'level=2' lists how\n");
        QCOMPARE(outcome.status, 1);
        QVERIFY(runModelgrove({"diff", path, renamed, "--set", "level=2"}).out.contains("from 'Old Mine'"));
        QCOMPARE(runModelgrove({"diff", path, renamed, "--level", "1"}).status, 0);

        const QString map = folder.path("crypt.tmx");
        const QByteArray layer = "<layer name='Dust' width='28' height='20'><data encoding='csv'>" +
                                 QByteArray("0,").repeated(qsizetype(28) * 20).chopped(1) + "</data></layer></map>";
        const QString dusty = folder.put("dusty.tmx", bytesOf(map).replace("</map>", layer));
        QCOMPARE(runModelgrove({"diff", map, dusty}).out, dusty + ": added: The part 'Dust' was added\n");
        QCOMPARE(runModelgrove({"diff", dusty, map}).out, dusty + ": removed: The part 'Dust' was removed\n");
    }

    void everyCommandTakesAGameFile()
    {
        const GameFolder folder;
        const QString path = folder.path("dungeon.lua");
        QCOMPARE(runModelgrove({"query", path, "name", "--level", "2"}).out.trimmed(), "Old Mine");
        QCOMPARE(runModelgrove({"query", path, "kinds->select(solid)->size()", "--set", "solid=dungeon_floor_tiles"})
                     .out.trimmed(),
                 "2");
        for (const char *command : {"validate", "space", "repair"})
            QCOMPARE(runModelgrove({command, path, "--level", "2"}).status, 0);
        QCOMPARE(runModelgrove({"repair", path, folder.path("r.lua"), "--level", "2"}).status, 0);
        QCOMPARE(bytesOf(folder.path("r.lua")), bytesOf(path));
        QCOMPARE(
            runModelgrove({"render", folder.path("crypt.tmx"), folder.path("r.png"), "--set", "layer=Masonry"}).status,
            0);
        QVERIFY(runModelgrove({"plugins"}).out.contains("format grimrock"));
    }

    void mistakesAreRefusedAndChangeNothing_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("message");
        QTest::newRow("XMI") << "dungeon.lua dungeon.lua --format xmi" << "XMI would replace";
        QTest::newRow("format") << "vault.txt dungeon.lua --format doom"
                                << ", ascii, grimrock, tiled";
        QTest::newRow("size") << "vault.txt dungeon.lua --into dungeon.lua"
                              << "has 24 x 14 cells, and this file has 32 x 32";
        QTest::newRow("two formats") << "vault.txt dungeon.lua --into crypt.tmx --format ascii"
                                     << "has the format 'tiled'";
        QTest::newRow("option") << "dungeon.lua dungeon.lua --set wals=3" << "the options are: level, solid, open";
        QTest::newRow("level") << "vault.txt copy.txt --level 2" << "there is no level 2";
        QTest::newRow("language") << "sparks.xmi dungeon.lua --format grimrock" << "holds only models of";
    }

    void mistakesAreRefusedAndChangeNothing()
    {
        QFETCH(QString, words);
        QFETCH(QString, message);
        const GameFolder folder;
        folder.put("sparks.xmi", bytesOf(particleExample("sparks")));
        QStringList arguments("convert");
        for (const QString &word : words.split(' '))
            arguments << (word.contains('.') ? folder.path(word) : word);
        const Outcome outcome = runModelgrove(arguments);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(message), qPrintable(outcome.err));
        QCOMPARE(bytesOf(folder.path("dungeon.lua")), bytesOf(sourcePath("examples/levels/dungeon.lua")));
    }

    void aLevelEditedAsAsciiGoesBackIntoItsFile()
    {
        const GameFolder folder;
        for (const auto &[name, level] : {std::pair("dungeon.lua", "2"), std::pair("crypt.tmx", "1")}) {
            const QString path = folder.path(name);
            const QString out = folder.path("new-" + QString(name));
            QCOMPARE(runModelgrove({"convert", path, folder.path("a.txt"), "--level", level}).status, 0);
            QCOMPARE(runModelgrove({"convert", folder.path("a.txt"), out, "--into", path, "--level", level}).status, 0);
            QCOMPARE(bytesOf(out), bytesOf(path));
            folder.put("a.txt", bytesOf(folder.path("a.txt")).replace(0, 1, "."));
            QCOMPARE(runModelgrove({"convert", folder.path("a.txt"), out, "--into", path, "--level", level}).status, 0);
            QCOMPARE(planOf(levelIn(out, {{"level", level}})), planOf(levelIn(folder.path("a.txt"))));
        }
    }

    void theSideFileKeepsWhatAGameFileCannot()
    {
        const GameFolder folder;
        const QString path = folder.path("dungeon.lua");
        const QString side = path + ".level.json";
        const Level original = levelIn(path);
        Level wanted = original;
        wanted.locked.fill({3, 3, 4, 2}, true);
        wanted.exit = End{{5, 18}};
        wanted.kinds.at(1).solid = true;
        saveChanged(path, path, [&](Level &level) { level = wanted; });
        QCOMPARE(bytesOf(path), bytesOf(sourcePath("examples/levels/dungeon.lua")));
        const Level read = levelIn(path);
        QVERIFY(read.locked == wanted.locked && read.exit == wanted.exit && read.kinds == wanted.kinds);
        QVERIFY(levelIn(path, {{"level", "2"}}).locked.isEmpty());
        saveChanged(path, path, [&](Level &level) { level = original; });
        QVERIFY(!QFile::exists(side));

        const QByteArray newer = R"({"format": "modelgrove-level", "version": 2})";
        writeText(side, newer);
        QVERIFY(saveChanged(path, path, [&](Level &level) { level = wanted; }).contains("a newer Modelgrove"));
        QCOMPARE(bytesOf(side), newer);
    }

    void aMovedObjectIsAWarning()
    {
        const GameFolder folder;
        const QString path = folder.path("crypt.tmx");
        const QString warnings =
            saveChanged(path, path, [](Level &level) { level.things.at(1).cell += QPoint(-1, 0); });
        QVERIFY2(warnings.contains("warning: only tiles are written"), qPrintable(warnings));
    }

    void aFileCutAnywhereOpensOrSaysWhy()
    {
        const GameFolder folder;
        saveChanged(folder.path("crypt.tmx"), folder.path("crypt.tmj"), [](Level &) {});
        for (const char *name : {"dungeon.lua", "crypt.tmx", "crypt.tmj"}) {
            const QByteArray whole = bytesOf(folder.path(name));
            for (qsizetype length = 1; length < whole.size() - 1; length += 23) {
                const Result<Resource> read =
                    newModelSet()->load(folder.put("cut-" + QString(name), whole.left(length)));
                const QString told = read.diagnostics.back().toString();
                QVERIFY2(read ? QString(name).endsWith("lua") : told.contains("cut off"), qPrintable(told));
            }
        }
    }
};

QTEST_GUILESS_MAIN(LevelFilesTest)
#include "levelfiles.moc"
