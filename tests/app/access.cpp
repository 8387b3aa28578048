#include "language.h"
#include "style/theme.h"
#include "support/editordriver.h"
#include "support/fixtures.h"
#include "window/commandpalette.h"
#include "window/welcomepage.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QIconEngine>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QScopeGuard>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace modelgrove;
using namespace modelgrove::testing;
using namespace modelgrove::workbench;

namespace {

QString described(const QWidget *widget)
{
    QStringList steps{widget->toolTip().left(40)};
    for (; widget && steps.size() < 6; widget = widget->parentWidget())
        steps.prepend(QString(widget->metaObject()->className()).section(':', -1) + '#' + widget->objectName());
    return steps.join(' ');
}

/// The widgets to which Tab leads. Fails if it does not lead back.
QSet<QWidget *> tabRound(QWidget &window, QStringList &faults)
{
    QSet<QWidget *> reached;
    for (QWidget *last = nullptr; !reached.contains(window.focusWidget());) {
        last = window.focusWidget();
        reached << last;
        QTest::keyClick(last ? last : &window, Qt::Key_Tab);
        if (last && window.focusWidget() == last)
            faults << "Tab is trapped in " + described(last);
    }
    reached.remove(nullptr);
    return reached;
}

/// What a screen reader could not name, and what only a mouse could press.
QStringList barriersIn(QMainWindow &window)
{
    QStringList faults;
    const QSet<QWidget *> reached = tabRound(window, faults);
    const auto checkName = [&](QWidget *widget) {
        // Qt names a list by its value, and a tab bar by its tabs.
        const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(widget);
        if (!qobject_cast<QTabBar *>(widget) && widget->accessibleName().isEmpty() &&
            (accessible->text(QAccessible::Name).isEmpty() ||
             (accessible->role() == QAccessible::ComboBox && accessible->relations(QAccessible::Label).isEmpty())))
            faults << "no name for " + described(widget);
    };
    std::ranges::for_each(reached, checkName);
    for (QAbstractButton *button : window.findChildren<QAbstractButton *>()) {
        if (button->isVisible() && button->isEnabled() && !reached.contains(button) &&
            !qobject_cast<QTabBar *>(button->parent()) && !qobject_cast<QLineEdit *>(button->parent()))
            faults << "no key for " + described(button);
    }
    faults.removeDuplicates();
    return faults;
}

/// How far the view must be scrolled to see all of it.
QSize hiddenPartOf(const QWidget &window)
{
    const auto *views = window.findChild<QScrollArea *>("views");
    return views ? QSize(views->horizontalScrollBar()->maximum(), views->verticalScrollBar()->maximum()) : QSize(0, 0);
}

void giveCommand(WorkbenchDriver &driver, const QString &words)
{
    driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
    auto *text = driver.find<CommandPalette>().findChild<QLineEdit *>();
    text->setText(words);
    QTest::keyClick(text, Qt::Key_Return);
    QTest::qWait(10);
}

void addScreens()
{
    QTest::addColumn<QString>("file");
    QTest::addColumn<QString>("command");
    QTest::newRow("welcome") << "" << "";
    QTest::newRow("tree") << "tests/data/town.xmi" << "console";
    QTest::newRow("diagram") << "tests/data/town.ecore" << "showDiagram";
    QTest::newRow("comparison") << "tests/data/town.xmi" << "compareSaved";
    QTest::newRow("own-grid") << "tests/data/town.xmi" << "showExplore";
    QTest::newRow("particle-grid") << "examples/particles/fireworks.xmi" << "showExplore";
    QTest::newRow("particle-form") << "examples/particles/fire.xmi" << "showTree";
    QTest::newRow("level") << "examples/levels/cellar.xmi" << "showDomainView";
    QTest::newRow("map") << "examples/levels/crypt.tmx" << "showDomainView";
    QTest::newRow("map-grid") << "examples/levels/crypt.tmx" << "showExplore";
    QTest::newRow("juice") << "examples/juice/explosion.xmi" << "showDomainView";
    QTest::newRow("gallery") << "examples/art/gallery.xmi" << "showDomainView";
    QTest::newRow("experiment") << "examples/benchmarks/compare.yaml" << "";
    QTest::newRow("hunt") << "examples/duel/hunt.yaml" << "";
}

void showScreen(EditorDriver &driver)
{
    QFETCH(QString, file);
    QFETCH(QString, command);
    if (!file.isEmpty())
        driver.window().open(sourcePath(file));
    if (!command.isEmpty()) {
        driver.waitFor([&] { return driver.window().currentPage() != nullptr; }, "the page");
        driver.window().findChild<QAction *>(command)->trigger();
    }
    if (command == "showExplore")
        driver.waitFor([&] { return !driver.state().controller().isRunning(); }, "the variants");
    if (file.endsWith("hunt.yaml"))
        driver.waitFor([&] { return driver.window().findChild<QWidget *>("timeline") != nullptr; }, "the replay");
    driver.press(Qt::Key_F6);
    QTest::qWait(100);
}

} // namespace

class AccessTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyScreenFitsALaptopAndHasNamesAndKeys_data() { addScreens(); }

    /// In Spanish, whose texts are longer.
    void everyScreenFitsALaptopAndHasNamesAndKeys()
    {
        const QTemporaryDir folder;
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
        language::choose("es");
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        const language::Translation translation(buildPath("share/modelgrove/translations"));
        PluginRegistry registry(PluginRegistry::standardFolders(buildPath(".")));
        EditorDriver driver({}, {}, &registry);
        driver.window().resize(1366, 730);
        showScreen(driver);
        driver.screenshot(QString("spanish-") + QTest::currentDataTag());
        QCOMPARE(driver.window().menuBar()->actions().front()->text().remove('&'), "Archivo");
        QCOMPARE(driver.window().size(), QSize(1366, 730));
        QCOMPARE(hiddenPartOf(driver.window()), QSize(0, 0));
        if (QTest::currentDataTag() == QByteArray("juice"))
            QCOMPARE(driver.find<QTreeWidget>().findItems("Nube de 37", Qt::MatchRecursive).size(), 1);

        QStringList faults = barriersIn(driver.window());
        for (QTabWidget *panels : driver.window().findChildren<QTabWidget *>("panels")) {
            for (int index = 1; index < panels->count(); ++index) {
                panels->setCurrentIndex(index);
                faults += barriersIn(driver.window());
            }
        }
        faults.removeDuplicates();
        for (const QString &fault : std::as_const(faults))
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);

        // What a desktop's bars leave of 1920 × 1080 at 200%.
        const QSize small(960, 480);
        driver.window().resize(small);
        QTest::qWait(200);
        driver.screenshot(QString("small-") + QTest::currentDataTag());
        QCOMPARE(driver.window().size(), small);
        QCOMPARE(hiddenPartOf(driver.window()), QSize(0, 0));
        QVERIFY(!driver.window().findChild<WelcomePage *>()->horizontalScrollBar()->isVisible());
    }

    void everyStrategyFitsASmallScreen()
    {
        EditorDriver driver;
        driver.open(sourcePath("examples/particles/fire.xmi"));
        driver.page().showView(DocumentPage::View::Explore);
        driver.window().resize(960, 480);
        driver.waitFor([&] { return !driver.state().controller().isRunning(); }, "the variants");
        driver.find<QTabWidget>("panels").setCurrentIndex(1);
        auto &strategies = driver.find<QComboBox>("strategy");
        for (const QString id : {"interactive-ga", "tri-pool", "random", "map-elites"}) {
            QVERIFY2(strategies.findData(id) >= 0, qPrintable(id));
            strategies.setCurrentIndex(strategies.findData(id));
            Q_EMIT strategies.activated(strategies.currentIndex());
            driver.waitFor([&] { return !driver.state().controller().isRunning(); }, "the variants");
            QTest::qWait(200);
            driver.screenshot("small-" + id);
            QCOMPARE(hiddenPartOf(driver.window()), QSize(0, 0));
        }
    }

    void aViewScrollsInAWindowThatIsTooSmall()
    {
        EditorDriver driver;
        driver.open(sourcePath("examples/levels/cellar.xmi"));
        driver.window().resize(700, 360);
        QTRY_VERIFY(!hiddenPartOf(driver.window()).isEmpty());
        QCOMPARE(driver.window().size(), QSize(700, 360));
        driver.page().showView(DocumentPage::View::Tree);
        QTRY_COMPARE(hiddenPartOf(driver.window()), QSize(0, 0));
    }

    void theThemePaintsARowOnce()
    {
        struct Counter : QIconEngine
        {
            explicit Counter(int &count) : paintings(count) {}
            QIconEngine *clone() const override { return new Counter(paintings); }
            void paint(QPainter *, const QRect &, QIcon::Mode, QIcon::State) override { ++paintings; }
            int &paintings;
        };
        applyStoredTheme();
        int paintings = 0;
        QTreeWidget tree;
        auto *row = new QTreeWidgetItem(&tree, {"row"});
        row->setCheckState(0, Qt::Unchecked);
        row->setIcon(0, QIcon(new Counter(paintings)));
        tree.grab();
        QCOMPARE(paintings, 1);
    }

    void thePaletteFindsAndGivesCommands()
    {
        EditorDriver driver;
        driver.open(driver.place("town.ecore"));
        const QByteArray before = driver.xmi();

        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        auto &palette = driver.find<CommandPalette>();
        auto *text = palette.findChild<QLineEdit *>();
        auto *list = palette.findChild<QListWidget *>();
        QTest::keyClicks(text, "sa");
        WorkbenchDriver::screenshotOf(palette, "command-palette");
        QCOMPARE(EditorDriver::rowsOf(*list).mid(0, 2), QStringList({"Save", "Save As…"}));
        QTest::keyClick(text, Qt::Key_Down);
        QCOMPARE(list->currentRow(), 1);
        text->setText("re-roll");
        QCOMPARE(list->count(), 0);
        QTest::keyClick(text, Qt::Key_Return);
        QVERIFY(palette.isVisible());
        QTest::keyClick(text, Qt::Key_Escape);

        giveCommand(driver, "child eclass");
        QCOMPARE(driver.selected().type().name, "EClass");
        QVERIFY(driver.xmi() != before);
        driver.document().undoStack().undo();
        giveCommand(driver, "DÍAGRAM");
        QCOMPARE(driver.page().view(), DocumentPage::View::Diagram);
    }

    void f6GoesRoundThePanes()
    {
        EditorDriver driver;
        driver.open(driver.place("town.ecore"));
        auto &tree = driver.find<QAbstractItemView>("tree");
        tree.setFocus();
        driver.press(Qt::Key_F6);
        QVERIFY(driver.find<QWidget>("form").isAncestorOf(driver.window().focusWidget()));
        driver.press(Qt::SHIFT | Qt::Key_F6);
        QVERIFY(tree.parentWidget()->isAncestorOf(driver.window().focusWidget()));
    }

    void panesKeepTheirSizesForTheNextStart()
    {
        const QTemporaryDir folder;
        const auto formWidth = [&](int dragBy) {
            EditorDriver driver({}, folder.path());
            driver.open(sourcePath("tests/data/town.xmi"));
            auto &form = driver.find<QWidget>("form");
            QSplitterHandle *handle = qobject_cast<QSplitter *>(form.parentWidget()->parentWidget())->handle(1);
            const QPoint grip = handle->mapTo(&driver.window(), handle->rect().center());
            if (dragBy != 0) {
                QTest::mousePress(driver.window().windowHandle(), Qt::LeftButton, {}, grip);
                QTest::mouseMove(driver.window().windowHandle(), grip + QPoint(dragBy, 0));
                QTest::mouseRelease(driver.window().windowHandle(), Qt::LeftButton, {}, grip + QPoint(dragBy, 0));
            }
            QCoreApplication::processEvents();
            return form.width();
        };
        const int usual = formWidth(0);
        const int dragged = formWidth(-200);
        QVERIFY(dragged > usual + 150);
        QCOMPARE(formWidth(0), dragged);
    }

    void theLanguageMenuMarksMachineTranslations()
    {
        EditorDriver driver;
        const QList<QAction *> entries = driver.window().commands().languages->actions();
        QCOMPARE(entries.size(), 4);
        QVERIFY(entries[0]->isChecked());
        QCOMPARE(entries[1]->text(), "English");
        QCOMPARE(entries[2]->text(), "Español (traducción automática)");
        QCOMPARE(entries[3]->text(), "Português (tradução automática)");
        entries[3]->trigger();
        QCOMPARE(language::chosen(), "pt");
        QVERIFY2(driver.notice().contains("O idioma"), qPrintable(driver.notice()));
    }

    void f1OpensTheManual()
    {
        EditorDriver driver;
        driver.press(Qt::Key_F1);
        auto &pages = driver.find<QTextBrowser>();
        const auto follow = [&](const QString &words) {
            const QTextCursor link = pages.document()->find(words, 0, QTextDocument::FindCaseSensitively);
            pages.setSource(QUrl(link.charFormat().anchorHref()));
            return pages.source().fileName();
        };
        WorkbenchDriver::screenshotOf(*pages.window(), "manual");
        QCOMPARE(pages.horizontalScrollBar()->maximum(), 0);
        QVERIFY(
            pages.document()->find(QString(QChar::ObjectReplacementCharacter)).charFormat().toImageFormat().width() >
            500);
        QCOMPARE(follow("OCL"), "ocl.md");
        QVERIFY(pages.verticalScrollBar()->value() > 0);
        pages.backward();
        QCOMPARE(follow("Writing a plugin"), "plugins.md");
        WorkbenchDriver::screenshotOf(*pages.window(), "manual-guide");
        QCOMPARE(follow("keepbest.cpp"), "keepbest.cpp");
        QVERIFY(pages.toPlainText().contains("#include <modelgrove/"));
        pages.backward();
        QVERIFY(pages.toPlainText().startsWith("Writing a plugin"));
    }
};

QTEST_MAIN(AccessTest)
#include "access.moc"
