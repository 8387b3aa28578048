#include "explore/genetree.h"
#include "support/editordriver.h"
#include "support/fixtures.h"
#include "window/documentpage.h"

#include <modelgrove/render/playback.h>

#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QImageReader>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QTest>
#include <QToolButton>

using namespace modelgrove;
using namespace modelgrove::testing;

namespace {

double differenceOf(const QImage &one, const QImage &other)
{
    double total = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            const QRgb a = qPremultiply(one.pixel(x, y));
            const QRgb b = qPremultiply(other.pixel(x, y));
            total += std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b));
        }
    }
    return total / 3 / one.width() / one.height();
}

int countOf(const QImage &picture, const std::function<bool(QRgb)> &holds)
{
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            count += holds(picture.pixel(x, y)) ? 1 : 0;
    }
    return count;
}

} // namespace

class EffectsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    Outcome render(const QString &model, const QString &name, const QStringList &options) const
    {
        return runModelgrove(QStringList{"render", model, m_folder.filePath(name)} + options);
    }

    /// One large sprite of a sheet whose left tile is red over blue, and whose right one is green.
    QString texturedModel() const
    {
        QImage sheet(16, 8, QImage::Format_ARGB32);
        for (int pixel = 0; pixel < 16 * 8; ++pixel)
            sheet.setPixel(pixel % 16, pixel / 16, pixel % 16 >= 8 ? 0xFF00FF00 : pixel < 64 ? 0xFFFF0000 : 0xFF0000FF);
        sheet.save(m_folder.filePath("sheet.png"));
        return writeText(m_folder.filePath("textured.xmi"),
                         "<p:ParticleSystem xmlns:p='http://modelgrove.org/particles/1'><main "
                         "looping='false'><startLifetime value='2'/><startSpeed/></main>"
                         "<emission><rateOverTime/><bursts><count value='1'/></bursts></emission><shape "
                         "enabled='false'/><renderer texture='sheet.png'/>"
                         "<textureSheet enabled='true' columns='2'><frame mode='curve' value='1'><curve><keys "
                         "value='0'/><keys time='1'/></curve></frame></textureSheet></p:ParticleSystem>");
    }

private Q_SLOTS:
    void aFlipbookIsTransparentWholeAndWithoutASeam()
    {
        const Outcome outcome = render(particleExample("fire"), "book.png",
                                       {"--format", "flipbook", "--size", "48x64", "--set", "frames=24", "--set",
                                        "columns=6", "--set", "seconds=1"});
        QVERIFY2(outcome.err.contains("6 across and 4 down: 24 frames of a loop; play them at 24 a second"),
                 qPrintable(outcome.err));
        const QImage sheet(m_folder.filePath("book.png"));
        QCOMPARE(sheet.size(), QSize(6 * 48, 4 * 64));
        const auto frame = [&](int index) { return sheet.copy(index % 6 * 48, index % 24 / 6 * 64, 48, 64); };
        const auto shows = [](QRgb pixel) { return qAlpha(pixel) > 8; };
        double largestStep = 0;
        for (int index = 0; index < 23; ++index) {
            largestStep = std::max(largestStep, differenceOf(frame(index), frame(index + 1)));
            QVERIFY(countOf(frame(index), shows) > 200);
            QCOMPARE(countOf(frame(index).copy(1, 1, 46, 62), shows), countOf(frame(index), shows));
        }
        QVERIFY(differenceOf(frame(23), frame(0)) < largestStep * 1.2 &&
                differenceOf(frame(0), frame(12)) > largestStep);
    }

    void sequencesAndGifsHaveTheirFrames()
    {
        const QStringList options{"--size", "40x40", "--set", "seconds=0.4"};
        QCOMPARE(render(particleExample("snow"), "snow.png", options + QStringList{"--format", "sequence"}).status, 0);
        QCOMPARE(QDir(m_folder.path()).entryList({"snow_*.png"}).size(), 10);
        QCOMPARE(render(particleExample("snow"), "snow.gif", options).status, 0);
        QImageReader gif(m_folder.filePath("snow.gif"));
        QCOMPARE(gif.imageCount(), 10);
        QCOMPARE(gif.loopCount(), -1);
        QCOMPARE(render(particleExample("snow"), "snow.png",
                        options + QStringList{"--format", "sequence", "--set", "background=#101318"})
                     .status,
                 0);
        QVERIFY(differenceOf(gif.read(), QImage(m_folder.filePath("snow_0000.png"))) < 1);
        QCOMPARE(gif.nextImageDelay(), 40);
    }

    void badOrdersNameTheCause()
    {
        for (const auto &[options, cause] :
             std::map<QStringList, QString>{{{"--format", "film"}, "it takes: flipbook"},
                                            {{"--format", "gif"}, "must end in .gif"},
                                            {{"--set", "frames=3"}, "no parameter 'frames'"},
                                            {{"--format", "strip", "--set", "background=blue"}, "such as #ff8800"},
                                            {{"--format", "flipbook", "--size", "8000x8000"}, "too large"}}) {
            const Outcome outcome = render(particleExample("fire"), "bad.png", options);
            QVERIFY2(outcome.status == 2 && outcome.err.contains(cause) && !QFile::exists(m_folder.filePath("bad.png")),
                     qPrintable(outcome.err));
        }
    }

    void texturesAreDrawnAlikeWithAndWithoutOpenGl()
    {
        for (const QStringList &way : {QStringList(), QStringList{"--format", "still"}}) {
            const auto colourAt = [&](const char *time, int y) {
                render(texturedModel(), "texture.png", way + QStringList{"--size", "64x64", "--time", time});
                return QImage(m_folder.filePath("texture.png")).pixel(32, y);
            };
            QCOMPARE(colourAt("0.1", 20), 0xFFFF0000);
            QCOMPARE(colourAt("0.1", 44), 0xFF0000FF);
            QCOMPARE(colourAt("1.9", 20), 0xFF00FF00);
        }
    }

    void aCompressedTgaIsReadAndItsGreyMayBeItsAlpha()
    {
        writeText(m_folder.filePath("grey.tga"), QByteArray::fromHex("00000b000000000000000000020002000820"
                                                                     "8380"));
        const QByteArray model = bytesOf(texturedModel()).replace("'sheet.png'", "'grey.tga' alphaFromGrey='true'");
        render(writeText(m_folder.filePath("grey.xmi"), model), "grey.png", {"--format", "still", "--size", "64x64"});
        QCOMPARE(qAlpha(QImage(m_folder.filePath("grey.png")).pixel(32, 32)), 128);
    }

    void anArtistExploresAPrefabAndWritesItBack()
    {
        EditorDriver driver;
        const QString prefab = driver.scratchPath("fireworks.prefab");
        QCOMPARE(runModelgrove({"convert", particleExample("fireworks"), prefab}).status, 0);
        const QByteArray original = bytesOf(prefab);
        driver.open(prefab);
        driver.settle();
        auto &grid = driver.find<workbench::GridView>();
        const render::Playback &playback = grid.playback();
        QVERIFY(driver.view().results.size() >= 20);

        auto &ruler = driver.find<QWidget>("ruler");
        QTest::mouseClick(&ruler, Qt::LeftButton, {}, {ruler.width() * 45 / 100, 10});
        QVERIFY(playback.isPaused());
        const double moment = playback.momentOf(*grid.viewports().front().animation);
        QVERIFY(moment > 1.4 && moment < 2.3);
        for (const render::Viewport &viewport : grid.viewports())
            QCOMPARE(playback.momentOf(*viewport.animation), moment);
        QTest::qWait(100);
        driver.screenshot("prefab-explore");
        const QModelIndex duration = EditorDriver::rowIn(driver.find<workbench::PropertiesTree>(), "Duration");
        QCOMPARE(duration.siblingAtColumn(2).data().toString(), "2");

        const QImage all = grid.grab().toImage();
        const auto button = [&](const char *name, int row) {
            return driver.find<QWidget>("timeline").findChildren<QToolButton *>(name).at(row);
        };
        button("solo", 1)->click();
        const auto lit = [](QRgb pixel) { return qGray(pixel) > 60; };
        QVERIFY(countOf(grid.grab().toImage(), lit) < countOf(all, lit));
        button("solo", 1)->click();
        QCOMPARE(differenceOf(grid.grab().toImage(), all), 0);
        button("mute", 2)->click();
        QVERIFY(differenceOf(grid.grab().toImage(), all) > 0);
        button("mute", 2)->click();

        driver.find<QToolButton>("play").click();
        driver.clickCell(0);
        button("lock", 2)->click();
        driver.settle();
        const auto sizeOfStars = [](const Model &model) {
            return Object::rootOf(model).objects("systems")[2].object("main").object("startSize").get("value").toReal();
        };
        const double locked = sizeOfStars(driver.state().selection()->model);
        for (const Variant &variant : driver.view().results)
            QCOMPARE(sizeOfStars(variant.individual->model), locked);

        driver.press(Qt::CTRL | Qt::Key_K);
        driver.press(QKeySequence::Save);
        QVERIFY(!driver.document().isModified() && bytesOf(prefab) != original &&
                bytesOf(prefab).count('\n') == original.count('\n'));
        const Model back = take(newModelSet()->load(prefab)).model;
        QCOMPARE(sizeOfStars(back), locked);
    }

    void anArtistLooksRetouchesAndExports()
    {
        EditorDriver driver;
        driver.open(driver.place("fireworks.xmi", bytesOf(particleExample("fireworks"))));
        driver.press(Qt::CTRL | Qt::Key_1);
        auto &preview = driver.find<render::StageWidget>("preview");
        preview.playback().holdBestMoments();
        QImage shown = preview.grab().toImage();
        const auto hasChanged = [&] {
            return differenceOf(std::exchange(shown, preview.grab().toImage()), preview.grab().toImage()) > 0;
        };
        QTest::mousePress(&preview, Qt::LeftButton, {}, {50, 50});
        QTest::mouseMove(&preview, {120, 80});
        QTest::mouseRelease(&preview, Qt::LeftButton, {}, {120, 80});
        QVERIFY(preview.playback().viewpoint().yaw < -10 && hasChanged());
        QMenu &menu = *driver.find<QToolButton>("viewing").menu();
        menu.popup(preview.mapToGlobal(QPoint()));
        WorkbenchDriver::screenshotOf(menu, "view-menu");
        menu.findChild<QAction *>("guides")->trigger();
        QVERIFY(hasChanged());
        menu.findChild<QMenu *>()->actions().at(1)->trigger();
        menu.close();
        QVERIFY(hasChanged() && shown.pixel(3, 3) == 0xFF000000);

        const QByteArray before = driver.xmi();
        driver.find<QSlider>("tint").setValue(200);
        driver.find<QSlider>("scale").setValue(20);
        QVERIFY(hasChanged() && driver.xmi().contains("<startSize value=\"8.0\"/>"));
        driver.screenshot("retouch");
        driver.document().undoStack().setIndex(0);
        QCOMPARE(driver.xmi(), before);

        driver.document().select(
            {Object::rootOf(driver.document().model()).objects("systems")[3].object("renderer").id()});
        QCoreApplication::processEvents();
        texturedModel();
        driver.typingPath(m_folder.filePath("sheet.png"), [&] { driver.find<QToolButton>("chooseTexture").click(); });
        QVERIFY(driver.xmi().contains("sheet.png"));
        driver.screenshot("texture");

        driver.window().findChild<QAction *>("exportMedia")->trigger();
        auto &dialog = driver.find<QDialog>("mediaDialog");
        QCOMPARE(dialog.findChild<QDoubleSpinBox *>("seconds")->text(), "Automatic");
        dialog.findChild<QDoubleSpinBox *>("frames")->setValue(4);
        WorkbenchDriver::screenshotOf(dialog, "export-media");
        const QString path = driver.scratchPath("book.png");
        driver.typingPath(path, [&] { dialog.findChild<QPushButton *>("export")->click(); });
        driver.waitFor([&] { return driver.notice().contains("2 across"); }, "the flipbook");
        QCOMPARE(QImage(path).size(), QSize(512, 512));
    }
};

QTEST_MAIN(EffectsTest)
#include "effects.moc"
