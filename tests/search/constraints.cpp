#include "support/fixtures.h"

#include <modelgrove/metamodel/ocl/evaluator.h>
#include <modelgrove/metamodel/validation.h>

#include <QTemporaryDir>
#include <QTest>

using namespace modelgrove;
using namespace modelgrove::testing;

namespace {

Exploration::Pointer plantWith(const QByteArray &yaml, Settings settings = {})
{
    settings.profile = take(parseProfile("version: 1\n" + yaml, {}));
    return explore(sourcePath("tests/data/plant/bottling.xmi"), settings);
}

ocl::Datum ask(const Exploration &exploration, const Model &model, const char *text)
{
    const ocl::Expression expression = take(ocl::Expression::compile(text, model.classOf(model.root())));
    return take(ocl::Evaluator(model, *exploration.models()).evaluate(expression, Object::rootOf(model)));
}

} // namespace

class ConstraintsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void listsTheSeedsHabits()
    {
        QStringList ids;
        for (const Habit &habit : plantWith("")->space().habits())
            ids << habit.id;
        for (const char *id :
             {"set:Transition.target", "agree:Wire.from-to.type", "acyclic:Machine.needs", "connected:Machine.needs",
              "local:Transition.target", "no-loop:Transition.source-target", "linked:Signal"})
            QVERIFY2(ids.contains(id), id);
        for (const char *id : {"set:Transition.trigger", "acyclic:Transition.source-target",
                               "connected:Transition.source-target", "linked:Port"})
            QVERIFY2(!ids.contains(id), id);
    }

    void graphsStayConnectedAndAcyclic()
    {
        const auto exploration =
            plantWith("", {.parameters = {{"variety", 1}}, .axes = {"count:Machine", "Machine.needs"}});
        take(exploration->run({.evaluations = 4000}));
        QVERIFY(exploration->results().size() >= 5);
        for (const Variant &variant : exploration->results()) {
            const Model &model = variant.individual->model;
            QVERIFY(ask(*exploration, model, "machines->forAll(m | m.needs->closure(needs)->excludes(m))").isTrue());
            QVERIFY(ask(*exploration, model,
                        "machines->first()->closure(m | m.needs->union(machines->select(needs->includes(m))))->size() "
                        "= machines->size()")
                        .isTrue());
        }
        // Five machines cannot hang together on one link.
        QVERIFY(exploration->emptyCells().contains({4, 1}));
    }

    void aGraphOfContainedEdgesKeepsItsRoles()
    {
        const auto exploration = explore(sourcePath("tests/data/flow/claim.xmi"));
        take(exploration->run({.evaluations = 4000}));
        QVERIFY(exploration->results().size() >= 15);
        for (const Variant &variant : exploration->results()) {
            for (const char *rule :
                 {"steps->one(initial)", "steps->exists(oclIsKindOf(FinalStep))",
                  "steps->forAll(s | s.exits->isEmpty() = s.oclIsKindOf(FinalStep))",
                  "steps->forAll(s | s.exits.target->closure(exits.target)->excludes(s))",
                  "steps.exits.target->asSet()->size() = steps->size() - 1", "steps.exits->forAll(chance <= 1)"})
                QVERIFY2(ask(*exploration, variant.individual->model, rule).isTrue(), rule);
        }
    }

    void aStatedSizeAndCountHoldAlthoughTheSeedBreaksThem()
    {
        const auto exploration = plantWith("size: [45, 55]\nvary: {Machine.ports: {count: [3, 4]}}");
        take(exploration->run({.evaluations = 4000}));
        QVERIFY(exploration->results().size() >= 3);
        for (const Variant &variant : exploration->results()) {
            const Model &model = variant.individual->model;
            QVERIFY(model.objectCount() >= 45 && model.objectCount() <= 55);
            QVERIFY(ask(*exploration, model, "machines->forAll(ports->size() >= 3 and ports->size() <= 4)").isTrue());
        }
    }

    void varyingOneObjectFillsAGridOfItsOwnValues()
    {
        const auto exploration = explore(sourcePath("tests/data/town.xmi"), {.locks = {.only = {{4, {}, true}}}});
        QVERIFY2(exploration->settings().axes.filter("people[1].").size() == 2,
                 qPrintable(exploration->settings().axes.join(' ')));
        QCOMPARE(take(exploration->run({.evaluations = 2000})).standing.filled, 25);
    }

    void aLockedListKeepsItsMembersOtherEnd()
    {
        const Profile profile = take(parseProfile("version: 1\nvary: {Place.staff: locked}", {}));
        const auto exploration = explore(sourcePath("tests/data/town.xmi"), {.profile = profile});
        take(exploration->run({.evaluations = 3000}));
        QVERIFY(exploration->results().size() >= 10);
        for (const Variant &variant : exploration->results())
            QVERIFY(ask(*exploration, variant.individual->model,
                        "Person.allInstances()->select(name = 'Ada')->forAll(work.name = 'Bakery')")
                        .isTrue());
    }

    void aResultHasNoViolationThatItsSeedLacked()
    {
        const QString path = sourcePath("tests/data/kitchen.xmi");
        const auto exploration = explore(path);
        const auto broken = [&](const Model &model) {
            std::set<std::pair<Identity, const void *>> all;
            for (const Violation &violation : Validator(model, *exploration->models()).violations())
                all.emplace(model.identity(violation.object), violation.constraint);
            return all;
        };
        take(exploration->run({.evaluations = 3000}));
        QVERIFY(exploration->results().size() >= 15);
        for (const Variant &variant : exploration->results())
            QVERIFY(std::ranges::includes(broken(exploration->seed()->model), broken(variant.individual->model)));
    }

    void reachesRareVariantsThroughInvalidOnes_data()
    {
        QTest::addColumn<QByteArray>("ocl");
        QTest::newRow("far from the seed") << QByteArray("machines.states->size() >= 16");
        QTest::newRow("an exact sum") << QByteArray("machines.states.delay->sum() = 137");
        QTest::newRow("every object") << QByteArray(
            "machines.transitions->select(trigger = null)->size() = 0 and signals->size() > 3");
    }

    void reachesRareVariantsThroughInvalidOnes()
    {
        QFETCH(QByteArray, ocl);
        for (const StrategyInfo &strategy : plugins().catalog().strategies()) {
            const auto exploration = plantWith("constraints: {rare: {ocl: '" + ocl + "'}}", {.strategy = strategy.id});
            QVERIFY(exploration->results().empty());
            QCOMPARE(take(exploration->run({.evaluations = 5000})).problem, QString());
            QVERIFY2(exploration->results().size() >= 5, qPrintable(strategy.id));
            for (const Variant &variant : exploration->results())
                QVERIFY(ask(*exploration, variant.individual->model, ocl.constData()).isTrue());
        }
    }

    void saysWhyCellsStayEmpty()
    {
        const auto exploration = plantWith("constraints: {few: {ocl: 'machines.states->size() <= 7'}}",
                                           {.axes = {"count:State", "count:Port"}});
        take(exploration->run({.evaluations = 3000}));
        QCOMPARE(exploration->emptyCells().at({4, 2}),
                 "Variants here were ruled out, most often because of the constraint 'few' of Plant.");
        QCOMPARE(exploration->emptyCells().size() + exploration->results().size(), 25U);
        const QTemporaryDir folder;
        require(exploration->saveResults(folder.path(), 0));
        QVERIFY(bytesOf(folder.filePath("run.json")).contains(R"("obstacle": "constraint Plant.few")"));
        const QString grove = folder.filePath("exploration.grove");
        for (const char *stored : {"constraint Plant.few", "of the constraint 'few' of Plant"}) {
            writeText(grove, bytesOf(grove).replace("constraint Plant.few", stored));
            QVERIFY(take(Exploration::open(plugins().catalog(), grove))->emptyCells() == exploration->emptyCells());
        }

        const auto capped =
            plantWith("constraints: {few: {ocl: 'machines->size() < 5'}}", {.axes = {"count:Machine", "count:Port"}});
        QCOMPARE(capped->emptyCells().at({4, 2}),
                 "No variant can come here, because Plant.machines holds at most 4 (from a constraint).");
    }

    void saysWhenNothingSatisfiesTheConstraints()
    {
        for (const StrategyInfo &strategy : plugins().catalog().strategies()) {
            const auto exploration = plantWith("constraints: {never: {ocl: 'false'}}", {.strategy = strategy.id});
            const QString problem = take(exploration->run({.evaluations = 1000})).problem;
            QVERIFY2(problem.startsWith("no variant satisfies") && problem.contains("'never'"), qPrintable(problem));
            QVERIFY(exploration->results().empty());
        }
    }

    void saysWhenNothingCanVary()
    {
        const QTemporaryDir folder;
        writeText(folder.filePath("tag.ecore"),
                  "<ecore:EPackage xmlns:ecore='http://www.eclipse.org/emf/2002/Ecore' "
                  "xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' name='tag' nsURI='urn:tag'><eClassifiers "
                  "xsi:type='ecore:EClass' name='Tag'/></ecore:EPackage>");
        const auto models = newModelSet();
        const auto started = Exploration::start(
            plugins().catalog(), models,
            take(models->load(writeText(folder.filePath("a.xmi"), "<t:Tag xmlns:t='urn:tag'/>"))), {}, 1);
        QVERIFY(!started && started.diagnostics.front().message.startsWith("nothing can vary"));

        const auto locked = plantWith("", {.locks = {.locked = {{1, {}, true}}}});
        QCOMPARE(locked->run({.evaluations = 10}).diagnostics.at(0).message,
                 "nothing can vary, because every value is locked");
    }

    void objectivesAreOptimisedAndReportedAsTheyAre()
    {
        for (const StrategyInfo &strategy : plugins().catalog().strategies()) {
            // Convergence is there to hold a suggestion back.
            const bool converges = std::ranges::count(strategy.parameters, "convergence", &ParameterInfo::id) > 0;
            const QVariantMap unbound = converges ? QVariantMap{{"convergence", 0}} : QVariantMap();
            for (const bool minimize : {true, false}) {
                const auto exploration =
                    plantWith(QByteArray("objectives: {wait: {") + (minimize ? "minimize" : "maximize") +
                                  ": {ocl: 'machines.states.delay->sum()'}}}",
                              {.strategy = strategy.id, .parameters = unbound, .objectives = {"wait"}});
                take(exploration->run({.evaluations = 3000}));
                const std::vector<Variant> results = exploration->results();
                // The seed has 22. Samples that build on nothing do not get far from that.
                const Range reached = strategy.id == "random" ? Range{15, 50} : Range{2, 300};
                QVERIFY2(minimize ? results.front().fitness <= reached.minimum
                                  : results.front().fitness >= reached.maximum,
                         qPrintable(strategy.id));
                QVERIFY(std::ranges::is_sorted(results, {},
                                               [&](const Variant &v) { return minimize ? v.fitness : -v.fitness; }));
                for (const Variant &variant : results)
                    QCOMPARE(variant.fitness,
                             ask(*exploration, variant.individual->model, "machines.states.delay->sum()").toReal());
            }
        }
    }

    void aLockTakesEveryResultBackToTheLockedVariant()
    {
        const auto exploration = plantWith("");
        take(exploration->run({.evaluations = 2000}));
        const auto filler = [&](const Model &model) {
            return ask(*exploration, model,
                       "machines->select(name = 'Filler').states->collect(name + light + delay.toString() + "
                       "outgoing.target.name->toString())")
                .toString();
        };
        const std::string inSeed = filler(exploration->seed()->model);
        const std::vector<Variant> before = exploration->results();
        const auto chosen = std::ranges::find_if(
            before, [&](const Variant &v) { return filler(v.individual->model).size() > inSeed.size(); });
        QVERIFY(chosen != before.end());
        Settings settings = exploration->settings();
        settings.locks.locked = {{2, {}, true}};
        settings.lockedAs = chosen->individual;
        require(exploration->change(settings));
        for (const int evaluations : {0, 2000}) {
            take(exploration->run({.evaluations = evaluations}, {.newRound = true}));
            QVERIFY(exploration->results().size() >= (evaluations > 0 ? 15 : 5));
            for (const Variant &variant : exploration->results())
                QCOMPARE(filler(variant.individual->model), filler(chosen->individual->model));
        }
    }
};

QTEST_GUILESS_MAIN(ConstraintsTest)
#include "constraints.moc"
