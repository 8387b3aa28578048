#include "support/fixtures.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace modelgrove::testing;

namespace {

using Environment = QMap<QString, QString>;

const QString English = "the workbench needs a display";
const QString Spanish = "necesita una pantalla";
const QString Portuguese = "precisa de uma tela";

/// Without the times that runs took.
QString timeless(QString text)
{
    static const QRegularExpression seconds(R"("\w*[sS]econds": ?(\[[^\]]*\]|[-+.e\d]+))");
    return text.remove(seconds);
}

/// What a command prints for machines and what it writes, by name. OUT stands for the folder.
QMap<QString, QString> resultsOf(QStringList arguments, const QString &locale, const QString &folder)
{
    QDir(folder).removeRecursively();
    QDir().mkpath(folder);
    arguments.replaceInStrings("OUT", folder).replaceInStrings("SOURCE", sourcePath("."));
    const Outcome outcome = runModelgrove(arguments, {{"LC_ALL", locale}, {"LANGUAGE", ""}});
    if (outcome.status > 1)
        throw std::runtime_error(outcome.err.toStdString());
    QMap<QString, QString> results;
    if (arguments.contains("--json") || arguments.front() == "query")
        results["standard output"] = timeless(outcome.out);
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        results[path] = timeless(QString::fromLatin1(bytesOf(path)));
    }
    return results;
}

} // namespace

class LanguagesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void followsTheSystemUnlessALanguageIsChosen_data()
    {
        QTest::addColumn<Environment>("environment");
        QTest::addColumn<QString>("chosen");
        QTest::addColumn<QString>("expected");
        const auto system = [](const char *locale, const char *wishes = "") {
            return Environment{{"LC_ALL", locale}, {"LANGUAGE", wishes}};
        };
        QTest::newRow("Spain") << system("es_ES.UTF-8") << "" << Spanish;
        QTest::newRow("Mexico") << system("es_MX.UTF-8") << "" << Spanish;
        QTest::newRow("Brazil") << system("pt_BR.UTF-8") << "" << Portuguese;
        QTest::newRow("Portugal") << system("pt_PT.UTF-8") << "" << Portuguese;
        QTest::newRow("no translation") << system("de_DE.UTF-8") << "" << English;
        QTest::newRow("second wish") << system("ca_ES.UTF-8", "ca:es") << "" << Spanish;
        QTest::newRow("English first") << system("en_US.UTF-8", "en:es") << "" << English;
        QTest::newRow("chosen") << system("es_ES.UTF-8") << "pt" << Portuguese;
        QTest::newRow("English chosen") << system("es_ES.UTF-8") << "en" << English;
        QTest::newRow("unknown choice") << system("es_ES.UTF-8") << "tlh" << Spanish;
    }

    void followsTheSystemUnlessALanguageIsChosen()
    {
        QFETCH(Environment, environment);
        QFETCH(QString, chosen);
        QFETCH(QString, expected);
        const QTemporaryDir settings;
        QVERIFY(QDir(settings.path()).mkdir("modelgrove"));
        writeText(settings.filePath("modelgrove/modelgrove.conf"), "[General]\nlanguage=" + chosen.toUtf8());
        environment["XDG_CONFIG_HOME"] = settings.path();
        const QString message = runModelgrove({}, environment).err;
        QVERIFY2(message.contains(expected), qPrintable(message));
    }

    void translatesPluginsButNotTheUsersOwnNames()
    {
        const Environment spanish{{"LC_ALL", "es_ES.UTF-8"}, {"LANGUAGE", ""}};
        QVERIFY(runModelgrove({"plugins"}, spanish).out.contains("Mejora un modelo"));
        const QString space = runModelgrove({"space", sourcePath("tests/data/town.xmi")}, spanish).out;
        QVERIFY2(space.contains("people[0].age") && space.contains("inferido"), qPrintable(space));
    }

    void translatesTheHelpAndMistakesInACommand_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char *command, const char *expected) {
            QTest::newRow(command) << command << expected;
        };
        add("--help", "\nComandos:");
        add("evolve --help", "\nOpciones:");
        add("evolve", "falta file");
        add("validate a --foo", "no se esperaba esto: --foo");
        add("evolve a --out", "--out necesita un valor");
        add("evolve a --out b --out c", "--out solo puede darse una vez");
        add("stats a --decimal dash", "point, comma");
    }

    void translatesTheHelpAndMistakesInACommand()
    {
        QFETCH(QString, command);
        QFETCH(QString, expected);
        const Outcome outcome = runModelgrove(command.split(' '), {{"LC_ALL", "es_ES.UTF-8"}, {"LANGUAGE", ""}});
        QVERIFY2((outcome.out + outcome.err).contains(expected), qPrintable(outcome.out + outcome.err));
    }

    void englishHasSingularsAndPlurals()
    {
        const QTemporaryDir folder;
        const QString metamodel = folder.filePath("pair.ecore");
        writeText(metamodel, "<ecore:EPackage xmlns:ecore='http://www.eclipse.org/emf/2002/Ecore' name='pair'"
                             " xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' nsURI='urn:pair' nsPrefix='pair'>"
                             "<eClassifiers xsi:type='ecore:EClass' name='Pair'>"
                             "<eStructuralFeatures xsi:type='ecore:EReference' name='parts' eType='#//Part'"
                             " containment='true' lowerBound='3' upperBound='3'/></eClassifiers>"
                             "<eClassifiers xsi:type='ecore:EClass' name='Part'/></ecore:EPackage>");
        const QString model = folder.filePath("model.xmi");
        for (const auto &[parts, words] : {std::pair{1, "has 1 value but"}, {2, "has 2 values but"}}) {
            writeText(model,
                      "<pair:Pair xmlns:pair='urn:pair'>" + QByteArray("<parts/>").repeated(parts) + "</pair:Pair>");
            const Outcome forPeople = runModelgrove({"validate", model});
            QVERIFY2((forPeople.out + forPeople.err).contains(words), qPrintable(forPeople.out + forPeople.err));
            const QString json = runModelgrove({"validate", model, "--json"}, {{"LC_ALL", "es_ES.UTF-8"}}).out;
            QVERIFY2(json.contains(words), qPrintable(json));
        }
    }

    void resultsAreTheSameInEveryLocale_data()
    {
        QTest::addColumn<QString>("command");
        const auto add = [](const char *command) { QTest::newRow(command) << command; };
        add("validate SOURCE/tests/data/kitchen.xmi --json");
        add("space SOURCE/examples/particles/fire.xmi --json");
        add("diff SOURCE/examples/particles/fire.xmi SOURCE/examples/particles/snow.xmi --json");
        add("query SOURCE/tests/data/town.xmi 12345.678*2");
        add("plugins --json");
        add("convert SOURCE/examples/particles/fireworks.xmi OUT/a.prefab");
        add("convert SOURCE/examples/particles/fireworks.xmi OUT/a.tscn");
        add("convert SOURCE/examples/levels/crypt.tmx OUT/a.xmi");
        add("convert SOURCE/examples/levels/cellar.xmi OUT/a.tmx");
        add("convert SOURCE/examples/levels/cellar.xmi OUT/a.lua");
        add("convert SOURCE/examples/juice/explosion.xmi OUT/a.txt --format squeezer");
        add("generate juice/explode OUT/a.xmi");
        add("generate model OUT/a.xmi -m SOURCE/examples/own-dsl/adventure/adventure.ecore");
        add("evolve SOURCE/examples/own-dsl/adventure/manor.xmi --out OUT --evaluations 200");
        add("evolve SOURCE/examples/particles/fire.xmi --out OUT --evaluations 2000");
        add("evolve SOURCE/tests/data/town.xmi --out OUT --evaluations 300 --strategy interactive-ga");
        add("evolve SOURCE/examples/levels/cellar.xmi --out OUT --evaluations 300 --strategy tri-pool");
        add("render SOURCE/tests/data/town.xmi OUT/a.svg");
        add("locate-bugs SOURCE/examples/duel/hunt.yaml --out OUT --duels 1000");
    }

    void resultsAreTheSameInEveryLocale()
    {
        QFETCH(QString, command);
        const QTemporaryDir scratch;
        const QMap<QString, QString> plain = resultsOf(command.split(' '), "C.UTF-8", scratch.filePath("out"));
        QVERIFY(!plain.isEmpty());
        for (const char *locale : {"es_ES.UTF-8", "pt_BR.UTF-8", "de_DE.UTF-8"}) {
            const QMap<QString, QString> local = resultsOf(command.split(' '), locale, scratch.filePath("out"));
            QCOMPARE(local.keys(), plain.keys());
            for (const QString &name : plain.keys())
                QVERIFY2(local[name] == plain[name], qPrintable(name + " differs in " + locale));
        }
    }
};

QTEST_GUILESS_MAIN(LanguagesTest)
#include "languages.moc"
