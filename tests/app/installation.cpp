// An installation that has been moved, with what desktops, man and shells read from it.

#include "support/fixtures.h"

#include <QDirIterator>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMimeDatabase>
#include <QProcess>
#include <QRegularExpression>
#include <QSettings>
#include <QTest>

using namespace modelgrove;
using namespace modelgrove::testing;

namespace {

QStringList captured(const QString &pattern, const QString &text)
{
    QStringList found;
    for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(text))
        found << match.captured(1);
    found.sort();
    found.removeDuplicates();
    return found;
}

/// Those that begin a row of a help text or of a manual page.
QStringList optionsIn(const QString &text)
{
    return captured(R"((?m)^ {2,7}(?:-\w, ?)?(--[\w-]+))", text);
}

} // namespace

class InstallationTest : public QObject
{
    Q_OBJECT

    QString succeed(const QString &program, const QStringList &arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(program, arguments);
        if (!process.waitForFinished(240'000) || process.exitStatus() != QProcess::NormalExit || process.exitCode())
            throw std::runtime_error(
                (program + " failed: " + process.readAllStandardOutput() + process.readAllStandardError())
                    .toStdString());
        return process.readAllStandardOutput();
    }

    QString manual(const QString &name) const
    {
        return succeed("mandoc", {"-Tascii", "-Owidth=300", "-Wwarning", m_prefix + "/share/man/man1/" + name + ".1"})
            .remove(QRegularExpression(".\\x08"));
    }

    /// What is offered for the last of the words, after what kind of thing that is.
    QStringList completed(const QStringList &words) const
    {
        return succeed(m_program, QStringList{"complete", "--"} + words)
            .remove(QRegularExpression("\t.*"))
            .split('\n', Qt::SkipEmptyParts);
    }

    QTemporaryDir m_folder;
    const QString m_prefix = m_folder.filePath("moved here ñ");
    const QString m_program = m_folder.filePath("linked");
    const QString m_examples = m_prefix + "/share/modelgrove/examples";

private Q_SLOTS:
    void initTestCase()
    {
        qunsetenv("DISPLAY");
        qunsetenv("MODELGROVE_PLUGIN_PATH");
        qputenv("XDG_CONFIG_HOME", m_folder.filePath("configuration").toUtf8());
        qputenv("XDG_DATA_HOME", (m_prefix + "/share").toUtf8());
        succeed("cmake", {"--install", buildPath(""), "--prefix", m_folder.filePath("installed")});
        QVERIFY(QDir().rename(m_folder.filePath("installed"), m_prefix));
        QVERIFY(QFile::link(m_prefix + "/bin/modelgrove", m_program));
        succeed(m_program, {"evolve", m_examples + "/particles/fire.xmi", "--evaluations", "200", "--out", "fires"});
    }

    void loadsEveryPluginFromItsOwnFolder()
    {
        const QJsonArray listed =
            QJsonDocument::fromJson(succeed(m_program, {"plugins", "--json"}).toUtf8())["plugins"].toArray();
        QCOMPARE(std::size_t(listed.size()), plugins().records().size());
        for (const auto &entry : listed) {
            const QString file = entry.toObject().value("file").toString();
            QVERIFY2(entry.toObject().value("loaded").toBool() && file.startsWith(QDir(m_prefix).canonicalPath()),
                     qPrintable(file));
        }
    }

    void noBinaryLooksIntoTheBuildFolder()
    {
        QStringList binaries{m_prefix + "/bin/modelgrove", m_prefix + "/bin/modelgrove-contract"};
        for (QDirIterator files(m_prefix + "/lib", {"*.so"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            binaries << files.next();
        const QString sections = succeed("readelf", QStringList("--dynamic") + binaries);
        QCOMPARE(sections.count("[$ORIGIN"), binaries.size());
        QVERIFY(!sections.contains(buildPath("lib")));
    }

    void drawsWhatItHasGrown()
    {
        succeed(m_program, {"render", "fires/exploration.grove", "fires.png"});
        QVERIFY(QImage(m_folder.filePath("fires.png")).convertToFormat(QImage::Format_Indexed8).colorCount() > 100);
    }

    void theDesktopOpensOurFiles()
    {
        const QString entry = m_prefix + "/share/applications/modelgrove.desktop";
        QCOMPARE(succeed("desktop-file-validate", {entry}), "");
        const QString icon = QSettings(entry, QSettings::IniFormat).value("Desktop Entry/Icon").toString();
        QVERIFY(!QImage(m_prefix + "/share/icons/hicolor/scalable/apps/" + icon + ".svg").isNull());

        succeed("update-mime-database", {m_prefix + "/share/mime"});
        const QMimeDatabase types;
        const QString exploration = m_folder.filePath("fires/exploration.grove");
        QStringList found;
        for (const QString &file :
             {exploration, m_examples + "/particles/particles.ecore", m_examples + "/particles/fire.xmi"})
            found << types.mimeTypeForFile(file).name();
        QCOMPARE(captured("MimeType=(.*);", bytesOf(entry)).value(0).split(';'), found);
        QCOMPARE(types.mimeTypeForData(bytesOf(exploration)).name(), found.front());
    }

    void theManualAndCompletionKnowAllThatTheHelpDoes()
    {
        const QString page = manual("modelgrove");
        QList<QStringList> calls{{}};
        for (qsizetype next = 0; next < calls.size(); ++next) {
            const QStringList call = calls[next];
            const QString help = succeed(m_program, call + QStringList("--help"));
            const QStringList commands = captured(R"(\n  ([a-z-]+))", help.section("Commands:", 1));
            for (const QString &command : commands)
                calls << call + QStringList(command);
            if (!commands.isEmpty())
                QCOMPARE(completed(call + QStringList("")).mid(1), commands);

            QStringList options = optionsIn(help);
            QCOMPARE(completed(call + QStringList("--")).mid(1), options);
            const QString heading = call.isEmpty() ? "OPTIONS" : "   modelgrove " + call.join(' ');
            const QStringList sections = captured("\n" + heading + R"(\n((?:(?: {7}.*)?\n)+))", page);
            QCOMPARE(sections.size(), 1);
            if (!call.isEmpty())
                options.removeOne("--help");
            QCOMPARE(optionsIn(sections.front()), options);
        }
        QVERIFY(calls.contains(QStringList({"experiment", "submit"})));
        QVERIFY(page.contains("modelgrove evolve [OPTION...] FILE --out DIR\n"));
        QVERIFY(page.contains("modelgrove validate [OPTION...] FILES...\n"));
        QVERIFY(!page.contains("worker"));

        const QStringList ofContract = optionsIn(manual("modelgrove-contract"));
        QVERIFY(ofContract.contains("--objectives"));
        QCOMPARE(ofContract, optionsIn(succeed(m_prefix + "/bin/modelgrove-contract", {"--help"})));
    }

    void completes_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("ev") << "words evolve";
        QTest::newRow("some/") << "files";
        QTest::newRow("a.xmi ev") << "files";
        QTest::newRow("validate a.xmi --json ") << "files";
        QTest::newRow("validate -- -") << "files";
        QTest::newRow("validate --json=") << "words";
        QTest::newRow("validate --nonsense -m ") << "files";
        QTest::newRow("query a.xmi ") << "words";
        QTest::newRow("query --level 2 ") << "files";
        QTest::newRow("evolve a.xmi --out ") << "folders";
        QTest::newRow("evolve a.xmi --out=") << "folders";
        QTest::newRow("evolve a.xmi --seed ") << "words";
        QTest::newRow("evolve a.xmi --strategy c") << "words cma-mae";
        QTest::newRow("evolve a.xmi --strategy=ma") << "words --strategy=map-elites";
        QTest::newRow("evolve a.xmi --preset pa") << "words paper";
        QTest::newRow("evolve a.xmi --strategy=annealing --set coo") << "words cooling=";
        QTest::newRow("evolve a.xmi --strategy unknown --set ") << "words";
        QTest::newRow("evolve a.xmi --set mutation=ga") << "words mutation=gaussian";
        QTest::newRow("locate-bugs a.yaml --strategy c") << "words coevolution";
        QTest::newRow("convert a b --format go") << "words godot3 godot4";
        QTest::newRow("convert a b --format x") << "words xmi";
        QTest::newRow("generate juice/exp") << "words juice/explode";
        QTest::newRow("generate model ") << "files";
        QTest::newRow("stats a.csv --decimal ") << "words comma point";
        QTest::newRow("experiment status ") << "folders";
        QTest::newRow("map ") << "words add list remove";
        QTest::newRow("map add uri ") << "files";
    }

    void completes()
    {
        QFETCH(QString, expected);
        QCOMPARE(completed(QString(QTest::currentDataTag()).split(' ')).join(' '), expected);
    }

    void aShellCompletes_data()
    {
        QTest::addColumn<QString>("shell");
        for (const char *shell : {"bash", "zsh", "fish"})
            QTest::newRow(shell) << shell;
    }

    void aShellCompletes()
    {
        QFETCH(QString, shell);
        writeText(m_folder.filePath("two words.xmi"), "");
        writeText(m_folder.filePath("first.txt"), "");
        const std::pair<QString, QString> cases[] = {
            {"modelgrove evo", "modelgrove evolve %"},
            {"modelgrove evolve tw", "modelgrove evolve two words.xmi %"},
            {"modelgrove evolve --fav", "modelgrove evolve --favourite %"},
            {"modelgrove evolve --profile=tw", "modelgrove evolve --profile=two words.xmi %"},
            {"modelgrove evolve --out fir", "modelgrove evolve --out fires/%"},
            {"modelgrove evolve --seed tw", "modelgrove evolve --seed tw%"},
            {"modelgrove evolve --strategy=ann", "modelgrove evolve --strategy=annealing %"},
            {"modelgrove evolve --strategy annealing --set coo",
             "modelgrove evolve --strategy annealing --set cooling=%"},
            {"modelgrove evolve --set mutation=gau", "modelgrove evolve --set mutation=gaussian %"}};
        QStringList arguments{sourcePath("tests/tools/press_tab.py"), shell, m_prefix};
        QStringList expected;
        for (const auto &[typed, result] : cases) {
            arguments << typed;
            expected << result;
        }
        QCOMPARE(succeed("python3", arguments).split('\n', Qt::SkipEmptyParts), expected);
    }
};

QTEST_GUILESS_MAIN(InstallationTest)
#include "installation.moc"
