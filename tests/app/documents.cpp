#include "files/newmodel.h"
#include "support/editordriver.h"
#include "support/fixtures.h"

#include <modelgrove/sdk/background.h>

#include <QAbstractButton>
#include <QDirIterator>
#include <QLineEdit>
#include <QMimeData>
#include <QProcess>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>
#include <QTreeView>

#include <csignal>

using namespace modelgrove;
using namespace modelgrove::testing;
using namespace modelgrove::workbench;

class DocumentsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<EditorDriver> m_driver;

    QString openTown()
    {
        m_driver->place("town.ecore");
        const QString path = m_driver->place("town.xmi");
        m_driver->open(path);
        return path;
    }

    static QByteArray town(const char *from, const char *to)
    {
        return bytesOf(sourcePath("tests/data/town.xmi")).replace(from, to);
    }

private Q_SLOTS:
    void initTestCase() { QCoreApplication::setOrganizationName("modelgrove-tests"); }
    void init() { m_driver = std::make_unique<EditorDriver>(); }
    void cleanup() { m_driver.reset(); }

    void oneEditChangesOneLineAndClosingAsks()
    {
        EditorDriver &driver = *m_driver;
        const QString path = openTown();
        driver.select("Bo");
        driver.type("age", "51");
        driver.answering("Cancel", [&] { driver.press(Qt::CTRL | Qt::Key_W); });
        QVERIFY(driver.document().isModified());
        driver.answering("Save", [&] { driver.press(Qt::CTRL | Qt::Key_W); });
        QVERIFY(!driver.window().currentPage());
        QCOMPARE(bytesOf(path), town("50", "51"));
        QCOMPARE(QDir(driver.scratchPath("recovery")).entryList(QDir::Files), QStringList());
    }

    void aDoubleClickOnCloseAsksOnce()
    {
        EditorDriver &driver = *m_driver;
        const QString path = openTown();
        driver.select("Bo");
        driver.type("age", "51");
        const QTabBar &tabs = *driver.window().findChild<QTabWidget *>()->tabBar();
        auto *close = qobject_cast<QAbstractButton *>(tabs.tabButton(tabs.currentIndex(), QTabBar::RightSide));
        driver.answering("Save", [&] {
            close->click();
            close->click();
            QCoreApplication::sendPostedEvents(&driver.window(), QEvent::MetaCall);
        });
        QVERIFY(!driver.window().currentPage());
        QCOMPARE(bytesOf(path), town("50", "51"));
    }

    void savingTakesANameThatIsBeingTyped()
    {
        const QString path = openTown();
        m_driver->select("Bo");
        m_driver->press(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "Cy");
        m_driver->press(QKeySequence::Save);
        QCOMPARE(bytesOf(path), town("Bo", "Cy"));
    }

    void aCopyInAnotherFolderOpensAgain()
    {
        EditorDriver &driver = *m_driver;
        openTown();
        const QTemporaryDir elsewhere;
        const QString copy = elsewhere.filePath("copy.xmi");
        driver.typingPath(copy, [&] { driver.window().commands().saveAs->trigger(); });
        driver.press(Qt::CTRL | Qt::Key_W);
        QVERIFY(!driver.window().currentPage());
        driver.open(copy);
        QCOMPARE(driver.selected().text("name"), "Centre");
    }

    void opensWhatIsDropped()
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(m_driver->place("town.ecore"))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&m_driver->window(), &enter);
        QApplication::sendEvent(&m_driver->window(), &drop);
        QTRY_VERIFY(m_driver->window().currentPage());
        QCOMPARE(m_driver->page().title(), "town.ecore");
    }

    void eachRefusalAmongSeveralFilesIsTold()
    {
        const QString town = openTown();
        m_driver->window().openAll({m_driver->place("torn.grove", "{"), m_driver->place("town.ecore"),
                                    m_driver->scratchPath("absent.xmi"), town});
        QTRY_VERIFY(m_driver->notice().contains("absent.xmi"));
        QTRY_COMPARE(m_driver->window().documents().size(), 2U);
        m_driver->screenshot("refusals");
        QVERIFY2(m_driver->notice().contains("torn.grove"), qPrintable(m_driver->notice()));
    }

    void reloadsButNeverOverUnsavedWork()
    {
        EditorDriver &driver = *m_driver;
        const QString path = openTown();
        driver.select("Ada");
        writeText(path, town("30", "33"));
        driver.waitFor([&] { return driver.xmi() == town("30", "33"); }, "the reload");
        QCOMPARE(driver.input<QLineEdit>("age").text(), "33");

        driver.type("age", "34");
        writeText(path, town("50", "55"));
        driver.waitFor([&] { return driver.notice().contains("has unsaved edits here"); }, "the warning");
        driver.answering("Cancel", [&] { driver.press(QKeySequence::Save); });
        QCOMPARE(std::pair(driver.xmi(), bytesOf(path)), std::pair(town("30", "34"), town("50", "55")));
        driver.clickButton("Reload, Losing Mine");
        driver.waitFor([&] { return driver.xmi() == town("50", "55"); }, "the reload");
        QFile::remove(path);
        driver.waitFor([&] { return driver.document().isModified(); }, "the deletion to be noticed");
    }

    void modelsFollowTheirMetamodel()
    {
        EditorDriver &driver = *m_driver;
        const QString path = openTown();
        driver.select("Bo");
        driver.type("age", "51");
        driver.open(driver.scratchPath("work/town.ecore"));
        driver.select("height");
        driver.type("name", "stature");
        driver.press(QKeySequence::Save);
        QVERIFY(driver.notice().contains("What no longer fits is kept"));
        driver.open(path);
        QVERIFY(driver.document().isModified() && !driver.document().undoStack().canUndo());
        QCOMPARE(driver.problems(), QStringList("Person has no feature 'height'; it is kept"));
        driver.type("stature", "2");
        QVERIFY(driver.xmi().contains("age=\"51\" stature=\"2.0\" likes=\"//@people.0\" height=\"1.8\""));
    }

    void aProjectSpansItsFiles()
    {
        EditorDriver &driver = *m_driver;
        const QString path = openTown();
        const QByteArray visitor = "<t:Person xmlns:t='urn:town' name='%'><likes xsi:type='t:Person' "
                                   "href='../town.xmi#//@people.1'/></t:Person>";
        const QString closed = driver.place("guests/cy.xmi", QByteArray(visitor).replace("%", "Cy"));
        const QString inTab = driver.place("guests/di.xmi", QByteArray(visitor).replace("%", "Di"));
        driver.place("guests/shop.xmi", "<t:Shop xmlns:t='urn:town' name='Stall'/>");
        driver.place("notes.xml", "<notes xmlns='urn:other'/>");
        driver.window().open(driver.scratchPath("work"));
        QCOMPARE(driver.problems(), QStringList("Shop 'Stall': the required feature 'licence' is not set"));
        QCOMPARE(EditorDriver::rowsOf(driver.find<QTreeView>("project")),
                 QStringList({"guests", "cy.xmi", "di.xmi", "shop.xmi", "town.ecore", "town.xmi"}));
        driver.select("Bo");
        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        driver.screenshot("project");
        driver.clickRow("usages", "Di");
        driver.waitFor([&] { return driver.window().currentPage() && driver.page().path() == inTab; },
                       "the other file");
        driver.link("likes", "stall");
        driver.press(QKeySequence::Save);
        QVERIFY(bytesOf(inTab).contains("href=\"shop.xmi#/\""));

        driver.open(path);
        driver.select("Ada");
        driver.press(Qt::Key_Delete);
        driver.waitFor([&] { return driver.notice().contains("would break 2 link"); }, "the offer");
        driver.answering("Save and Update Them", [&] { driver.press(QKeySequence::Save); });
        for (const QString &file : {closed, inTab})
            QVERIFY2(bytesOf(file).contains("../town.xmi#//@people.0"), bytesOf(file));
        QCOMPARE(askEmf({"validate", "-m", driver.scratchPath("work/town.ecore"), closed}).status, 0);
        QCOMPARE(driver.problems().size(), 1);
    }

    /// Run by recoversAfterAKill() in a process of its own.
    void editsAndDies()
    {
        const QString folder = qEnvironmentVariable("MODELGROVE_TEST_CRASH_FOLDER");
        if (folder.isEmpty())
            QSKIP("this is one half of recoversAfterAKill");
        EditorDriver driver({}, folder);
        driver.open(folder + "/work/town.xmi");
        driver.select("Bo");
        driver.type("name", "Bodil");
        driver.waitFor(
            [&] {
                QDirIterator copies(folder + "/recovery", {"*.recovery"});
                return copies.hasNext() && bytesOf(copies.next()).contains("Bodil");
            },
            "the copy");
        std::raise(SIGKILL);
    }

    void recoversAfterAKill()
    {
        m_driver->place("town.ecore");
        const QString path = m_driver->place("town.xmi");
        const QString folder = m_driver->scratchPath(".");
        QProcess victim;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("MODELGROVE_TEST_CRASH_FOLDER", folder);
        environment.insert("TMPDIR", folder);
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(), {"editsAndDies"});
        QVERIFY(victim.waitForFinished(120'000));
        QCOMPARE(victim.exitStatus(), QProcess::CrashExit);
        QCOMPARE(bytesOf(path), town("Bo", "Bo"));

        EditorDriver driver({}, folder);
        driver.window().recover();
        QVERIFY2(driver.notice().contains("town.xmi have been recovered"), qPrintable(driver.notice()));
        QCOMPARE(driver.xmi(), town("Bo", "Bodil"));
        // A second window leaves alone what a living one holds.
        QCOMPARE(take(RecoveryFile::abandonedIn(driver.scratchPath("recovery"))).size(), 0U);
        driver.press(QKeySequence::Save);
        QCOMPARE(bytesOf(path), town("Bo", "Bodil"));
        QTRY_COMPARE(QDir(driver.scratchPath("recovery")).entryList({"*.recovery"}), QStringList());
    }

    void aTaskThatThrowsIsReportedAndTheNextOneRuns()
    {
        const NoticeBar &notices = m_driver->window().notices();
        Background background;
        background.run([] { throw std::runtime_error("no such brush"); });
        QTRY_COMPARE(notices.message(), "An internal fault ended a task: no such brush");
        background.run([] { throw std::bad_alloc(); });
        QTRY_COMPARE(notices.message(), "A task was given up, because there is not enough memory.");
        int answer = 0;
        background.runLatest([](const Background::IsStale &) { return 42; }, [&](int found) { answer = found; });
        QTRY_COMPARE(answer, 42);
    }

    void everyRealFileOpensInTheTreeUnchanged()
    {
        const QString corpus = qEnvironmentVariable("MODELGROVE_CORPUS", sourcePath("../shared/data")) + "/emf-corpus/";
        if (!QFileInfo::exists(corpus + "cases.tsv"))
            QSKIP("MODELGROVE_CORPUS does not lead to the real files");
        for (const QString &line : QString(bytesOf(corpus + "cases.tsv")).split('\n', Qt::SkipEmptyParts).mid(1)) {
            QStringList metamodels = line.section('\t', 1, 1).split(',', Qt::SkipEmptyParts);
            for (QString &metamodel : metamodels)
                metamodel.prepend(corpus);
            const QString path = corpus + line.section('\t', 0, 0);
            Loaded loaded = loadForEditing(m_driver->window().newModelSet(metamodels), path);
            QVERIFY2(loaded.resource, qPrintable(path));
            const QByteArray saved = toXmi(*loaded.resource, path);
            DocumentPage page(std::move(loaded), path, m_driver->scratchPath("unused"), m_driver->window());
            page.resize(900, 600);
            page.showView(DocumentPage::View::Tree);
            const std::vector<ObjectId> all = page.document().model().allContents();
            for (std::size_t i = 0; i < all.size(); i += all.size() / 3 + 1)
                page.document().select({all[i]});
            page.grab();
            QVERIFY2(all.empty() || !page.findChild<QTreeView *>("tree")->currentIndex().data().toString().isEmpty(),
                     qPrintable(path));
            QVERIFY2(!page.document().isModified() && toXmi(page.document().resourceToSave(), path) == saved,
                     qPrintable(path));
        }
    }
};

QTEST_MAIN(DocumentsTest)
#include "documents.moc"
