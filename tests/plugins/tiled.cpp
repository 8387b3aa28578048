#include "formats/tiled/compression.h"
#include "formats/tiled/gid.h"
#include "support/gamefiles.h"

#include <modelgrove/ecore-io/format.h>

#include <QDirIterator>
#include <QTest>
#include <QtEndian>

#include <QDir>
#include <QJsonArray>

#include <map>

using namespace modelgrove;
using namespace modelgrove::levels;
using namespace modelgrove::testing;

namespace {

/// Of 4 x 4 cells, with a flipped tile.
QByteArray tileData(const QByteArray &encoding, const QByteArray &compression)
{
    const std::vector<Gid> gids{7, 7, 7, 7, 7, 0, 0, 8 | FlippedAcross, 7, 0, 0, 0, 7, 7, 7, 7};
    QByteArray bytes(64, '\0');
    qToLittleEndian<Gid>(gids.data(), 16, bytes.data());
    QByteArrayList items;
    for (const Gid gid : gids)
        items << (encoding == "csv" ? QByteArray::number(gid)
                  : gid == 0        ? "<tile/>"
                                    : "<tile gid=\"" + QByteArray::number(gid) + "\"/>");
    return encoding == "base64" ? "\r\n   " + compressed(bytes, QString(compression)).toBase64() + "\r\n  "
                                : items.join(encoding == "csv" ? "," : "\r\n");
}

QByteArray mapWith(const QByteArray &layers, const QByteArray &attributes = "width=\"4\" height=\"4\"",
                   const QByteArray &tileset = R"(<tileset firstgid="1" source="crypt.tsx"/>)")
{
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\r\n<!-- Bj\xC3\xB6rn \xF0\x9F\x97\xBA <data> -->\r\n<map "
           "version=\"1.8\" "
           "orientation=\"orthogonal\" tilewidth=\"32\" tileheight=\"32\" " +
           attributes + ">\r\n " + tileset + "\r\n" + layers + "</map>\r\n";
}

/// Each digit is a tile.
QByteArray layerOf(const QByteArray &name, const QByteArray &digits)
{
    QByteArrayList numbers;
    for (const char digit : digits) {
        if (digit != '/')
            numbers << QByteArray(1, digit);
    }
    return " <layer name=\"" + name + "\"><data encoding=\"csv\">" + numbers.join(',') + "</data></layer>\r\n";
}

/// Takes the cells out of the layer with that name.
QJsonObject takeCells(QJsonObject &owner, const QString &name)
{
    QJsonObject cells;
    QJsonArray layers = owner.value("layers").toArray();
    for (auto entry : layers) {
        QJsonObject layer = entry.toObject();
        const QJsonObject found = layer.value("name") == name ? layer.take("cells").toObject() : takeCells(layer, name);
        cells = found.isEmpty() ? cells : found;
        entry = layer;
    }
    owner["layers"] = layers;
    return cells;
}

/// The tiles by place, from the top left of those that are not empty.
std::map<std::pair<int, int>, Gid> aligned(const std::vector<std::pair<QPoint, Gid>> &tiles)
{
    QRect bounds;
    for (const auto &[cell, gid] : tiles)
        bounds |= QRect(cell, cell);
    std::map<std::pair<int, int>, Gid> byPlace;
    for (const auto &[cell, gid] : tiles)
        byPlace[{cell.x() - bounds.x(), cell.y() - bounds.y()}] = gid;
    return byPlace;
}

bool hasSameTiles(const Level &level, const QJsonObject &cells)
{
    std::vector<std::pair<QPoint, Gid>> ours;
    (~BitGrid(level.size)).forEach([&](QPoint cell) {
        if (const Gid gid = gidNamed(tileAt(level, cell)).value_or(0); gid != 0)
            ours.emplace_back(cell, gid);
    });
    std::vector<std::pair<QPoint, Gid>> theirs;
    for (const QString &place : cells.keys())
        theirs.emplace_back(QPoint(place.section(',', 0, 0).toInt(), place.section(',', 1).toInt()),
                            Gid(cells[place].toInteger()));
    return aligned(ours) == aligned(theirs);
}

/// For each layer: no change gives the same bytes, and Tiled sees a change as we do, and nothing else changed.
void checkWithTiled(const QString &path)
{
    const QString out = QFileInfo(path).dir().filePath("out." + QFileInfo(path).suffix());
    const QJsonObject original = asTiledSeesIt(path);
    const Resource resource = take(newModelSet()->load(path));
    for (const auto &[name, label] : resource.form.foreign->choices.at(0).offers) {
        const FormatOptions options{{"layer", name}};
        saveChanged(path, out, [](Level &) {}, options);
        QCOMPARE(bytesOf(out), bytesOf(path));
        Level wanted;
        saveChanged(path, out, [&](Level &level) { scramble(level, 3, 3), wanted = level; }, options);
        QVERIFY(bytesOf(out) != bytesOf(path));
        const Level read = levelIn(out);
        QCOMPARE(read.part, name);
        QCOMPARE(planOf(read), planOf(wanted));
        QJsonObject before = original;
        QJsonObject after = asTiledSeesIt(out);
        QVERIFY2(hasSameTiles(levelIn(path, options), takeCells(before, name)), qPrintable(path + label));
        QVERIFY2(hasSameTiles(read, takeCells(after, name)), qPrintable(path + label));
        QCOMPARE(after, before);
    }
}

} // namespace

class TiledTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void tiledReadsEveryEncoding_data()
    {
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QByteArray>("compression");
        for (const char *encoding : {"", "csv", "base64"})
            QTest::addRow("plain %s", encoding) << QByteArray(encoding) << QByteArray();
        for (const char *compression : {"zlib", "gzip", "zstd"})
            QTest::newRow(compression) << QByteArray("base64") << QByteArray(compression);
    }

    void tiledReadsEveryEncoding()
    {
        QFETCH(QByteArray, encoding);
        QFETCH(QByteArray, compression);
        const GameFolder folder;
        const QByteArray data = "<data" + (encoding.isEmpty() ? "" : " encoding=\"" + encoding + '"') +
                                (compression.isEmpty() ? "" : " compression=\"" + compression + '"');
        const QByteArray tiles = tileData(encoding, compression);
        const QString finite =
            folder.put("finite.tmx", mapWith(R"(<group name="a > b"><layer name="L" width="4" height="4">)" + data +
                                             '>' + tiles + "</data></layer></group>"));
        QCOMPARE(tileAt(levelIn(finite), {3, 1}), "8h");
        const QString infinite = folder.put(
            "infinite.tmx", mapWith("<layer name=\"L\">" + data + R"(><chunk x="-4" y="-8" width="4" height="4">)" +
                                        tiles + R"(</chunk><chunk x="4" y="0" width="4" height="4">)" + tiles +
                                        "</chunk></data></layer><layer name=\"Empty\">" + data + "/></layer>",
                                    R"(width="2" height="2" infinite="1")"));
        QCOMPARE(levelIn(infinite).size, QSize(12, 12));
        for (const QString &path : {finite, infinite}) {
            checkWithTiled(path);
            runTiled("tiled", {"--export-map", "json", path, path + ".tmj"});
            checkWithTiled(path + ".tmj");
        }
    }

    void tiledReadsEveryRealMap()
    {
        const QString corpus =
            qEnvironmentVariable("MODELGROVE_CORPUS", sourcePath("../shared/data")) + "/game-files/tiled";
        if (!QFileInfo::exists(corpus))
            QSKIP("MODELGROVE_CORPUS does not lead to the real files");
        const GameFolder folder;
        QStringList maps;
        for (QDirIterator files(corpus, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString copy = folder.path(QDir(corpus).relativeFilePath(files.next()));
            QDir().mkpath(QFileInfo(copy).path());
            const QByteArray bytes = bytesOf(writeText(copy, bytesOf(files.filePath())));
            if (bytes.contains("<map ") || bytes.contains("\"tilelayer\""))
                maps << copy;
        }
        QVERIFY(!maps.isEmpty());
        for (const QString &map : std::as_const(maps)) {
            checkWithTiled(map);
            const QString other = map + (map.endsWith(".tmx") ? ".tmj" : ".tmx");
            saveChanged(map, other, [](Level &) {});
            QVERIFY2(levelIn(other) == levelIn(map), qPrintable(map));
            QJsonObject converted = asTiledSeesIt(other);
            QVERIFY2(hasSameTiles(levelIn(map), takeCells(converted, levelIn(map).part)), qPrintable(map));
        }
    }

    void tiledOpensANewMap()
    {
        const GameFolder folder;
        const Level vault = levelIn(folder.path("vault.txt"));
        for (const char *name : {"new.tmx", "new.tmj"}) {
            QCOMPARE(saveChanged(folder.path("vault.txt"), folder.path(name), [](Level &) {}), "");
            const Level level = levelIn(folder.path(name));
            QCOMPARE(planOf(level), planOf(vault));
            QVERIFY(level.entry == vault.entry && level.exit == vault.exit);
            QVERIFY(!messagesAbout(folder.path(name)).contains("warning"));
            checkWithTiled(folder.path(name));
        }
    }

    void guessesLayerAndWalls_data()
    {
        QTest::addColumn<QByteArray>("layers");
        QTest::addColumn<QByteArray>("tiles");
        const QByteArray grass = layerOf("Layer 1", "111111/111111/111111/111111/111111");
        const QByteArray ring = "222222/200002/200202/200002/222222";
        QTest::newRow("by name") << grass + layerOf("Decor", "300000/030030/003000/030030/300003") +
                                        layerOf("Collision", ring)
                                 << QByteArray();
        QTest::newRow("over a floor") << grass + layerOf("Layer 2", ring) << QByteArray();
        QTest::newRow("floor alone") << layerOf("floor", "000000/011110/011010/011110/000000") << QByteArray();
        QTest::newRow("by the border") << layerOf("Layer 1", "322223/211112/214212/211112/322223") << QByteArray();
        QTest::newRow("by tile")
            << layerOf("Layer 1", "222222/211113/211413/211113/222222")
            << QByteArray(
                   R"(<tile id="1"><properties><property name="isSolid" type="bool" value="true"/></properties></tile>)"
                   R"(<tile id="2"><objectgroup><object width="8" height="8"/></objectgroup></tile><tile id="3" class="StoneWall"/>)");
    }

    void guessesLayerAndWalls()
    {
        QFETCH(QByteArray, layers);
        QFETCH(QByteArray, tiles);
        const GameFolder folder;
        const QString path =
            folder.put("m.tmx", mapWith(layers, R"(width="6" height="5")",
                                        R"(<tileset firstgid="1" tilecount="9">)" + tiles + "</tileset>"));
        QCOMPARE(planOf(levelIn(path)), "######/#....#/#..#.#/#....#/######");
    }

    void optionsOverrideTheGuess()
    {
        const GameFolder folder;
        const QString path =
            folder.put("m.tmx", mapWith(layerOf("A", "7777/7007/7007/7777") + layerOf("A", "0123/4567/8900/0000")));
        QCOMPARE(planOf(levelIn(path, {{"layer", "A (2)"}, {"walls", "2, 5-8"}})), "..#./.###/#.../....");
        QCOMPARE(planOf(levelIn(path, {{"level", "2"}, {"walls", "empty"}})), "#.../..../..##/####");
        QVERIFY(messagesAbout(path, {{"layer", "B"}}).contains("the layers of tiles are: A, A (2)"));
        QVERIFY(messagesAbout(path, {{"walls", "brick"}}).contains("'brick' names no tiles"));
    }

    void objectsKeepTheirCells()
    {
        const GameFolder folder;
        folder.put(
            "chest.tx",
            R"(<template><tileset firstgid="1" source="crypt.tsx"/><object gid="4" width="32" height="32"/></template>)");
        const QByteArray objects =
            R"(<group offsetx="32"><objectgroup><object class="PlayerStart" x="16" y="48"><point/></object>)"
            R"(<object template="chest.tx" x="64" y="32"/><object name="enemy spawn" x="0" y="96" width="64" height="32" rotation="-90"/>)"
            R"(<object name="camera" x="-32" y="0" width="192" height="160"/><object type="Door" x="95" y="65" width="32" height="32"/>)"
            R"(<object name="Exit" x="128" y="128"><polygon points="0,0 30,0 0,30"/></object></objectgroup></group>)";
        const Level level = levelIn(
            folder.put("m.tmx", mapWith(layerOf("A", QByteArray(30, '1')) + objects, R"(width="6" height="5")")));
        QVERIFY(level.entry == End({1, 1}) && level.exit == End({5, 4}));
        QCOMPARE(level.things.size(), 5U);
        QCOMPARE(level.things[1].kind, "chest");
        QCOMPARE(level.things[1].area(), QRect(3, 0, 1, 1));
        QCOMPARE(level.things[2].area(), QRect(1, 1, 1, 2));
        QCOMPARE(level.things[3].area(), QRect(4, 2, 1, 1));
        QCOMPARE(level.things[3].role, Thing::Role::Door);
    }

    void faultsNameTheirLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const auto packed = [](const QByteArray &method, const QByteArray &bytes) {
            return mapWith("<layer name='A'><data encoding='base64' compression='" + method + "'>" + bytes.toBase64() +
                           "</data></layer>");
        };
        const QByteArray good = mapWith(layerOf("A", "7777/7007/7007/7777"));
        QTest::newRow("ragged")
            << mapWith(
                   "<layer name=\"A\"><data encoding=\"csv\">\n1,1,1,1,\n1,1,1,\n1,1,1,1,\n1,1,1,1\n</data></layer>")
            << "m.tmx:7: error: the rows of the layer 'A' are ragged: row 2";
        QTest::newRow("cut") << good.left(good.size() - 30) << "m.tmx:5: error: the file is cut off";
        QTest::newRow("tileset") << QByteArray(good).replace("crypt.tsx", "lost.tsx")
                                 << "m.tmx:4: warning: the tileset 'lost.tsx' is missing";
        QTest::newRow("no tileset") << QByteArray(good).replace("crypt.tsx", "vault.txt")
                                    << "warning: the tileset 'vault.txt' cannot be read";
        QTest::newRow("tile") << QByteArray(good).replace(",0,0,", ",0,900,")
                              << "warning: the layer 'A' uses the tile 900";
        QTest::newRow("word") << QByteArray(good).replace(",0,0,", ",0,x,") << "m.tmx:5: error: the layer 'A' has 'x'";
        QTest::newRow("short") << packed("zlib", compressed(QByteArray(60, '\0'), u"zlib"))
                               << "has 15 tiles, but needs 16";
        QTest::newRow("swelling") << packed("zstd", compressed(QByteArray(1 << 24, '\0'), u"zstd"))
                                  << "holds more than its 16 tiles";
        QTest::newRow("compression") << packed("lzma", "abc") << "unknown compression 'lzma'";
        QTest::newRow("huge") << QByteArray(good).replace("width=\"4\"", "width=\"99999999\"")
                              << "must have from 1 to 4194304 cells";
        QTest::newRow("deep") << mapWith(QByteArray("<group>").repeated(10'000)) << "deeper than the limit of 100";
        QTest::newRow("a tileset") << bytesOf(sourcePath("examples/levels/crypt.tsx"))
                                   << "this is a tileset of Tiled, not a map";
    }

    void faultsNameTheirLineAndCause()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        const QString told = messagesAbout(GameFolder().put("m.tmx", content));
        QVERIFY2(told.contains(message), qPrintable(told));
        QCOMPARE(told.contains("error"), !message.contains("warning"));
    }
};

QTEST_GUILESS_MAIN(TiledTest)
#include "tiled.moc"
