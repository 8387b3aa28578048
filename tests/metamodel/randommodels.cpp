#include "support/randommodels.h"
#include "support/fixtures.h"

#include <modelgrove/metamodel/comparison.h>
#include <modelgrove/metamodel/validation.h>

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace modelgrove;
using namespace modelgrove::testing;

namespace {

constexpr int Metamodels = 120;

QByteArray xmiOf(const Model &model)
{
    return toXmi({model, {}}, {});
}

/// A random metamodel, and a model of it that starts with a root alone.
struct World
{
    explicit World(int seed) : random(std::uint64_t(seed)), metamodel(randomMetamodel(random))
    {
        require(models.addMetamodels({{"/random.ecore", metamodel}}));
        model = take(models.read("<o:C0 xmlns:o='urn:random'/>", {})).model;
    }

    ChangeLog edit(int count)
    {
        ChangeLog log;
        Editor editor(model, &log);
        for (int step = 0; step < count; ++step)
            RandomEditor(editor, random).edit();
        return log;
    }

    Random random;
    QByteArray metamodel;
    ModelSet models;
    Model model;
};

/// Without generated code, EMF's validator wrongly reports a child in a long list that inherits its container feature
/// from a second super class.
bool isMisjudgedByEmf(const Model &model)
{
    return std::ranges::any_of(model.allContents(), [&](ObjectId id) {
        const Feature *list = model.containingFeature(id);
        return list && list->opposite && model.classOf(id).slotOf(*list->opposite) != list->opposite->position &&
               model.list(model.container(id), *list).size() > 4;
    });
}

} // namespace

class RandomModelsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void editsStayConsistentSurviveSavingAndUndo()
    {
        std::size_t objects = 0;
        for (int seed = 0; seed < Metamodels; ++seed) {
            World world(seed);
            const Model start = world.model;
            std::vector<std::pair<QByteArray, ChangeLog>> history;
            for (int round = 0; round < 30; ++round) {
                const QByteArray before = xmiOf(world.model);
                history.emplace_back(before, world.edit(8));
                QCOMPARE(inconsistencyIn(world.model), QString());
            }
            objects += world.model.objectCount();
            const QByteArray saved = xmiOf(world.model);
            Result<Resource> reread = world.models.read(saved, {});
            require(reread.diagnostics);
            QCOMPARE(xmiOf(reread->model), saved);
            QCOMPARE(inconsistencyIn(reread->model), QString());
            QVERIFY(
                differences(world.model, reread->model, Matching::byContent(world.model, reread->model), world.models)
                    .empty());

            Model replayed = start;
            for (const auto &[before, log] : history)
                replayed.apply(log);
            QCOMPARE(xmiOf(replayed), saved);
            for (const auto &[before, log] : std::views::reverse(history)) {
                world.model.revert(log);
                QCOMPARE(xmiOf(world.model), before);
            }
            QCOMPARE(inconsistencyIn(world.model), QString());
        }
        QVERIFY(objects > std::size_t(Metamodels) * 10);
    }

    void emfAgreesOnEveryFile()
    {
        const QTemporaryDir folder;
        QString jobs;
        for (int seed = 0; seed < Metamodels; ++seed) {
            World world(seed);
            world.edit(200);
            const QString stem = folder.filePath(QString::number(seed));
            const QString metamodel = writeText(stem + ".ecore", world.metamodel);
            require(validate(take(world.models.load(metamodel)).model, world.models));
            require(validate(world.model, world.models));
            const QString model = writeText(stem + ".xmi", xmiOf(world.model));
            jobs += QString("validate\t\t%1\nresave\t%1\t%2\t%2.emf\n").arg(metamodel, model);
            if (!isMisjudgedByEmf(world.model))
                jobs += QString("validate\t%1\t%2\n").arg(metamodel, model);
        }
        const Outcome verdicts = askEmf({"batch", writeText(folder.filePath("jobs.tsv"), jobs.toUtf8())});
        QCOMPARE(verdicts.out.split('\n').filter(QRegularExpression("\t(FAIL|ERROR)")), QStringList());
        for (int seed = 0; seed < Metamodels; ++seed) {
            const QString path = folder.filePath(QString("%1.xmi").arg(seed));
            QCOMPARE(QString(bytesOf(path)).split('\n'), QString(bytesOf(path + ".emf")).split('\n'));
        }
    }

    void takingEachDifferenceOverLeavesNone()
    {
        for (int seed = 0; seed < Metamodels; ++seed) {
            World world(seed);
            world.edit(150);
            Model ours = world.model;
            world.edit(12);
            const Model theirs = take(world.models.read(xmiOf(world.model), {})).model;
            std::vector<Difference> left;
            for (int step = 0; step < 400; ++step) {
                const Matching matching = Matching::byContent(ours, theirs);
                left = differences(ours, theirs, matching, world.models);
                if (left.empty())
                    break;
                ChangeLog log;
                try {
                    Editor editor(ours, &log);
                    takeOver(editor, left[world.random.below(left.size())], theirs, matching, world.models);
                } catch (const std::invalid_argument &) {
                    ours.revert(log);
                }
                QCOMPARE(inconsistencyIn(ours), QString());
            }
            QVERIFY2(left.empty(), qPrintable(QString("%1: %2").arg(seed).arg(
                                       left.empty() ? "" : describe(left.front(), ours, theirs))));
            QCOMPARE(xmiOf(ours), xmiOf(theirs));
        }
    }

    void aDifferenceIsFoundWheneverTheFileChanges()
    {
        for (int seed = 0; seed < Metamodels; ++seed) {
            World world(seed);
            world.edit(150);
            for (int round = 0; round < 15; ++round) {
                const Model before = world.model;
                world.edit(1 + round % 3);
                const Model after = take(world.models.read(xmiOf(world.model), {})).model;
                const auto found = differences(before, after, Matching::byContent(before, after), world.models);
                QVERIFY2(found.empty() == (xmiOf(before) == xmiOf(after)), xmiOf(before) + xmiOf(after));
                for (const Difference &difference : found)
                    QVERIFY(!describe(difference, before, after).isEmpty());
            }
        }
    }
};

QTEST_GUILESS_MAIN(RandomModelsTest)
#include "randommodels.moc"
