#include "support/monkey.h"

#include "style/theme.h"
#include "support/fixtures.h"
#include "window/mainwindow.h"

#include <QAbstractButton>
#include <QPointer>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>

#include <filesystem>

using namespace modelgrove;
using namespace modelgrove::testing;
using namespace modelgrove::workbench;

namespace {

constexpr int ActionsInARound = 100;
constexpr int RoundsInAReport = 5;
constexpr int TabsKept = 4;

QByteArray xmiOf(const Document &document)
{
    return toXmi({document.model(), {}}, {});
}

int setting(const char *name, int usual)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

/// Finds the edits that documents lose.
class Auditor : public QObject
{
public:
    QStringList faults;

    void watch(Document &document)
    {
        if (m_records.contains(&document))
            return;
        Record &record = m_records[&document];
        const auto update = [&record, &document] {
            record.name = document.name();
            record.isModified = document.isModified();
            if (document.undoStack().count() == 0)
                record.first = xmiOf(document);
        };
        update();
        connect(&document.undoStack(), &QUndoStack::cleanChanged, this,
                [&record](bool clean) { record.isModified = !clean; });
        connect(&document, &Document::saved, this, [&record, &document] { record.saved = xmiOf(document); });
        // Reading the file anew starts another history.
        connect(&document, &Document::replaced, this, [&record] { record.first = record.saved = {}; });
        connect(&document, &QObject::destroyed, this, [this, gone = &document] {
            if (const Record last = m_records.extract(gone).mapped(); last.isModified)
                faults << last.name + " was closed with unsaved edits";
        });
    }

    void audit(Document &document)
    {
        watch(document);
        const Record record = m_records[&document];
        const QByteArray now = xmiOf(document);
        if (!document.isModified() && !record.saved.isEmpty() && now != record.saved)
            faults << record.name + " differs from what was saved, but has no mark";
        QUndoStack &history = document.undoStack();
        const int place = history.index();
        history.setIndex(0);
        if (!record.first.isEmpty() && xmiOf(document) != record.first)
            faults << record.name + " is not as it was after undoing everything";
        const QByteArray first = xmiOf(document);
        history.setIndex(place);
        if (xmiOf(document) != now)
            faults << record.name + " is not as it was after redoing everything";
        m_records[&document].first = first;
        m_records[&document].saved = record.saved;
    }

private:
    struct Record
    {
        QString name;
        QByteArray first, saved;
        bool isModified = false;
    };

    std::map<const Document *, Record> m_records;
};

} // namespace

/// MODELGROVE_MONKEY_ACTIONS and MODELGROVE_MONKEY_SEED choose the run. Searches finish when they will, so a seed
/// repeats its actions only roughly.
class MonkeyTest : public QObject
{
    Q_OBJECT

public:
    /// QtTest would end the run after five minutes.
    static void initMain() { qputenv("QTEST_FUNCTION_TIMEOUT", "7200000"); }

private Q_SLOTS:
    void neitherCrashesNorLosesAnEdit()
    {
        const QTemporaryDir home;
        for (const char *name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            qputenv(name, home.path().toLocal8Bit());
        qputenv("MODELGROVE_SILENT", "1");
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home.path());
        const QDir examples(home.filePath("examples"));
        std::filesystem::copy(QDir(sourcePath("examples")).filesystemPath(), examples.filesystemPath(),
                              std::filesystem::copy_options::recursive);
        const QStringList files{"own-dsl/adventure/manor.xmi",
                                "particles/fireworks.xmi",
                                "levels/crypt.tmx",
                                "juice/explosion.xmi",
                                "own-dsl/adventure/adventure.ecore",
                                "art/bloom.xmi",
                                "levels/cellar.xmi",
                                "duel/crab.xmi",
                                "art/gallery.xmi",
                                "art/totem.xmi"};
        const int seed = setting("MODELGROVE_MONKEY_SEED", 1);
        const int actions = setting("MODELGROVE_MONKEY_ACTIONS", 10'000);

        applyStoredTheme();
        MainWindow window(plugins(), {examples.path(), home.filePath("mappings.json"), home.filePath("recovery")});
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        window.activateWindow();
        Monkey monkey(window, home.path(), unsigned(seed));
        Auditor auditor;
        auto *tabs = window.findChild<QTabWidget *>();
        const auto pages = [&] { return window.findChildren<DocumentPage *>(); };
        connect(tabs, &QTabWidget::currentChanged, &auditor, [&] {
            if (const DocumentPage *page = window.currentPage())
                auditor.watch(page->document());
        });
        int edits = 0;
        for (int round = 0; round * ActionsInARound < actions; ++round) {
            // The monkey answers the questions that this brings up, and may refuse.
            for (int tries = 0; tabs->count() > TabsKept + 1 && tries < ActionsInARound; ++tries) {
                const int tab = 1 + tries % (tabs->count() - 1);
                qobject_cast<QAbstractButton *>(tabs->tabBar()->tabButton(tab, QTabBar::RightSide))->click();
                monkey.play(1);
            }
            window.open(examples.filePath(files[(round + seed) % files.size()]));
            monkey.play(ActionsInARound);
            for (const DocumentPage *page : pages()) {
                auditor.audit(page->document());
                edits = std::max(edits, page->document().undoStack().count());
            }
            QCOMPARE(auditor.faults, QStringList());
            if (round % RoundsInAReport == RoundsInAReport - 1)
                qInfo() << (round + 1) * ActionsInARound << "actions," << tabs->count() << "tabs";
        }
        qInfo() << tabs->count() << "tabs; the longest history has" << edits << "edits";
        QVERIFY(edits > 0);
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey.moc"
