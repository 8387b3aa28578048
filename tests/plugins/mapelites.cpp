#include "support/fixtures.h"

#include <QTest>

using namespace modelgrove;
using namespace modelgrove::testing;

namespace {

/// Counts genes that are switched on in the model, or those that are off.
int differences(const Exploration &exploration, const Model &model, const Model &other, bool active = true)
{
    const GeneTable table = exploration.genesOf(model);
    return int(std::ranges::count_if(table.genes(), [&](const Gene &gene) {
        return table.isActive(model, gene) == active && gene.read(model) != gene.read(other);
    }));
}

int medianDifferences(const Exploration &exploration)
{
    std::vector<int> counts;
    for (const Variant &variant : exploration.results())
        counts.push_back(differences(exploration, variant.individual->model, exploration.seed()->model));
    std::ranges::sort(counts);
    return counts[counts.size() / 2];
}

Exploration::Pointer grown(const Settings &settings = {}, std::uint64_t evaluations = 10'000)
{
    auto exploration = explore(particleExample("default"), settings);
    take(exploration->run({.evaluations = evaluations}));
    return exploration;
}

void edit(Exploration &exploration, const std::function<void(Settings &)> &change)
{
    Settings settings = exploration.settings();
    change(settings);
    require(exploration.change(settings));
}

} // namespace

class MapElitesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    /// The town has 12 genes. The paper's example: 1.5 against 2.0 in 1..3 scores 0.75.
    void scoresAsThePaperAndRescores()
    {
        const QString path = sourcePath("tests/data/town.xmi");
        const auto exploration = explore(path, withPreset("paper"));
        const auto favourite = [&](const char *from, const char *to) {
            return take(
                exploration->import(take(exploration->models()->read(bytesOf(path).replace(from, to), path)).model));
        };
        QCOMPARE(exploration->results().at(0).fitness, 1);
        edit(*exploration, [&](Settings &settings) { settings.choices.favourites = {favourite("1.5", "2.0")}; });
        QCOMPARE(exploration->results().at(0).fitness, 11.75 / 12);
        edit(*exploration, [&](Settings &settings) {
            settings.choices.favourites.push_back(favourite("open=\"true\"", "kind=\"square\""));
        });
        QCOMPARE(exploration->results().at(0).fitness, (11.75 + 10) / 24);
    }

    void thePaperChangesOneGeneAtATime()
    {
        const auto exploration = explore(particleExample("default"), withPreset("paper"));
        std::map<std::uint64_t, IndividualPointer> known{{1, exploration->seed()}};
        for (int step = 0; step < 60; ++step) {
            take(exploration->run({.newResults = 1}));
            const IndividualPointer child = std::ranges::max(exploration->results(), {}, [](const Variant &v) {
                                                return v.individual->serial;
                                            }).individual;
            const Model &parent = known.at(child->parent)->model;
            QCOMPARE(differences(*exploration, child->model, parent) +
                         differences(*exploration, child->model, parent, false),
                     1);
            known[child->serial] = child;
        }
    }

    void scoresFromChangesEqualScoresAfresh()
    {
        for (const char *preset : {"default", "paper"}) {
            const auto exploration = grown(withPreset(preset), 5000);
            const std::vector<Variant> before = exploration->results();
            edit(*exploration, [](Settings &settings) { settings.parameters["batch"] = 7; });
            const std::vector<Variant> after = exploration->results();
            QCOMPARE(after.size(), before.size());
            for (std::size_t i = 0; i < after.size(); ++i)
                QVERIFY(after[i].individual == before[i].individual && after[i].fitness == before[i].fitness);
        }
    }

    void theDefaultDoesNotCollapseAsThePaperDoes()
    {
        QVERIFY(medianDifferences(*grown(withPreset("paper"), 60'000)) <= 3);
        QVERIFY(medianDifferences(*grown({}, 60'000)) >= 8);
    }

    void varietyGovernsHowFarVariantsStray()
    {
        const int timid = medianDifferences(*grown({.parameters = {{"variety", 0.05}}}));
        const int bold = medianDifferences(*grown({.parameters = {{"variety", 1}}}));
        QVERIFY2(bold >= timid + 5, qPrintable(QString("%1 against %2").arg(bold).arg(timid)));
    }

    void spendsNothingOnGenesThatAreOff()
    {
        const auto exploration = explore(particleExample("default"));
        const Model &seed = exploration->seed()->model;
        const GeneTable table = exploration->genesOf(seed);
        edit(*exploration, [&](Settings &settings) {
            for (const Gene &gene : table.genes()) {
                if (gene.isSwitch)
                    settings.limits[gene.key()] = {gene.read(seed), gene.read(seed)};
            }
        });
        take(exploration->run({.evaluations = 3000}));
        QVERIFY(medianDifferences(*exploration) >= 5);
        for (const Variant &variant : exploration->results())
            QCOMPARE(differences(*exploration, variant.individual->model, seed, false), 0);
    }

    void returningToAxesLosesNothing()
    {
        for (const char *preset : {"default", "paper"}) {
            const auto exploration = grown(withPreset(preset), 4000);
            const std::vector<Variant> before = exploration->results();
            edit(*exploration, [](Settings &settings) { settings.axes = QStringList{"size", "speed"}; });
            take(exploration->run({.evaluations = 1000}));
            edit(*exploration, [](Settings &settings) { settings.axes = QStringList{"hue", "shape"}; });
            const std::vector<Variant> after = exploration->results();
            for (const Variant &old : before) {
                const auto now = std::ranges::find(after, old.cell, &Variant::cell);
                QVERIFY(now != after.end() && now->fitness >= old.fitness);
            }
        }
    }

    void favouritesStayAndTheRestMakeWay()
    {
        const auto exploration = grown();
        const std::vector<Variant> before = exploration->results();
        edit(*exploration, [&](Settings &settings) {
            settings.choices = {{before[4].individual, before[20].individual}, {before[0].individual}};
        });
        QCOMPARE(exploration->results().back().individual, before[0].individual);
        QCOMPARE(exploration->results().back().fitness, 0);
        take(exploration->run({.evaluations = 5000}, {.newRound = true}));
        const std::vector<Variant> after = exploration->results();
        const auto stays = [&](const Variant &old) {
            return std::ranges::count(after, old.individual, &Variant::individual) > 0;
        };
        QVERIFY(stays(before[4]) && stays(before[20]) && !stays(before[0]));
        QVERIFY(std::ranges::count_if(before, stays) <= 4);
    }

    void growsTowardsAFavouriteOfAnotherShape()
    {
        const auto exploration = explore(particleExample("default"));
        const IndividualPointer fire =
            take(exploration->import(take(exploration->models()->load(particleExample("fire"))).model));
        edit(*exploration, [&](Settings &settings) { settings.choices.favourites = {fire}; });
        take(exploration->run({.evaluations = 3000}));
        QCOMPARE(std::ranges::count(exploration->results(), fire->shape,
                                    [](const Variant &v) { return v.individual->shape; }),
                 25);
    }
};

QTEST_GUILESS_MAIN(MapElitesTest)
#include "mapelites.moc"
