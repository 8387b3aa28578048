#include "support/owndsl.h"

#include <modelgrove/search/departures.h>

#include <QTest>

using namespace modelgrove;
using namespace modelgrove::testing;

namespace {

QStringList linesOf(const EditedModel &model, int most = 20)
{
    return departuresFrom(model.seed, model.variant, *model.models).lines(most);
}

} // namespace

class DeparturesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void putsObjectsBeforeLinksValuesAndOrder()
    {
        EditedModel manor;
        QCOMPARE(linesOf(manor), QStringList("The same as the seed"));
        manor.editor.move(manor.variant.root(), manor.feature(manor.variant.root(), "rooms"), 0, 5);
        manor.set(manor.named("Hall"), "mood", "dark");
        manor.link(manor.child("doors", 0), "to", manor.named("Kitchen"));
        // The new room takes the rat's place in the store.
        manor.editor.destroy(manor.named("Rat"));
        manor.addRoom("Crypt", manor.named("Cellar"));
        QCOMPARE(linesOf(manor), QStringList({"+ Room 'Crypt'", "+ Door (Cellar → Crypt)", "− Monster 'Rat' in Cellar",
                                              "~ Door (Porch → Hall): to Hall → Kitchen",
                                              "~ Room 'Hall': mood grand → dark", "~ Room 'Porch': position 1 → 6"}));
        QCOMPARE(linesOf(manor, 1), QStringList({"+ Room 'Crypt'", "and 5 more"}));

        const Departures some = departuresFrom(manor.seed, manor.variant, *manor.models, 4);
        QCOMPARE(some.counts, (std::array{2, 1, 3}));
        QCOMPARE(some.first.size(), 4);
        QCOMPARE(some.first.back().brief, "Door: to → Kitchen");
    }

    void anEdgeWithAThirdLinkIsToldByItsEnds()
    {
        EditedModel manor;
        manor.editor.destroy(manor.child("doors", 4));
        QCOMPARE(linesOf(manor), QStringList("− Door (Library → Attic, key Brass key)"));
    }

    void aMoveAndARenamingAreOneLineEach()
    {
        EditedModel manor;
        manor.link(manor.named("Hall"), "things", manor.named("Ghost"));
        manor.set(manor.named("Attic"), "name", "Lo\nft");
        QCOMPARE(linesOf(manor),
                 QStringList({"~ Monster 'Ghost': moved to Hall", "~ Room 'Attic': name 'Attic' → 'Lo ft'"}));
    }

    void soIsAChangeOfClass()
    {
        EditedModel manor;
        const Identity identity = manor.variant.identity(manor.named("Ghost"));
        manor.editor.destroy(manor.named("Ghost"));
        manor.link(manor.named("Library"), "things", manor.editor.createAs(manor.type("Key"), identity));
        QCOMPARE(linesOf(manor), QStringList("~ Monster 'Ghost': class Monster → Key"));
    }

    void numbersHaveJustEnoughDigits()
    {
        EditedModel fire(particleExample("fire"));
        const ObjectId main = Object::rootOf(fire.seed).object("main").id();
        fire.set(main, "duration", "2.3456789");
        QVERIFY2(linesOf(fire).at(0).endsWith("→ 2.35"), qPrintable(linesOf(fire).at(0)));
        fire.seed = fire.variant;
        fire.set(main, "duration", "2.3459");
        QVERIFY2(linesOf(fire).at(0).endsWith("duration 2.3457 → 2.3459"), qPrintable(linesOf(fire).at(0)));
    }
};

QTEST_GUILESS_MAIN(DeparturesTest)
#include "departures.moc"
