#include <modelgrove/metamodel/comparison.h>
#include <modelgrove/metamodel/editing.h>
#include <modelgrove/metamodel/paths.h>
#include <modelgrove/search/departures.h>

#include <cmath>

namespace modelgrove {

namespace {

constexpr qsizetype LongestText = 40;
constexpr int UsualDigits = 3;
constexpr int MostDigits = 17;

using Kind = Difference::Kind;

QString shortened(const QString &text)
{
    const QString line = plainLine(text.left(4 * LongestText)).simplified();
    return line.size() > LongestText ? line.left(LongestText - 1) + u'…' : line;
}

/// With no more digits than it takes to tell it from `other`.
QString realText(double number, double other)
{
    int digits =
        std::abs(number) < 1e9 ? std::max(UsualDigits, int(QString::number(qint64(number)).size())) : UsualDigits;
    while (digits < MostDigits && number != other &&
           QString::number(number, 'g', digits) == QString::number(other, 'g', digits))
        ++digits;
    return QString::number(number, 'g', digits);
}

class Wording
{
public:
    Wording(const Model &seed, const Model &variant, LinkResolver &links)
        : m_seed(seed),
          m_variant(variant),
          m_links(links),
          m_inVariant(counterpartsIn(variant, seed)),
          m_inSeed(counterpartsIn(seed, variant))
    {
    }

    Departures find(int most) const
    {
        std::vector<Difference> all = differences(m_seed, m_variant, matchingByIdentity(m_seed, m_variant), m_links);
        std::erase_if(all, [&](const Difference &difference) { return followsFromAnother(difference); });
        std::ranges::stable_sort(all, {}, rankOf);

        Departures found;
        for (const Difference &difference : all) {
            ++found.counts[std::size_t(kindOf(difference))];
            if (std::cmp_less(found.first.size(), most))
                found.first.push_back(inWords(difference));
        }
        return found;
    }

private:
    ObjectId inVariant(ObjectId id) const { return id == ObjectId::None ? id : m_inVariant[indexOf(id)]; }
    ObjectId inSeed(ObjectId id) const { return id == ObjectId::None ? id : m_inSeed[indexOf(id)]; }

    /// Links go when their target does. An object that has changed its class looks removed and added, its children
    /// moved, and the links to it changed.
    bool followsFromAnother(const Difference &difference) const
    {
        const ObjectId oldTarget = difference.oldValue.toObject();
        const ObjectId newTarget = difference.newValue.toObject();
        const auto isRetyped = [&](ObjectId before, ObjectId after) {
            return before != ObjectId::None && after != ObjectId::None &&
                   &m_seed.classOf(before) != &m_variant.classOf(after);
        };
        switch (difference.kind) {
        case Kind::Removed:
            return inVariant(difference.before) != ObjectId::None;
        case Kind::Moved: {
            const ObjectId container = m_seed.container(difference.before);
            return inVariant(container) == m_variant.container(difference.after) &&
                   isRetyped(container, inVariant(container));
        }
        case Kind::Changed:
            return oldTarget != ObjectId::None && inVariant(oldTarget) == newTarget;
        case Kind::ValueRemoved:
            return oldTarget != ObjectId::None &&
                   (inVariant(oldTarget) == ObjectId::None || isRetyped(oldTarget, inVariant(oldTarget)));
        case Kind::ValueAdded:
            return isRetyped(inSeed(newTarget), newTarget);
        default:
            return difference.kind == Kind::AsideChanged;
        }
    }

    static int rankOf(const Difference &difference)
    {
        if (difference.kind == Kind::ValueMoved || (difference.kind == Kind::Moved && difference.oldIndex >= 0))
            return 3;
        return !difference.feature ? 0 : difference.feature->isReference() ? 1 : 2;
    }

    Departure::Kind kindOf(const Difference &difference) const
    {
        if (difference.kind == Kind::Added && inSeed(difference.after) == ObjectId::None)
            return Departure::Kind::Added;
        return difference.kind == Kind::Removed ? Departure::Kind::Removed : Departure::Kind::Changed;
    }

    /// The name of the nearest container that has one, unless that is the root, which holds everything.
    static QString homeOf(const Object &object)
    {
        for (Object above = object.container(); above.container(); above = above.container()) {
            if (const QString name = nameOf(above); !name.isEmpty())
                return shortened(name);
        }
        return {};
    }

    /// Its name, else its class.
    static QString briefTitleOf(const Object &object)
    {
        const QString name = shortened(nameOf(object));
        return name.isEmpty() ? toQString(object.type().name) : name;
    }

    /// Its class, and its place in a list that has others.
    static QString numberedTitleOf(const Object &object)
    {
        QString type = toQString(object.type().name);
        const Feature *feature = object.model().containingFeature(object.id());
        if (!feature || feature->storage != Feature::Storage::List)
            return type;
        int number = 0;
        int count = 0;
        for (const Value value : object.model().list(object.container().id(), *feature)) {
            count += value.isObject() && &object.model().classOf(value.toObject()) == &object.type() ? 1 : 0;
            number = value.toObject() == object.id() ? count : number;
        }
        return count > 1 ? Tr::tr("%1 %2").arg(type).arg(number) : type;
    }

    /// With `byValues`, a nameless object is told by its values, and not by its place.
    QString titleOf(const Object &object, bool byValues) const
    {
        const QString type = toQString(object.type().name);
        if (const QString name = nameOf(object); !name.isEmpty())
            return Tr::tr("%1 '%2'").arg(type, shortened(name));
        const QString label = shortened(byValues ? labelOf(object, m_links) : endsOf(object, m_links));
        return label.isEmpty() ? numberedTitleOf(object) : Tr::tr("%1 (%2)").arg(type, label);
    }

    static QString withHome(const QString &title, const Object &object)
    {
        const QString home = homeOf(object);
        return home.isEmpty() ? title : Tr::tr("%1 in %2").arg(title, home);
    }

    QString valueText(const Model &model, const Feature &feature, Value value, Value other) const
    {
        if (value.is(Value::Kind::Entry))
            return valueText(model, value.entryFeature(), value.entryValue(), other);
        if (value.is(Value::Kind::Unset) && !feature.unsettable)
            value = feature.defaultValue;
        if (value.is(Value::Kind::Unset) || value.isNull())
            return Tr::tr("none");
        if (value.isObject() || value.isProxy()) {
            const Object target = m_links.resolve(model, value);
            if (!target)
                return shortened(toQString(value.proxyUri()));
            return nameOf(target).isEmpty() ? titleOf(target, true) : briefTitleOf(target);
        }
        if (value.is(Value::Kind::Real) && std::isfinite(value.toReal()))
            return realText(value.toReal(), other.toReal());
        if (value.is(Value::Kind::Literal))
            return toQString(feature.dataType->literals[std::size_t(value.toInteger())].name);
        const QString literal = shortened(toQString(feature.dataType->format(value)));
        return value.is(Value::Kind::Text) ? '\'' + literal + '\'' : literal;
    }

    /// What has happened to an object that both models have: at length, and briefly.
    std::pair<QString, QString> changeText(const Difference &difference) const
    {
        const auto both = [](const QString &text) { return std::pair(text, text); };
        const Object now(m_variant, difference.after);
        if (difference.kind == Kind::Added) {
            const QString type = toQString(now.type().name);
            return {Tr::tr("class %1 → %2").arg(toQString(m_seed.classOf(inSeed(now.id())).name), type),
                    Tr::tr("now %1").arg(type)};
        }
        if (difference.kind == Kind::Moved && difference.oldIndex >= 0)
            return both(Tr::tr("position %1 → %2").arg(difference.oldIndex + 1).arg(difference.newIndex + 1));
        if (difference.kind == Kind::Moved)
            return both(now.container() ? Tr::tr("moved to %1").arg(briefTitleOf(now.container())) : Tr::tr("moved"));

        const Feature &feature = *difference.feature;
        const QString name = toQString(feature.name);
        const QString before = valueText(m_seed, feature, difference.oldValue, difference.newValue);
        const QString after = valueText(m_variant, feature, difference.newValue, difference.oldValue);
        if (difference.kind == Kind::ValueAdded)
            return both(name + " + " + after);
        if (difference.kind == Kind::ValueRemoved)
            return both(name + " − " + before);
        if (difference.kind == Kind::ValueMoved)
            return both(Tr::tr("%1 reordered").arg(name));
        return {name + ' ' + before + " → " + after, name + " → " + after};
    }

    Departure inWords(const Difference &difference) const
    {
        Departure departure{kindOf(difference), inSeed(difference.after), difference.after};
        if (departure.kind == Departure::Kind::Removed)
            departure.inSeed = difference.before;
        // What has changed goes by the name that the user knows it by.
        const Object object = departure.kind == Departure::Kind::Added ? Object(m_variant, departure.inVariant)
                                                                       : Object(m_seed, departure.inSeed);
        if (departure.kind == Departure::Kind::Changed) {
            const auto [text, brief] = changeText(difference);
            const QString title = titleOf(object, false);
            departure.text = Tr::tr("%1: %2").arg(nameOf(object).isEmpty() ? withHome(title, object) : title, text);
            departure.brief = object.container() ? Tr::tr("%1: %2").arg(briefTitleOf(object), brief) : brief;
        } else {
            const QString ends = shortened(endsOf(object, m_links));
            departure.text = withHome(titleOf(object, true), object);
            departure.brief = !ends.isEmpty()            ? ends
                              : nameOf(object).isEmpty() ? departure.text
                                                         : withHome(briefTitleOf(object), object);
        }
        return departure;
    }

    const Model &m_seed;
    const Model &m_variant;
    LinkResolver &m_links;
    std::vector<ObjectId> m_inVariant;
    std::vector<ObjectId> m_inSeed;
};

} // namespace

QString Departure::signOf(Kind kind)
{
    return kind == Kind::Added ? "+" : kind == Kind::Removed ? "−" : "~";
}

QStringList Departures::lines(int most) const
{
    if (total() == 0)
        return {Tr::tr("The same as the seed")};
    QStringList found;
    for (const Departure &departure : first | std::views::take(most))
        found << Departure::signOf(departure.kind) + ' ' + departure.text;
    if (const qsizetype rest = total() - found.size(); rest > 0)
        found << Tr::tr("and %L1 more").arg(rest);
    return found;
}

Departures departuresFrom(const Model &seed, const Model &variant, LinkResolver &links, int most)
{
    return Wording(seed, variant, links).find(most);
}

std::vector<ObjectId> counterpartsIn(const Model &to, const Model &from)
{
    const auto isInPlace = [&](ObjectId id) {
        return to.exists(id) && from.exists(id) && to.identity(id) == from.identity(id);
    };
    // Most objects have the same index in both, so only the others are looked up.
    std::unordered_map<Identity, ObjectId> displaced;
    for (std::uint32_t index = 0; index < to.objectLimit(); ++index) {
        if (const auto id = ObjectId(index); to.exists(id) && !isInPlace(id))
            displaced.emplace(to.identity(id), id);
    }
    std::vector<ObjectId> counterparts(from.objectLimit(), ObjectId::None);
    for (std::uint32_t index = 0; index < counterparts.size(); ++index) {
        const auto id = ObjectId(index);
        if (isInPlace(id))
            counterparts[index] = id;
        else if (auto found = from.exists(id) ? displaced.extract(from.identity(id)) : decltype(displaced)::node_type())
            counterparts[index] = found.mapped();
    }
    return counterparts;
}

Matching matchingByIdentity(const Model &before, const Model &after)
{
    Matching matching(before, after);
    const std::vector<ObjectId> counterparts = counterpartsIn(after, before);
    for (std::uint32_t index = 0; index < counterparts.size(); ++index) {
        const ObjectId other = counterparts[index];
        if (other != ObjectId::None && &before.classOf(ObjectId(index)) == &after.classOf(other))
            matching.pair(ObjectId(index), other);
    }
    return matching;
}

} // namespace modelgrove
