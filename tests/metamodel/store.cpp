#include "support/fixtures.h"

#include <modelgrove/metamodel/validation.h>

#include <QTemporaryDir>
#include <QTest>

using namespace modelgrove;
using namespace modelgrove::testing;

namespace {

QByteArray xmiOf(const Model &model)
{
    return toXmi({model, {}}, {});
}

/// One edit of any kind, which the editor may refuse.
void editAtRandom(Editor &editor, const Package &package, Random &random)
{
    const Model &model = editor.model();
    const std::vector<ObjectId> all = model.allContents();
    const ObjectId id = all[random.below(all.size())];
    const Feature &feature = *model.classOf(id).features[random.below(model.classOf(id).features.size())];
    const std::size_t length = model.list(id, feature).size();
    const std::uint64_t choice = random.below(20);
    if (feature.isId)
        return;
    if (choice == 0 && id != model.root())
        return editor.destroy(id);
    if (choice == 1 && length > 0)
        return editor.move(id, feature, random.below(length), random.below(length));
    // Taking a child out of its container would leave it in no file.
    const bool holdsObjects = feature.containment || feature.storage == Feature::Storage::Container;
    if (choice < 5 && !holdsObjects)
        return length > 0 && choice > 2 ? editor.remove(id, feature, random.below(length)) : editor.unset(id, feature);
    if (feature.containment && !feature.many && model.isSet(id, feature))
        return;

    Value value = Value::object(all[random.below(all.size())]);
    if (feature.dataType) {
        const char *literals[] = {"7", "true", "park", "0", "a <b> & \"c\"\n"};
        value = feature.dataType->parse(literals[random.below(std::size(literals))], model.pool());
        if (value.is(Value::Kind::Unparsed))
            return;
    } else if (feature.containment && choice < 16) {
        value = Value::object(editor.create(feature.target->name == "Place" && choice < 10 ? *package.findClass("Shop")
                                                                                           : *feature.target));
    }
    feature.many ? editor.insert(id, feature, random.below(length + 1), value) : editor.set(id, feature, value);
}

/// Empty if containers, opposites and the index of usages agree with the references.
QString inconsistencyIn(Model &model)
{
    std::map<ObjectId, std::size_t> incoming;
    const std::vector<ObjectId> all = model.allContents();
    for (const ObjectId id : all) {
        for (const Feature *feature : model.classOf(id).features) {
            for (const Value value : feature->isReference() ? model.values(id, *feature) : std::vector<Value>()) {
                const ObjectId target = value.toObject();
                if (!model.exists(target) ||
                    (feature->containment &&
                     (model.container(target) != id || model.containingFeature(target) != feature)) ||
                    (feature->opposite &&
                     std::ranges::count(model.values(target, *feature->opposite), Value::object(id)) != 1))
                    return toQString(feature->qualifiedName());
                incoming[target] += feature->containment || feature->storage == Feature::Storage::Container ? 0 : 1;
            }
        }
    }
    const bool usagesAgree =
        std::ranges::all_of(all, [&](ObjectId id) { return model.usages(id).size() == incoming[id]; });
    return all.size() != model.objectCount() ? "objects outside the tree" : usagesAgree ? QString() : "usages";
}

} // namespace

class StoreTest : public QObject
{
    Q_OBJECT

    ModelSet m_models;
    Model m_town;

    const Class &type(const char *name) const { return *m_town.classOf(m_town.root()).package->findClass(name); }
    Object person(int index) const { return Object::rootOf(m_town).objects("people").at(index); }

private Q_SLOTS:
    void init() { m_town = take(m_models.load(sourcePath("tests/data/town.xmi"))).model; }

    void inheritsFromSeveralClasses()
    {
        const Object shop = Object::rootOf(m_town).objects("parts").front();
        QCOMPARE(shop.type().features.front()->name, "rate");
        QCOMPARE(shop.text("name"), "Bakery");
        QCOMPARE(shop.get("rate").toInteger(), 35);
        QVERIFY(shop.type().isA(type("Named")) && !type("Place").isA(type("Taxed")));
        QVERIFY(shop.object("whole") == Object::rootOf(m_town));
    }

    void tellsUnsetFromDefault()
    {
        Editor editor(m_town);
        editor.set(person(0).id(), *person(0).feature("age"), Value::integer(0));
        editor.set(person(0).id(), *person(0).feature("height"), Value::real(0));
        editor.clear(person(0).id(), *person(0).feature("tags"));
        QVERIFY(!person(0).isSet("age") && person(0).isSet("height") && person(0).isSet("tags"));
        QVERIFY(xmiOf(m_town).contains(R"(<people name="Ada" height="0.0" tags="" work="b1">)"));
        QCOMPARE(Object(m_town, editor.create(type("Shop"))).get("rate").toInteger(), 20);
    }

    void refusesImpossibleEditsWithoutChangingAnything()
    {
        ChangeLog log;
        Editor editor(m_town, &log);
        const ObjectId shop = Object::rootOf(m_town).objects("parts").front().id();
        const Feature &parts = *type("Place").feature("parts");
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, editor.add(shop, parts, Value::object(m_town.root())));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, editor.add(shop, parts, Value::object(person(0).id())));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, editor.remove(shop, parts, 0));
        QVERIFY(log.isEmpty());
    }

    void replacesARunAsOneChange()
    {
        ChangeLog log;
        const std::vector<Value> before = person(0).values("scores");
        const std::vector<Value> run{Value::integer(1), Value::integer(2)};
        Editor(m_town, &log).replace(person(0).id(), *person(0).feature("scores"), 0, run);
        QCOMPARE(log.changes().size(), 1U);
        QVERIFY(person(0).values("scores") == run);
        m_town.revert(log);
        QVERIFY(person(0).values("scores") == before);
    }

    void keepsLongListsInOrder()
    {
        const Feature &scores = *person(1).feature("scores");
        Model early;
        for (int i = 0; i < 5000; ++i) {
            Editor(m_town).add(person(1).id(), scores, Value::integer(i));
            if (i == 299)
                early = m_town;
        }
        for (int i = 0; i < 5000; ++i)
            QCOMPARE(m_town.list(person(1).id(), scores)[i].toInteger(), i);
        QCOMPARE(early.list(person(1).id(), scores).size(), 300U);
    }

    void randomEditsStayConsistentAndUndo()
    {
        const QByteArray original = xmiOf(m_town);
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Random random(seed);
            Model model = m_town;
            ChangeLog log;
            Editor editor(model, &log);
            for (int step = 0; step < 250; ++step) {
                const std::size_t logged = log.changes().size();
                try {
                    editAtRandom(editor, *type("Place").package, random);
                } catch (const std::invalid_argument &) {
                    QCOMPARE(log.changes().size(), logged);
                }
                QCOMPARE(inconsistencyIn(model), QString());
            }
            const QByteArray edited = xmiOf(model);
            QVERIFY(edited != original);
            QCOMPARE(xmiOf(m_town), original);
            QCOMPARE(xmiOf(take(m_models.read(edited, {})).model), edited);

            Model replayed = m_town;
            replayed.apply(log);
            QCOMPARE(xmiOf(replayed), edited);
            model.revert(log);
            QCOMPARE(xmiOf(model), original);
            QCOMPARE(inconsistencyIn(model), QString());
        }
    }

    void validatesAsEmfDoes_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("finding");
        const auto row = [](const char *name, const char *from, const char *to, const char *finding) {
            QTest::newRow(name) << QByteArray(from) << QByteArray(to) << finding;
        };
        row("valid", "35", "99", "");
        row("facet", "35", "100", "3: error: Shop 'Bakery': in 'rate', 100 must be less than 100");
        row("required", "  <people name=\"Bo\"", "  <parts xsi:type=\"town:Shop\"/><people",
            "8: error: Shop: the required feature 'licence' is not set");
        row("id", "  <people name=\"Bo\"", "  <parts xsi:type=\"town:Shop\" licence=\"b1\"/><people",
            "8: error: Shop 'b1': its ID 'b1' is also that of Shop 'Bakery'");
        row("link", "likes=\"//@people.0\"/>", "><likes xsi:type=\"town:Person\" href=\"gone.xmi#/\"/></people>",
            "8: error: Person 'Bo': 'likes' refers to 'gone.xmi#/', which cannot be found");
    }

    void validatesAsEmfDoes()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, finding);
        const QTemporaryDir folder;
        const QString path =
            writeText(folder.filePath("t.xmi"), bytesOf(sourcePath("tests/data/town.xmi")).replace(from, to));
        const Diagnostics found = validate(take(m_models.load(path)).model, m_models);
        QCOMPARE(found.size(), finding.isEmpty() ? 0U : 1U);
        if (!found.empty())
            QCOMPARE(found.front().toString(), path + ':' + finding);
        QCOMPARE(askEmf({"validate", "-m", sourcePath("tests/data/town.ecore"), path}).status, int(found.size()));
    }
    void acceptsOppositesAcrossFilesAndBuiltInGenerics()
    {
        const QTemporaryDir folder;
        const auto half = [&](const QString &own, const QString &other) {
            return writeText(
                folder.filePath(own + ".ecore"),
                QString("<e:EPackage xmlns:e='http://www.eclipse.org/emf/2002/Ecore' name='%1' nsURI='urn:%1' "
                        "nsPrefix='%1'><eClassifiers xsi:type='e:EClass' name='C'>"
                        "<eStructuralFeatures xsi:type='e:EReference' name='r' eType='e:EClass %2.ecore#//C' "
                        "eOpposite='%2.ecore#//C/r'/>"
                        "<eStructuralFeatures xsi:type='e:EAttribute' name='c'><eGenericType eClassifier='e:EDataType "
                        "http://www.eclipse.org/emf/2002/Ecore#//EJavaClass'>"
                        "<eTypeArguments/></eGenericType></eStructuralFeatures></eClassifiers></e:EPackage>")
                    .arg(own, other)
                    .toUtf8());
        };
        half("b", "a");
        QVERIFY(validate(take(m_models.load(half("a", "b"))).model, m_models).empty());
    }

    void judgesMetamodelsAsEmfDoes()
    {
        static constexpr const char *Faults[][3] = {
            {"name='Shop'", "name='2 Shops'", "its name must be a word"},
            {"nsPrefix='town'", "", "it has no nsPrefix"},
            {"name='Named' abstract='true'", "name='Named' interface='true'", "an interface must also be abstract"},
            {"name='Named'", "name='Named' eSuperTypes='#//Person'", "it inherits from itself"},
            {"name='age'", "name='name'", "two features named 'name'"},
            {"name='age'", "name='age' upperBound='0'", "its upper bound must be more than 0"},
            {"name='age'", "name='age' lowerBound='2'", "its lower bound is above"},
            {"name='age'", "name='age' defaultValueLiteral='old'", "its default 'old' is not a value"},
            {"name='whole'", "name='whole' containment='true'", "cannot both be containments"},
            {"name='whole'", "name='whole' upperBound='-1'", "must have the upper bound 1"},
            {"eOpposite='#//Person/mentor'", "", "does not have it as its opposite"},
            {"instanceClassName='int'", "", "it names no instance class"}};
        const QTemporaryDir folder;
        const QByteArray sound = bytesOf(sourcePath("tests/data/town.ecore")).replace('"', '\'');
        QStringList paths{writeText(folder.filePath("sound.ecore"), sound)};
        require(validate(take(m_models.load(paths.front())).model, m_models));
        for (const auto &[from, to, finding] : Faults) {
            paths << writeText(folder.filePath(QString("%1.ecore").arg(paths.size())),
                               QByteArray(sound).replace(from, to));
            const Diagnostics found = validate(take(m_models.load(paths.back())).model, m_models);
            QVERIFY2(std::ranges::any_of(
                         found, [text = finding](const Diagnostic &one) { return one.message.contains(text); }),
                     finding);
        }
        QCOMPARE(askEmf(QStringList("validate") + paths).out.split('\n').filter("\tOK"),
                 QStringList(paths.front() + "\tOK"));
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "store.moc"
