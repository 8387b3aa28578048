#include "support/fixtures.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace modelgrove;
using namespace modelgrove::testing;

namespace {

QJsonObject jsonOf(const QByteArray &text)
{
    return QJsonDocument::fromJson(text).object();
}

/// The share of pixels that differ clearly from the backdrop, and their mean colour.
std::pair<double, QColor> inkOf(const QImage &picture)
{
    std::array<qint64, 3> total{};
    qint64 lit = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (const QColor pixel = picture.pixelColor(x, y); pixel.value() > 50) {
                total = {total[0] + pixel.red(), total[1] + pixel.green(), total[2] + pixel.blue()};
                ++lit;
            }
        }
    }
    const auto mean = [&](int part) { return int(total[part] / std::max<qint64>(1, lit)); };
    return {double(lit) / picture.width() / picture.height(), QColor(mean(0), mean(1), mean(2))};
}

} // namespace

class CommandsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_seed = particleExample("default");

    QString at(const QString &name) const { return m_folder.filePath(name); }

    static QString succeed(const QStringList &arguments, const QMap<QString, QString> &environment = {})
    {
        const Outcome outcome = runModelgrove(arguments, environment);
        if (outcome.status != 0 || !outcome.err.isEmpty())
            throw std::runtime_error(outcome.err.toStdString());
        return outcome.out;
    }

private Q_SLOTS:
    void evolvesAValidRepeatableVariedGrid()
    {
        for (const QString &out : {at("a"), at("deeper/b")})
            succeed({"evolve", m_seed, "--axes", "hue,shape", "--evaluations", "10000", "--seed", "1", "--out", out});
        QCOMPARE(bytesOf(at("a/exploration.grove")), bytesOf(at("deeper/b/exploration.grove")));

        const QJsonObject run = jsonOf(bytesOf(at("a/run.json")));
        QCOMPARE(run["evaluations"].toInt(), 10'000);
        QCOMPARE(run["results"].toArray().size(), 25);
        const auto models = newModelSet();
        const Model seed = take(models->load(m_seed)).model;
        const GeneTable table = SearchSpace(seed).genesOf(seed);
        QStringList files;
        int varied = 0;
        double previous = 1;
        for (const auto &entry : run["results"].toArray()) {
            const QJsonObject result = entry.toObject();
            const QString name = result["file"].toString();
            QCOMPARE(name, QString("cell-%1-%2.xmi").arg(result["cell"][0].toInt()).arg(result["cell"][1].toInt()));
            QVERIFY(result["fitness"].toDouble() <= previous);
            previous = result["fitness"].toDouble();
            QCOMPARE(bytesOf(at("a/" + name)), bytesOf(at("deeper/b/" + name)));
            const Model elite = take(models->load(files.emplace_back(at("a/" + name)))).model;
            varied += std::ranges::count_if(table.genes(),
                                            [&](const Gene &gene) { return gene.read(elite) != gene.read(seed); }) >= 5
                          ? 1
                          : 0;
        }
        QVERIFY(varied >= 13);
        QCOMPARE(askEmf(QStringList("validate") + files).out.count("\tOK"), 25);
    }

    void continuesAnExplorationAndDrawsIt()
    {
        const QStringList liking{"--favourite", particleExample("rain")};
        succeed(QStringList{"evolve", m_seed, "--evaluations", "2000", "--out", at("whole")} + liking);
        succeed(QStringList{"evolve", m_seed, "--evaluations", "1234", "--out", at("half")} + liking);
        succeed({"evolve", at("half/exploration.grove"), "--evaluations", "766", "--out", at("half")});
        QCOMPARE(jsonOf(bytesOf(at("half/run.json")))["results"], jsonOf(bytesOf(at("whole/run.json")))["results"]);
        for (const QString &name : QDir(at("whole")).entryList({"*.xmi"}))
            QCOMPARE(bytesOf(at("half/" + name)), bytesOf(at("whole/" + name)));
        succeed({"render", at("half/exploration.grove"), at("sheet.png"), "--size", "900x800"});
        QVERIFY(inkOf(QImage(at("sheet.png"))).first > 0.02);
    }

    void aReusedFolderHoldsOnlyTheLastRunAndNeverLosesTheSeed()
    {
        succeed({"evolve", m_seed, "--evaluations", "2000", "--out", at("reused")});
        const QString cell = at("reused/cell-2-2.xmi");
        const QByteArray liked = bytesOf(cell);
        QCOMPARE(runModelgrove({"evolve", cell, "--out", at("reused")}).status, 2);
        QCOMPARE(bytesOf(cell), liked);
        writeText(at("reused/cell-9-9.xmi"), liked);
        succeed({"evolve", m_seed, "--evaluations", "0", "--out", at("reused")});
        QCOMPARE(QDir(at("reused")).entryList({"*.xmi"}), QStringList({"cell-0-2.xmi", "cell-9-9.xmi"}));
    }

    void warnsOfAnInvalidSeedAndAnIdleParameter()
    {
        const QString path = writeText(at("seed.xmi"), bytesOf(m_seed).replace("<main>", "<main duration='abc'>"));
        const Outcome outcome =
            runModelgrove({"evolve", path, "--preset", "paper", "--set", "variety=1", "--out", at("o")});
        QCOMPARE(outcome.status, 0);
        QVERIFY2(outcome.err.contains("seed.xmi:3: warning: the seed is not valid") &&
                     outcome.err.contains("'variety' has no effect"),
                 qPrintable(outcome.err));
    }

    void examplesAreValidAndHaveTheirColours()
    {
        QStringList files{sourcePath("examples/particles/particles.ecore")};
        QMap<QString, QColor> colours;
        for (const QString &name : QStringList{"default", "fire", "rain", "snow", "smoke", "sparks"}) {
            succeed({"render", files.emplace_back(particleExample(name)), at(name + ".png"), "--size", "300x240"});
            const QImage picture(at(name + ".png"));
            QCOMPARE(picture.size(), QSize(300, 240));
            QVERIFY2(inkOf(picture).first > 0.005, qPrintable(name));
            colours[name] = inkOf(picture).second;
        }
        QVERIFY(colours["fire"].hue() < 50 && colours["fire"].saturation() > 150 && colours["sparks"].hue() < 50);
        QVERIFY(std::abs(colours["rain"].hue() - 215) < 20 && colours["smoke"].saturation() < 40 &&
                colours["snow"].saturation() < 40);
        QCOMPARE(succeed(QStringList("validate") + files), QString());
        QCOMPARE(askEmf(QStringList("validate") + files).status, 0);
    }

    void aTimeAlwaysGivesTheSamePictureWithOrWithoutOpenGl()
    {
        const auto draw = [&](const char *time, const QMap<QString, QString> &environment = {}) {
            const Outcome outcome =
                runModelgrove({"render", particleExample("fire"), at("t.png"), "--time", time}, environment);
            return outcome.status == 0 && outcome.err.contains("OpenGL") == !environment.isEmpty() ? QImage(at("t.png"))
                                                                                                   : QImage();
        };
        const QImage first = draw("2");
        QVERIFY(!first.isNull() && draw("2") == first && draw("2.5") != first);
        const auto [ink, colour] = inkOf(draw("2", {{"__EGL_VENDOR_LIBRARY_FILENAMES", at("none.json")}}));
        QVERIFY(std::abs(ink / inkOf(first).first - 1) < 0.05 &&
                std::abs(colour.green() - inkOf(first).second.green()) < 8);
    }

    void validatesConvertsAndLists()
    {
        const QByteArray invalid = bytesOf(m_seed).replace("<shape/>", "<shape radius=\"-1.0\"/>");
        const QString path = writeText(at("invalid.xmi"), invalid);
        const Outcome outcome = runModelgrove({"validate", path});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.out, QString("%1:%2: error: Shape: in 'radius', -1.0 is less than the minimum 0\n")
                                  .arg(path)
                                  .arg(invalid.left(invalid.indexOf("<shape")).count('\n') + 1));
        QCOMPARE(jsonOf(runModelgrove({"validate", "--json", path}).out.toUtf8()).value("findings")[0]["element"],
                 "//@shape");
        succeed({"convert", path, path});
        QCOMPARE(bytesOf(path), invalid);

        QCOMPARE(jsonOf(succeed({"space", m_seed, "--json"}).toUtf8())["dimensions"].toArray().size(), 9);
        QVERIFY(succeed({"space", m_seed}).contains("-5.0..30.0 (from an annotation)"));
        QVERIFY(succeed({"plugins"}).contains("variety: a number from 0 to 1; default 0.5"));
        QVERIFY(succeed({"--version"}).startsWith("modelgrove ") &&
                succeed({"evolve", "--help"}).contains("--favourite"));
    }

    void givesOneClearMessage_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("message");
        const QMap<QString, QString> files{
            {at("gone.xmi"), "gone.xmi: error: there is no such file"},
            {writeText(at("cut.xmi"), bytesOf(m_seed).left(300)), "cut.xmi:2: error: the file is cut off"},
            {writeText(at("text.xmi"), "a,b\n"), "text.xmi:1: error: this is not an XML file"}};
        for (const QString &file : files.keys()) {
            for (const QStringList &command : QList<QStringList>{{"validate", file},
                                                                 {"convert", file, at("o.xmi")},
                                                                 {"space", file},
                                                                 {"render", file, at("o.png")},
                                                                 {"evolve", file, "--out", at("o")}})
                QTest::newRow(qPrintable(command[0] + ' ' + QFileInfo(file).fileName())) << command << files[file];
        }
        const QStringList evolve{"evolve", m_seed, "--out", at("o")};
        QTest::newRow("axis") << evolve + QStringList{"--axes", "hue,shap"}
                              << "there is no axis 'shap'; did you mean 'shape'?";
        QTest::newRow("strategy") << evolve + QStringList{"--strategy", "x"} << "the strategies are: ";
        QTest::newRow("parameter") << evolve + QStringList{"--set", "variety=2"} << "it takes a number from 0 to 1";
        QTest::newRow("number") << evolve + QStringList{"--evaluations", "many"} << "--evaluations cannot be 'many'";
        QTest::newRow("favourite") << evolve + QStringList{"--favourite", sourcePath("tests/data/town.xmi")}
                                   << "cannot be compared with the seed";
        QTest::newRow("no display") << QStringList() << "the workbench needs a display";
    }

    void givesOneClearMessage()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, message);
        const Outcome outcome = runModelgrove(arguments);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(message) && outcome.err.count('\n') == 1 && outcome.out.isEmpty(),
                 qPrintable(outcome.err));
    }

    void aBrokenPluginHarmsNothingElse_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("reason");
        writeText(at("cut/cut.so"), bytesOf(buildPath("lib/modelgrove/plugins/map-elites.so")).left(9000));
        QTest::newRow("cut off") << at("cut") << "or it is damaged";
        QTest::newRow("newer") << buildPath("tests/faulty/newer") << "built for version 99";
        QTest::newRow("bad parameter") << buildPath("tests/faulty/bad-parameter") << "'heat' cannot be '7'";
    }

    void aBrokenPluginHarmsNothingElse()
    {
        QFETCH(QString, folder);
        QFETCH(QString, reason);
        const QMap<QString, QString> environment{{"MODELGROVE_PLUGIN_PATH", folder}};
        QCOMPARE(succeed({"plugins"}, environment).count(reason), 1);
        const Outcome outcome =
            runModelgrove({"evolve", m_seed, "--evaluations", "100", "--out", at("o")}, environment);
        QCOMPARE(outcome.status, 0);
        QVERIFY2(outcome.err.contains(reason) && outcome.err.count('\n') == 1, qPrintable(outcome.err));
    }

    void aStrategyThatThrowsEndsWithItsMessage()
    {
        const Outcome outcome = runModelgrove({"evolve", m_seed, "--strategy", "throwing", "--out", at("o")},
                                              {{"MODELGROVE_PLUGIN_PATH", buildPath("tests/faulty/throwing")}});
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.err, "modelgrove: error: the strategy 'throwing' failed: out of ideas\n");
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands.moc"
