#include "experiment/experimentpage.h"
#include "experiment/experimenttabs.h"
#include "experiment/planform.h"
#include "style/theme.h"
#include "support/fixtures.h"
#include "support/workbenchdriver.h"

#include <QApplication>
#include <QChartView>
#include <QClipboard>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSpinBox>
#include <QTableWidget>
#include <QTest>
#include <QThread>
#include <QToolButton>

using namespace modelgrove;
using namespace modelgrove::testing;
using namespace modelgrove::workbench;

namespace {

constexpr int Patience = 120'000;

ExperimentPage &pageOf(WorkbenchDriver &driver)
{
    ExperimentPage *page = ExperimentTabs::of(driver.window()).currentPage();
    if (!page)
        throw std::runtime_error("no experiment is shown: " + driver.notice().toStdString());
    page->setProgram(buildPath("bin/modelgrove"));
    return *page;
}

void settle(WorkbenchDriver &driver)
{
    if (!QTest::qWaitFor([&] { return !pageOf(driver).isBusy(); }, Patience))
        throw std::runtime_error("the experiment does not end");
    QTest::qWait(50);
}

/// From the menu of the last button with that text or name.
void pick(WorkbenchDriver &driver, const QString &button, const QString &entry)
{
    const auto tryPicking = [&] {
        const QList<QToolButton *> all = pageOf(driver).findChildren<QToolButton *>();
        const auto found = std::find_if(all.rbegin(), all.rend(), [&](const QToolButton *one) {
            return one->text() == button || one->objectName() == button;
        });
        QMenu *menu = (*found)->menu();
        Q_EMIT menu->aboutToShow();
        for (QAction *action : menu->actions()) {
            if (action->text() == entry)
                return action->trigger(), true;
        }
        return false;
    };
    if (!QTest::qWaitFor(tryPicking, Patience / 4))
        throw std::runtime_error("there is no entry " + entry.toStdString());
    QCoreApplication::processEvents();
}

QString writePlan(WorkbenchDriver &driver, const QByteArray &general, const QString &problem)
{
    return writeText(driver.scratchPath("plan.yaml"), "# Mine\nversion: 1\n" + general + "\nproblems: {one: {" +
                                                          problem.toUtf8() +
                                                          "}}\nstrategies: {'<b>&': {strategy: map-elites}}\n");
}

} // namespace

class ExperimentPageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void setsUpRunsAndReportsWithoutYaml()
    {
        WorkbenchDriver driver;
        driver.clickButton("New Experiment");
        driver.clickButton("Run");
        QVERIFY(driver.notice().startsWith("Add a problem"));
        pick(driver, "Add Problem", "Example: Fire");
        pick(driver, "axes", "Hue");
        pick(driver, "axes", "Size");
        const StrategyInfo strategy = take(plugins().catalog().strategy("map-elites"));
        pick(driver, "Add Strategy", strategy.name);
        driver.find<QDoubleSpinBox>("budget").setValue(600);
        driver.find<QSpinBox>("seeds").setValue(5);
        driver.clickButton("Parameters");
        auto &variety = driver.find<QLineEdit>("variety");
        variety.setText("0,5");
        QVERIFY(driver.find<QLabel>("status").text().contains("cannot be '0,5'"));
        variety.setText("0.1, 0.9");
        QCOMPARE(driver.find<QLabel>("status").text(), "Runs: 10");
        driver.window().notices().hide();
        driver.screenshot("experiment-setup");

        const QString path = driver.scratchPath("variety.yaml");
        driver.typingPath(path, [&] { driver.clickButton("Run"); });
        const ExperimentPlan saved = take(readExperiment(path));
        QCOMPARE(saved.problems.front().axes, (QStringList{"hue", "size"}));
        QCOMPARE(saved.variants.back().label, "map-elites (variety=0.9)");
        settle(driver);
        QCOMPARE(driver.notice(), QString());
        QCOMPARE(bytesOf(driver.scratchPath("variety-results/results.csv")).count('\n'), 11);
        QCOMPARE(bytesOf(driver.scratchPath("variety-results/report.html")).count("data:image/png"), 3);

        // A band, a line and markers for each.
        QCOMPARE(driver.find<QWidget>("1-fire-qd-score-curves").findChild<QChartView *>()->chart()->series().size(), 6);
        QCOMPARE(driver.find<QTableWidget>("1-fire-qd-score-summary").item(1, 0)->text(), "map-elites (variety=0.9)");
        driver.screenshot("experiment-report");
        driver.clickButton("Copy LaTeX");
        QVERIFY(QApplication::clipboard()->text().contains("map-elites (variety=0.1) & $5$"));
        driver.window().notices().hide();

        driver.choose("shownMeasure", measures::nameOf(measures::Best));
        const auto brightness = [&] {
            return driver.find<QWidget>("1-fire-best-boxes").grab().toImage().pixelColor(1, 1).lightness();
        };
        QVERIFY(brightness() > 200);
        chooseTheme(Theme::Dark);
        QTRY_VERIFY(brightness() < 50);
        driver.screenshot("experiment-report-dark");
        QScrollBar *scroller = driver.find<QScrollArea>("report").verticalScrollBar();
        scroller->setValue(scroller->maximum());
        driver.screenshot("experiment-models-dark");
        driver.clickButton("Setup");
        driver.screenshot("experiment-setup-dark");

        driver.press(Qt::CTRL | Qt::Key_W);
        driver.window().open(driver.scratchPath("variety-results"));
        settle(driver);
        QVERIFY(driver.find<QLabel>("status").text().endsWith("10 of 10"));
        QCOMPARE(take(pageOf(driver).form()->plan()).runCount(), 10);
    }

    void stopsAndResumes()
    {
        WorkbenchDriver driver;
        driver.window().open(writePlan(
            driver, "seeds: " + QByteArray::number(4 * QThread::idealThreadCount()) + "\nbudget: {seconds: 0.3}",
            "model: '" + particleExample("fire") + "'"));
        const QByteArray text = bytesOf(pageOf(driver).path());
        const auto &status = driver.find<QLabel>("status");
        driver.clickButton("Run");
        QTRY_VERIFY_WITH_TIMEOUT(status.text().contains(QRegularExpression("finished: [1-9]")), Patience);
        driver.screenshot("experiment-running");
        driver.clickButton("Stop");
        settle(driver);
        const auto lacking = [&] {
            return take(loadExperimentResults(pageOf(driver).folder())).count(RunRecord::Status::Missing);
        };
        QVERIFY(lacking() > 0);
        driver.clickButton("Resume");
        settle(driver);
        QCOMPARE(lacking(), 0);
        QCOMPARE(driver.find<QTableWidget>("1-one-best-summary").item(0, 0)->text(), "<b>&");
        QCOMPARE(bytesOf(pageOf(driver).path()), text);
    }

    void savingKeepsWhatTheFormDoesNotShow()
    {
        WorkbenchDriver driver;
        const QString path = writePlan(driver, "seeds: [7, 3]\npatience: 5\nbudget: {seconds: 0.125}",
                                       "offset: -2, designer: {rounds: 3}, model: '" + particleExample("fire") + "'");
        driver.window().open(path);
        driver.find<QSpinBox>("seeds").setValue(3);
        const QString copy = driver.scratchPath("copy.yaml");
        // It asks for a name, because the comment would be lost.
        driver.typingPath(copy, [&] { driver.window().commands().save->trigger(); });
        const ExperimentPlan plan = take(readExperiment(copy));
        QVERIFY(plan.seeds == (std::vector<std::uint64_t>{3, 7, 8}));
        const ProblemPlan &problem = plan.problems.front();
        QCOMPARE((QList{plan.patience, problem.offset, problem.budget.seconds}), (QList{5.0, -2.0, 0.125}));
        QCOMPARE(problem.designer->rounds, 3);
        QVERIFY(!pageOf(driver).isModified());
    }

    void aCommandRunsOnlyOnceAllowed()
    {
        WorkbenchDriver driver;
        writeText(driver.scratchPath("own.profile.yaml"),
                  "version: 1\nobjectives: {score: {maximize: {command: [touch, ran]}}}\n");
        driver.window().open(writePlan(driver, "seeds: 1\nbudget: {evaluations: 10}",
                                       "profile: own.profile.yaml, model: '" + particleExample("fire") + "'"));
        pageOf(driver);
        driver.clickButton("Run");
        settle(driver);
        QVERIFY(driver.notice().contains("touch ran"));
        QVERIFY(!QFileInfo::exists(driver.scratchPath("ran")));
        driver.find<QToolButton>("remedy").click();
        settle(driver);
        QVERIFY(QFileInfo::exists(driver.scratchPath("ran")));
    }

    void aStrategyWhosePluginIsStaleAsksForARebuild()
    {
        PluginRegistry registry({buildPath("tests/faulty/newer"), buildPath("lib/modelgrove/plugins")});
        WorkbenchDriver driver({}, {}, &registry);
        const QString plan = writePlan(driver, "budget: {evaluations: 10}", "model: '" + particleExample("fire") + "'");
        driver.window().open(writeText(plan, bytesOf(plan).replace("map-elites", "newer")));
        driver.window().notices().hide();
        driver.clickButton("Run");
        QVERIFY2(driver.notice().endsWith("rebuild it"), qPrintable(driver.notice()));
    }

    void aBrokenFileTellsItsLine()
    {
        WorkbenchDriver driver;
        driver.window().open(writePlan(driver, "seedz: 1\nbudget: {evaluations: 10}", "model: a.xmi"));
        QVERIFY2(driver.notice().contains("line 3"), qPrintable(driver.notice()));
    }
};

QTEST_MAIN(ExperimentPageTest)
#include "experimentpage.moc"
