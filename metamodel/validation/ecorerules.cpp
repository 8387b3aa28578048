#include "ecorerules.h"

#include "ecore/metamodeldata.h"

#include <QRegularExpression>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/strong_components.hpp>

#include <set>
#include <unordered_set>

namespace modelgrove {

namespace {

constexpr int UnspecifiedBound = -2;

bool matches(const QRegularExpression &pattern, std::string_view text)
{
    return pattern.match(toQString(text)).hasMatch();
}

bool isJavaName(std::string_view text)
{
    static const QRegularExpression pattern(R"(\A[\p{L}\p{Nl}\p{Sc}\p{Pc}][\p{L}\p{Nl}\p{Sc}\p{Pc}\p{Nd}\p{M}]*\z)");
    return matches(pattern, text);
}

bool isUri(std::string_view text)
{
    static const QRegularExpression pattern(R"(\A(?:[^\s<>"{}|\\^`%]|%[0-9A-Fa-f]{2})+\z)");
    return matches(pattern, text);
}

bool isPrefix(std::string_view text)
{
    static const QRegularExpression pattern(R"(\A(?:xml|(?![xX][mM][lL])[\p{L}_][\p{L}\p{Nd}\p{M}._-]*|)\z)");
    return matches(pattern, text);
}

bool isTypeName(std::string_view text)
{
    static const QRegularExpression pattern(R"(\A[\p{L}_$][\w$]*(?:\.[\p{L}_$][\w$]*)*(?:<.+>)?(?:\[\])*\z)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    return matches(pattern, text);
}

std::string_view instanceTypeOf(const Object &classifier)
{
    return classifier.text(classifier.isSet("instanceTypeName") ? "instanceTypeName" : "instanceClassName");
}

bool isMany(const Object &element)
{
    const std::int64_t upper = element.get("upperBound").toInteger();
    return upper > 1 || upper == Feature::Unbounded;
}

class EcoreRules
{
public:
    EcoreRules(const Model &model, LinkResolver &resolver, const ReportProblem &report)
        : m_model(model), m_resolver(resolver), m_report(report)
    {
    }

    void run()
    {
        using Rule = void (EcoreRules::*)();
        const std::pair<const Class *, Rule> rules[] = {{&ecoreClass("ENamedElement"), &EcoreRules::checkName},
                                                        {&ecoreClass("EAnnotation"), &EcoreRules::checkAnnotation},
                                                        {&ecoreClass("EPackage"), &EcoreRules::checkPackage},
                                                        {&ecoreClass("EClassifier"), &EcoreRules::checkClassifier},
                                                        {&ecoreClass("EClass"), &EcoreRules::checkClass},
                                                        {&ecoreClass("EEnum"), &EcoreRules::checkEnum},
                                                        {&ecoreClass("EOperation"), &EcoreRules::checkOperation},
                                                        {&ecoreClass("ETypedElement"), &EcoreRules::checkTypedElement},
                                                        {&ecoreClass("EAttribute"), &EcoreRules::checkAttribute},
                                                        {&ecoreClass("EReference"), &EcoreRules::checkReference},
                                                        {&ecoreClass("EGenericType"), &EcoreRules::checkGenericType}};
        for (const ObjectId id : m_model.allContents()) {
            m_object = Object(m_model, id);
            for (const auto &[type, rule] : rules) {
                if (m_object.type().isA(*type))
                    (this->*rule)();
            }
        }
        checkInheritanceCycles();
    }

private:
    void require(bool holds, const QString &problem, Severity severity = Severity::Error) const
    {
        if (!holds)
            m_report(m_object, severity, problem);
    }

    Object linked(const Object &from, std::string_view name) const
    {
        return from ? m_resolver.resolve(from.model(), from.get(name)) : Object();
    }

    /// The class and all above it, once each even in a cycle.
    std::vector<Object> lineageOf(const Object &eClass) const
    {
        std::vector<Object> all{eClass};
        std::unordered_set<Object> seen{eClass};
        for (std::size_t next = 0; next < all.size(); ++next) {
            for (const Object &super : superTypesOf(all[next], m_resolver)) {
                if (seen.insert(super).second)
                    all.push_back(super);
            }
        }
        return all;
    }

    std::vector<Object> allFeaturesOf(const Object &eClass) const
    {
        std::vector<Object> features;
        for (const Object &type : isEcore(eClass, "EClass") ? lineageOf(eClass) : std::vector<Object>())
            std::ranges::copy(type.objects("eStructuralFeatures"), std::back_inserter(features));
        return features;
    }

    /// `problem` takes the name that occurs twice.
    void requireDistinct(const std::vector<Object> &elements, const QString &problem) const
    {
        std::set<std::string_view> names;
        for (const Object &element : elements) {
            if (element.isSet("name") && !names.insert(element.text("name")).second)
                require(false, problem.arg(toQString(element.text("name"))));
        }
    }

    void checkName()
    {
        require(isJavaName(m_object.text("name")),
                Tr::tr("its name must be a word of letters, digits and underscores that starts with no digit"));
    }

    void checkAnnotation()
    {
        require(!m_object.isSet("source") || isUri(m_object.text("source")),
                Tr::tr("its source '%1' is not a URI").arg(toQString(m_object.text("source"))));
    }

    void checkPackage()
    {
        require(isUri(m_object.text("nsURI")),
                m_object.isSet("nsURI") ? Tr::tr("its nsURI is not a URI") : Tr::tr("it has no nsURI"));
        require(m_object.isSet("nsPrefix") && isPrefix(m_object.text("nsPrefix")),
                m_object.isSet("nsPrefix") ? Tr::tr("its nsPrefix cannot be a prefix in XML")
                                           : Tr::tr("it has no nsPrefix"));
        requireDistinct(m_object.objects("eClassifiers"), Tr::tr("it has two classifiers named '%1'"));
        requireDistinct(m_object.objects("eSubpackages"), Tr::tr("it has two subpackages named '%1'"));
        if (!m_object.container())
            m_nsUris.clear();
        require(!m_object.isSet("nsURI") || m_nsUris.insert(m_object.text("nsURI")).second,
                Tr::tr("another package has the same nsURI"));
    }

    void checkClassifier()
    {
        const std::string_view typeName = instanceTypeOf(m_object);
        if (typeName.empty())
            require(!isEcore(m_object, "EDataType") || isEcore(m_object, "EEnum"),
                    Tr::tr("it names no instance class, such as java.lang.String"));
        else
            require(isTypeName(typeName), Tr::tr("'%1' is not the name of a Java type").arg(toQString(typeName)));
        requireDistinct(m_object.objects("eTypeParameters"), Tr::tr("it has two type parameters named '%1'"));
    }

    void checkClass()
    {
        require(!m_object.get("interface").toBool() || m_object.get("abstract").toBool(),
                Tr::tr("an interface must also be abstract"));
        const std::vector<Object> features = allFeaturesOf(m_object);
        requireDistinct(features, Tr::tr("it has two features named '%1'"));
        require(std::ranges::count_if(features, [](const Object &feature) { return feature.get("iD").toBool(); }) <= 1,
                Tr::tr("it has more than one ID attribute"));
        if (const std::string_view typeName = instanceTypeOf(m_object);
            typeName == "java.util.Map$Entry" || typeName == "java.util.Map.Entry") {
            for (const std::string_view part : {"key", "value"}) {
                require(
                    std::ranges::any_of(features, [&](const Object &feature) { return feature.text("name") == part; }),
                    Tr::tr("a map entry needs a feature named '%1'").arg(toQString(part)));
            }
        }
        const std::vector<Object> supers = superTypesOf(m_object, m_resolver);
        require(std::unordered_set(supers.begin(), supers.end()).size() == supers.size(),
                Tr::tr("it lists a super type twice"));
    }

    void checkEnum() { requireDistinct(m_object.objects("eLiterals"), Tr::tr("it has two literals named '%1'")); }

    void checkOperation()
    {
        requireDistinct(m_object.objects("eParameters"), Tr::tr("it has two parameters named '%1'"));
        requireDistinct(m_object.objects("eTypeParameters"), Tr::tr("it has two type parameters named '%1'"));
        require(m_object.isSet("eType") || m_object.isSet("eGenericType") ||
                    m_object.get("upperBound").toInteger() == 1,
                Tr::tr("an operation without a result must have the upper bound 1"));
    }

    void checkTypedElement()
    {
        const std::int64_t lower = m_object.get("lowerBound").toInteger();
        const std::int64_t upper = m_object.get("upperBound").toInteger();
        require(lower >= 0, Tr::tr("its lower bound is negative"));
        require(upper > 0 || upper == Feature::Unbounded || upper == UnspecifiedBound,
                Tr::tr("its upper bound must be more than 0, or -1 for none"));
        require(upper < 0 || lower <= upper, Tr::tr("its lower bound is above its upper bound"));
        require(isEcore(m_object, "EOperation") || m_object.isSet("eType") || m_object.isSet("eGenericType"),
                Tr::tr("it has no type"));
    }

    void checkAttribute()
    {
        const Object type = rawTypeOf(m_object, m_resolver);
        require(!isEcore(type, "EClass"), Tr::tr("an attribute's type must be a data type, not a class"));
        if (!isEcore(type, "EDataType"))
            return;
        DataType form;
        form.instanceClassName = instanceTypeOf(type);
        applyInstanceClass(form);
        require(m_object.get("transient").toBool() || type.get("serializable").toBool() ||
                    form.form == DataType::Form::FeatureMapEntry,
                Tr::tr("its type cannot be saved, so it must be transient"));
        if (!m_object.isSet("defaultValueLiteral"))
            return;
        const std::string_view literal = m_object.text("defaultValueLiteral");
        const auto isLiteral = [&](const Object &one) {
            return one.text(one.isSet("literal") ? "literal" : "name") == literal;
        };
        form.xmlSchema = true;
        ValuePool scratch;
        const bool valid = isEcore(type, "EEnum") ? std::ranges::any_of(type.objects("eLiterals"), isLiteral)
                                                  : !form.parse(literal, scratch).is(Value::Kind::Unparsed);
        // Generated code may read the literals of a user's own type in its own way.
        const bool builtIn = Metamodel::builtIn().dataTypeAt(type) != nullptr;
        require(valid, Tr::tr("its default '%1' is not a value of its type").arg(toQString(literal)),
                builtIn ? Severity::Error : Severity::Warning);
    }

    void checkReference()
    {
        const Object type = rawTypeOf(m_object, m_resolver);
        const Object opposite = linked(m_object, "eOpposite");
        const bool containment = m_object.get("containment").toBool();
        require(!isEcore(type, "EDataType"), Tr::tr("a reference's type must be a class, not a data type"));
        require(!m_object.isSet("defaultValueLiteral"), Tr::tr("a reference cannot have a default value"));
        require(!isMany(m_object) || m_object.get("unique").toBool() || !(containment || opposite),
                Tr::tr("a containment, or a reference with an opposite, must be unique"));
        if (opposite)
            checkOpposite(opposite, type);
        if (!containment && !m_object.isSet("eKeys"))
            return;
        const std::vector<Object> features = allFeaturesOf(type);
        for (const Value key : m_object.values("eKeys")) {
            const Object attribute = m_resolver.resolve(m_model, key);
            require(!attribute || std::ranges::count(features, attribute) > 0,
                    Tr::tr("its key '%1' is not a feature of its type").arg(toQString(attribute.text("name"))));
        }
        for (const Object &feature : containment ? features : std::vector<Object>()) {
            const Object holder = feature.get("lowerBound").toInteger() > 0 ? linked(feature, "eOpposite") : Object();
            require(!holder.get("containment").toBool() || holder == m_object,
                    Tr::tr("it can never hold anything, because '%1' requires its objects to be contained elsewhere")
                        .arg(toQString(feature.text("name"))));
        }
    }

    void checkOpposite(const Object &opposite, const Object &type)
    {
        const bool oppositeContains = opposite.get("containment").toBool();
        require(opposite != m_object, Tr::tr("it cannot be its own opposite"));
        require(linked(opposite, "eOpposite") == m_object, Tr::tr("its opposite does not have it as its opposite"));
        require(!isEcore(type, "EClass") || std::ranges::count(lineageOf(type), opposite.container()) > 0,
                Tr::tr("its opposite is not a feature of its type"));
        require(!oppositeContains || !m_object.get("containment").toBool(),
                Tr::tr("it and its opposite cannot both be containments"));
        require(!oppositeContains || m_object.get("upperBound").toInteger() == 1,
                Tr::tr("the opposite of a containment must have the upper bound 1"));
        require(!m_object.get("transient").toBool() || opposite.get("transient").toBool() ||
                    !opposite.get("resolveProxies").toBool() || oppositeContains,
                Tr::tr("it is transient, so its opposite must be too, or must not resolve proxies"));
    }

    void checkGenericType()
    {
        const Object classifier = linked(m_object, "eClassifier");
        const Object parameter = linked(m_object, "eTypeParameter");
        const std::size_t given = m_object.values("eTypeArguments").size();
        const std::size_t taken = classifier.values("eTypeParameters").size();
        require(!classifier || !parameter, Tr::tr("it cannot name both a classifier and a type parameter"));
        require(!classifier || given == 0 || given == taken,
                Tr::tr("the number of its type arguments is %1, but '%2' takes %3")
                    .arg(QString::number(given), toQString(classifier.text("name")), QString::number(taken)));
        Object scope = m_object;
        while (parameter && scope && scope != parameter.container())
            scope = scope.container();
        require(bool(scope), Tr::tr("the type parameter '%1' is not in scope").arg(toQString(parameter.text("name"))));
        if (const Feature *role = m_model.containingFeature(m_object.id()); role && role->name == "eGenericSuperTypes")
            require(!parameter && !isEcore(classifier, "EDataType"), Tr::tr("a super type must be a class"));
    }

    void checkInheritanceCycles()
    {
        std::vector<Object> classes;
        std::unordered_map<Object, std::size_t> vertices;
        const auto vertexOf = [&](const Object &eClass) {
            const auto [entry, isNew] = vertices.try_emplace(eClass, classes.size());
            if (isNew)
                classes.push_back(eClass);
            return entry->second;
        };
        for (const ObjectId id : m_model.allContents()) {
            if (isEcore(Object(m_model, id), "EClass"))
                vertexOf(Object(m_model, id));
        }
        const std::size_t own = classes.size();
        std::vector<std::pair<std::size_t, std::size_t>> edges;
        for (std::size_t vertex = 0; vertex < classes.size(); ++vertex) {
            for (const Object &super : superTypesOf(Object(classes[vertex]), m_resolver))
                edges.emplace_back(vertex, vertexOf(super));
        }
        const boost::adjacency_list<> graph(edges.begin(), edges.end(), classes.size());
        std::vector<std::size_t> components(classes.size());
        boost::strong_components(graph, components.data());
        for (const auto &[from, to] : edges) {
            if (from < own && components[from] == components[to])
                m_report(classes[from], Severity::Error,
                         Tr::tr("it inherits from itself, through '%1'").arg(toQString(classes[to].text("name"))));
        }
    }

    const Model &m_model;
    LinkResolver &m_resolver;
    const ReportProblem &m_report;
    Object m_object;
    std::set<std::string_view> m_nsUris;
};

} // namespace

void checkEcoreRules(const Model &model, LinkResolver &resolver, const ReportProblem &report)
{
    const auto isPackage = [&](Value root) { return isEcore(Object(model, root.toObject()), "EPackage"); };
    if (std::ranges::any_of(model.roots(), isPackage))
        EcoreRules(model, resolver, report).run();
}

} // namespace modelgrove
