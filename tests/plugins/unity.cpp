#include "effect/effect.h"
#include "support/fixtures.h"

#include <modelgrove/ecore-io/format.h>

#include <QDir>
#include <QImage>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace modelgrove;
using namespace modelgrove::particles;
using namespace modelgrove::testing;

namespace {

QDir samples()
{
    return {qEnvironmentVariable("MODELGROVE_CORPUS", sourcePath("../shared/data")) + "/game-files/unity"};
}

QString textOf(const Diagnostics &diagnostics)
{
    QStringList lines;
    std::ranges::transform(diagnostics, std::back_inserter(lines), &Diagnostic::toString);
    return lines.join('\n');
}

/// Returns what saving said.
QString saveChanged(const QString &from, const QString &to, const std::function<void(Editor &, const Object &)> &change,
                    const SaveRequest &request = {})
{
    const auto models = newModelSet();
    Resource resource = take(models->load(from));
    Editor editor(resource.model);
    change(editor, systemsOf(resource.model).front());
    const auto saved = saveModel(resource, to, *models, request);
    if (!saved)
        require(saved.diagnostics);
    return textOf(saved.diagnostics);
}

void set(Editor &editor, const Object &object, const char *name, const char *literal)
{
    editor.set(object.id(), *object.feature(name),
               object.feature(name)->dataType->parse(literal, editor.model().pool()));
}

Object add(Editor &editor, const Object &owner, const char *name)
{
    const ObjectId child = editor.create(*owner.feature(name)->target);
    editor.add(owner.id(), *owner.feature(name), Value::object(child));
    return {editor.model(), child};
}

QByteArray xmiOf(const Model &model)
{
    return toXmi({model, {}}, {});
}

Model modelIn(const QString &path)
{
    return take(newModelSet()->load(path)).model;
}

int pixelsSeenIn(const QString &path)
{
    const QImage picture(path);
    int seen = 0;
    for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel)
        seen += qAlpha(picture.pixel(pixel % picture.width(), pixel / picture.width())) > 10 ? 1 : 0;
    return seen;
}

/// The keys of each kind of record with their indentation, without the items of lists and of curves.
QStringList skeletonOf(const QByteArray &prefab)
{
    static const QRegularExpression key("^( {0,4}\\w+):", QRegularExpression::MultilineOption);
    QStringList keys;
    for (const QRegularExpressionMatch &match : key.globalMatch(QString::fromUtf8(prefab))) {
        keys << match.captured(1);
    }
    return keys;
}

} // namespace

class UnityTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_own = m_folder.filePath("own.prefab");

    QString path(const QString &name) const { return m_folder.filePath(name); }

    void addPrefabs()
    {
        QTest::addColumn<QString>("prefab");
        QTest::newRow("our own") << m_own;
        for (const QString &name : samples().entryList({"*.prefab"}))
            QTest::newRow(qPrintable(name)) << samples().filePath(name);
    }

private Q_SLOTS:
    void initTestCase()
    {
        const Outcome outcome = runModelgrove({"convert", particleExample("fireworks"), m_own});
        QVERIFY2(outcome.status == 0 && outcome.err.contains("material and texture live outside"),
                 qPrintable(outcome.err));
    }

    void goesThroughXmiAndBackUnchanged_data() { addPrefabs(); }
    void goesThroughXmiAndBackUnchanged()
    {
        QFETCH(QString, prefab);
        const QString xmi = path(QString(QTest::currentDataTag()) + ".xmi");
        QCOMPARE(runModelgrove({"convert", prefab, xmi}).status, 0);
        const Outcome back = runModelgrove({"convert", xmi, path("back.prefab"), "--into", prefab});
        QCOMPARE(back.err, "");
        QVERIFY(bytesOf(path("back.prefab")) == bytesOf(prefab));

        QCOMPARE(runModelgrove({"render", prefab, path("shown.png"), "--format", "still", "--size", "64x64"}).status,
                 0);
        QVERIFY(pixelsSeenIn(path("shown.png")) > 15);
    }

    void emfFindsTheModelsValid()
    {
        QStringList arguments{"validate", "-m", path("particles.ecore")};
        for (const QString &name : QDir(m_folder.path()).entryList({"*.xmi"}))
            arguments << path(name);
        const Outcome emf = askEmf(arguments);
        QVERIFY2(arguments.size() > 3 && emf.status == 0, qPrintable(emf.out + emf.err));
    }

    void whatEvolvesIsReadBackAndStaysNear_data() { addPrefabs(); }
    void whatEvolvesIsReadBackAndStaysNear()
    {
        QFETCH(QString, prefab);
        for (const char *preset : {"", "paper"}) {
            const auto exploration = explore(prefab, withPreset(preset));
            take(exploration->run({.evaluations = 600}));
            const std::vector<Variant> results = exploration->results();
            QVERIFY(results.size() >= 4);
            const Effect seed = Effect::read(exploration->seed()->model);
            for (const Variant &variant : {results.front(), results.back()}) {
                const Model &model = variant.individual->model;
                const auto saved = saveModel(exploration->resourceOf(*variant.individual), path("evolved.prefab"),
                                             *exploration->models());
                QVERIFY2(saved && saved.diagnostics.empty(), qPrintable(textOf(saved.diagnostics)));
                QCOMPARE(xmiOf(modelIn(path("evolved.prefab"))), xmiOf(model));
                QCOMPARE(bytesOf(path("evolved.prefab")).count('\n'), bytesOf(prefab).count('\n'));
                const Effect evolved = Effect::read(model);
                for (std::size_t index = 0; index < seed.systems.size(); ++index) {
                    const float ratio = evolved.systems[index].size.mean() / seed.systems[index].size.mean();
                    QVERIFY(ratio > 0.2 && ratio < 5 && evolved.systems[index].looping == seed.systems[index].looping);
                }
            }
        }
    }

    void changesOnlyWhatHasChanged()
    {
        QByteArray original = "\xEF\xBB\xBF" + bytesOf(m_own);
        original.replace("maxColor: {r: 1, g: 0.55, b: 0.35", "maxColor: {r: 7.50, g: 3, b: 0")
            .replace("maxColor: {r: 1, g: 0.85, b: 0.55", "maxColor: {r: 4, g: 1, b: 2");
        original.replace("m_Name: Rocket", "m_Name: Raké").replace("\n", "\r\n");
        const QString said = saveChanged(
            writeText(path("hdr.prefab"), original), path("changed.prefab"), [](Editor &editor, const Object &system) {
                const Object colour = system.object("main").object("startColor").object("color");
                QCOMPARE(system.text("name"), "Raké");
                QVERIFY(Colour::read(colour) == (Colour{1, 0.25, 0.5, 1}));
                set(editor, system.object("main"), "duration", "2.5");
                set(editor, colour, "g", "0.125");
            });
        QCOMPARE(said, "");
        QVERIFY(bytesOf(path("changed.prefab")) ==
                original.replace("lengthInSec: 2\r", "lengthInSec: 2.5\r").replace("r: 4, g: 1,", "r: 4, g: 0.5,"));
    }

    void sizesAlongOtherAxesFollow()
    {
        saveChanged(writeText(path("3d.prefab"), bytesOf(m_own).replace("size3D: 0", "size3D: 1")), path("3d.prefab"),
                    [](Editor &editor, const Object &system) {
                        set(editor, system.object("main").object("startSize"), "value", "0.6");
                    });
        QCOMPARE(bytesOf(path("3d.prefab"))
                     .count("    startSizeY:\n      serializedVersion: 2\n      minMaxState: 0\n      scalar: 2\n"),
                 1);
    }

    void readsWhatUnityWritesAndYamlForbids()
    {
        const QByteArray odd = bytesOf(m_own)
                                   .replace("m_Name: Rocket", "m_Name: \"\\uD83D\\uDD25 x\"")
                                   .replace("m_Name: Flash", "m_Name: -");
        QCOMPARE(runModelgrove({"query", writeText(path("odd.prefab"), odd), "systems.name"}).out.simplified(),
                 "🔥 x Glitter Stars -");
    }

    void theEarliestBurstsAreReadAndWritten()
    {
        QCOMPARE(runModelgrove({"convert", particleExample("fire"), path("early.prefab")}).status, 0);
        const QByteArray early = bytesOf(path("early.prefab"))
                                     .replace("m_BurstCount: 0\n    m_Bursts: []",
                                              "cnt0: 5\n    cntmax0: 8\n    time0: 0.5\n    m_BurstCount: 1");
        saveChanged(writeText(path("early.prefab"), early), path("early.prefab"),
                    [](Editor &editor, const Object &system) {
                        set(editor, system.object("emission").objects("bursts").at(0).object("count"), "value", "9");
                    });
        QVERIFY(bytesOf(path("early.prefab")) == QByteArray(early).replace("cntmax0: 8", "cntmax0: 9"));
    }

    void whatScriptsWouldShowIsShown()
    {
        for (const auto &[from, to] :
             {std::pair("m_LocalScale: {x: 1, y: 1, z: 1}", "m_LocalScale: {x: 0, y: 0, z: 0}"),
              std::pair("maxNumParticles: 20", "maxNumParticles: 0"), std::pair("m_IsActive: 1", "m_IsActive: 0"),
              std::pair("m_RenderMode: 0", "m_RenderMode: 5")}) {
            const QByteArray hidden = bytesOf(m_own).replace(from, to).replace("TrailModule:\n    enabled: 1",
                                                                               "TrailModule:\n    enabled: 0");
            const Outcome outcome = runModelgrove({"render", writeText(path("hidden.prefab"), hidden),
                                                   path("hidden.png"), "--format", "still", "--size", "64x64"});
            QVERIFY2(outcome.err.contains("the preview shows") && pixelsSeenIn(path("hidden.png")) > 15, to);
        }
    }

    void listsGrowAndShrink_data() { addPrefabs(); }
    void listsGrowAndShrink()
    {
        QFETCH(QString, prefab);
        Model wanted;
        saveChanged(prefab, path("lists.prefab"), [&](Editor &editor, const Object &system) {
            set(editor, system, "name", "a: \"b\" #é🎆");
            if (!system.object("transform").object("parent"))
                editor.set(system.container().id(), *system.container().feature("name"), system.get("name"));
            const Object burst = add(editor, system.object("emission"), "bursts");
            const Object count = add(editor, burst, "count");
            set(editor, count, "mode", "twoConstants");
            set(editor, count, "value", "9");
            const Object size = system.object("main").object("startSize");
            set(editor, size, "mode", "curve");
            set(editor, size, "minValue", "0");
            const Object curve = add(editor, size, "curve");
            for (const char *time : {"0", "0.5", "0.75"})
                set(editor, add(editor, curve, "keys"), "time", time);
            set(editor, curve.objects("keys")[1], "outSlope", "Infinity");
            wanted = editor.model();
        });
        QCOMPARE(xmiOf(modelIn(path("lists.prefab"))), xmiOf(wanted));
        saveChanged(path("lists.prefab"), path("lists.prefab"), [&](Editor &editor, const Object &system) {
            for (const Object &burst : system.object("emission").objects("bursts"))
                editor.destroy(burst.id());
            editor.destroy(system.object("main").object("startSize").object("curve").objects("keys")[1].id());
            wanted = editor.model();
        });
        QCOMPARE(xmiOf(modelIn(path("lists.prefab"))), xmiOf(wanted));
    }

    void systemsComeAndGo()
    {
        const auto change = [](Editor &editor, const Object &first) {
            editor.destroy(systemsOf(editor.model()).back().id());
            set(editor, add(editor, first.container(), "systems"), "name", "Added");
        };
        saveChanged(m_own, path("systems.prefab"), change);
        // The model does not learn the new system's id, and must not add it twice.
        saveChanged(m_own, path("again.prefab"), change, {.into = path("systems.prefab")});
        QVERIFY(bytesOf(path("again.prefab")) == bytesOf(path("systems.prefab")));
        QCOMPARE(runModelgrove({"query", path("again.prefab"), "systems.name"}).out.simplified(),
                 "Rocket Glitter Stars Added");

        const QString said =
            saveChanged(m_own, path("kept.prefab"), [](Editor &, const Object &) {}, {.into = path("systems.prefab")});
        QVERIFY2(said.contains("'Added' is not in the model, and stays"), qPrintable(said));
    }

    void aNewPrefabHoldsTheModelInUnitysStructure()
    {
        QCOMPARE(runModelgrove({"convert", particleExample("fire"), path("fire.prefab")}).status, 0);
        const System before = Effect::read(modelIn(particleExample("fire"))).systems.at(0);
        const System after = Effect::read(modelIn(path("fire.prefab"))).systems.at(0);
        QCOMPARE(after.name, "Fire");
        QCOMPARE(after.size.at(0, 0.3F), before.size.at(0, 0.3F));
        QCOMPARE(after.sizeOverLifetime.at(0.4F, 0), before.sizeOverLifetime.at(0.4F, 0));
        QVERIFY(std::abs(after.meanColour().g - before.meanColour().g) < 1e-4);
        QVERIFY(bytesOf(path("fire.prefab")).contains("m_LocalRotation: {x: -0.70710677, y: 0, z: 0, w: 0.70710677}"));
        QCOMPARE(Effect::read(modelIn(m_own)).systems.at(0).subEmitters.size(), 3U);
        if (!samples().exists())
            QSKIP("The real prefabs are not here.");
        QCOMPARE(skeletonOf(bytesOf(path("fire.prefab"))), skeletonOf(bytesOf(samples().filePath("v6_Splash.prefab"))));
    }

    void turnsComeBackAsTheyWent()
    {
        saveChanged(m_own, path("turned.prefab"), [](Editor &editor, const Object &system) {
            for (const auto &[name, degrees] :
                 {std::pair("rotationX", "20"), std::pair("rotationY", "-130"), std::pair("rotationZ", "75")})
                set(editor, system.object("transform"), name, degrees);
        });
        const Model model = modelIn(path("turned.prefab"));
        QVERIFY((Transform::ofSystem(systemsOf(model).front()).rotation - Vec{20, -130, 75}).length() < 1e-3);
    }

    void followsGuidsThroughAProject()
    {
        QDir(m_folder.path()).mkpath("Game/Assets/Art");
        const QByteArray material(32, 'a');
        const QByteArray texture(32, 'b');
        writeText(path("Game/Assets/Art/Glow.mat.meta"), "fileFormatVersion: 2\nguid: " + material + '\n');
        writeText(path("Game/Assets/Art/star.png.meta"), "fileFormatVersion: 2\nguid: " + texture + '\n');
        writeText(path("Game/Assets/Art/Glow.mat"),
                  "%YAML 1.1\n--- !u!21 &2100000\nMaterial:\n  m_Shader: {fileID: 211, guid: "
                  "0000000000000000f000000000000000, type: 0}\n"
                  "  m_SavedProperties:\n    m_TexEnvs:\n    - _MainTex:\n        m_Texture: {fileID: 2800000, guid: " +
                      texture +
                      ",\n          type: 3}\n    m_Floats:\n    - _DstBlend: 1\n    m_Colors:\n    - _Color: {r: 4, "
                      "g: 2, b: 0, a: 1}\n");
        const QString prefab = writeText(
            path("Game/Assets/fx.prefab"),
            bytesOf(m_own).replace("10301, guid: 0000000000000000f000000000000000", "2100000, guid: " + material));
        const Look look = Effect::read(modelIn(prefab)).systems.at(0).look;
        QVERIFY(look.blend == Look::Blend::Additive && look.tint == (Colour{1, 0.5, 0, 1}));
        QCOMPARE(look.texture, path("Game/Assets/Art/star.png"));
        QCOMPARE(saveChanged(prefab, prefab, [](Editor &, const Object &) {}), "");
        QVERIFY(saveChanged(prefab, prefab, [](Editor &editor, const Object &system) {
                    set(editor, system.object("renderer"), "blend", "alpha");
                }).contains("of 'Rocket' were not carried"));
        QCOMPARE(explore(prefab)->settings().locks.locked.size(), 8U);
    }

    void listsWhatIsNotShown()
    {
        const QString prefab = writeText(path("more.prefab"),
                                         bytesOf(m_own)
                                             .replace("LightsModule:\n    enabled: 0", "LightsModule:\n    enabled: 1")
                                             .replace("size3D: 0", "size3D: 1"));
        QVERIFY(textOf(newModelSet()->load(prefab).diagnostics)
                    .contains("the preview of 'Stars' leaves out what the prefab keeps: lights; sizes along Y and Z"));
    }

    void readsUtf16()
    {
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                                    .encode(QString::fromUtf8(bytesOf(m_own)));
        QCOMPARE(xmiOf(modelIn(writeText(path("WIDE.PREFAB"), wide))), xmiOf(modelIn(m_own)));
    }

    void refusesWithTheCauseAndHarmsNothing_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const QByteArray whole = bytesOf(m_own);
        const QByteArray header = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
        QTest::newRow("binary") << QByteArray("\0\0\0\x9c\0\0\x10\0"
                                              "2019.4.1f1\0",
                                              19)
                                << "Force Text";
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("pointer") << QByteArray("version https://example.org/spec\n") << "git lfs pull";
        QTest::newRow("no particles") << header + "--- !u!1 &1\nGameObject:\n  m_IsActive: 1\n"
                                      << "has no particle system";
        QTest::newRow("stubs") << header + "--- !u!198 &1 stripped\nParticleSystem:\n  m_PrefabInstance: {fileID: 2}\n"
                               << "only stubs of another prefab";
        QTest::newRow("conflict") << QByteArray(whole).replace("  looping: 0", "<<<<<<< ours\n  looping: 0")
                                  << "merge conflict";
        QTest::newRow("word") << QByteArray(whole).replace("lengthInSec: 2\n", "lengthInSec: 2,5\n")
                              << ":46: error: 'lengthInSec' should be a number";
        QTest::newRow("old") << QByteArray(whole).replace("serializedVersion: 6\n  lengthInSec",
                                                          "serializedVersion: 4\n  lengthInSec")
                             << "version 4";
        QTest::newRow("deep") << header + "--- !u!1 &1\nGameObject: " + QByteArray(999, '[') + QByteArray(999, ']')
                              << "nested more than";
        for (const qsizetype length :
             {qsizetype(60), qsizetype(300), whole.size() / 3, whole.lastIndexOf("--- "), whole.size() - 200})
            QTest::addRow("cut at %d", int(length)) << whole.left(length) << "cut off";
    }

    void refusesWithTheCauseAndHarmsNothing()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const QString bad = writeText(path("bad.prefab"), content);
        for (const QStringList &command :
             {QStringList{"convert", bad, bad}, QStringList{"convert", m_own, bad, "--into", bad}}) {
            const Outcome outcome = runModelgrove(command);
            QVERIFY2(outcome.status == 2 && outcome.err.contains(bad) && outcome.err.contains(cause),
                     qPrintable(outcome.err));
            QVERIFY(bytesOf(bad) == content);
        }
    }

    void searchKeepsToThePaletteAndTheBudget()
    {
        for (const QString &seed : {m_own, particleExample("fire")}) {
            const auto exploration =
                explore(seed, {.domainParameters = {{"palette", "#00ff80, 2040FF"}, {"budget", 90}}});
            take(exploration->run({.evaluations = 1500}));
            QVERIFY(exploration->results().size() >= 4);
            for (const Variant &variant : exploration->results()) {
                int peak = 0;
                for (const System &system : Effect::read(variant.individual->model).systems) {
                    peak += peakCountOf(system);
                    const Colour colour = system.meanColour();
                    QVERIFY2(colour.hue() > 149 && colour.hue() < 233, qPrintable(QString::number(colour.hue())));
                }
                QVERIFY(peak > 0 && peak <= 90);
            }
        }
    }

    void anotherEffectSteersAsAFavourite()
    {
        saveChanged(m_own, path("liked.prefab"), [](Editor &editor, const Object &system) {
            set(editor, system.object("main").object("startSize"), "value", "0.8");
        });
        for (const auto &[seed, liked] :
             {std::pair(m_own, path("liked.prefab")), std::pair(particleExample("sparks"), path("liked.prefab"))}) {
            const auto exploration = explore(seed, {.strategy = "annealing"});
            Settings settings = exploration->settings();
            settings.choices.favourites = {take(exploration->import(take(exploration->models()->load(liked)).model))};
            require(exploration->change(settings));
            take(exploration->run({.evaluations = 6000}));
            QVERIFY(Effect::read(exploration->results().front().individual->model).systems.front().size.largest() >
                    0.6);
        }
    }
};

QTEST_GUILESS_MAIN(UnityTest)
#include "unity.moc"
