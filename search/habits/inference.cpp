#include "habits.h"

#include <modelgrove/metamodel/edgeends.h>
#include <modelgrove/metamodel/editing.h>
#include <modelgrove/metamodel/paths.h>

namespace modelgrove {

namespace {

using Kind = Rule::Kind;
using Role = Slot::Role;

// How often the seed must show a thing before it is more than chance.
constexpr std::size_t FewestPairs = 2;
constexpr std::size_t FewestPairsForChoice = 3;
constexpr std::size_t FewestListsOfOneLength = 3;
constexpr std::size_t FewestListsOfOneValue = 8;
constexpr std::size_t FewestFlags = 4;
/// A class with more single links than this is no mere connection.
constexpr std::size_t MostEnds = 3;

QString idOf(const Class &type, const Feature &feature)
{
    return ClassFeature{&type, &feature}.id();
}

/// `FinalState`, `isInitial`, `primary`.
bool soundsLikeStartOrEnd(std::string_view name)
{
    static const QStringList Words{"initial", "start", "entry", "main", "primary",
                                   "default", "final", "end",   "exit", "terminal"};
    return std::ranges::any_of(humanised(name).toLower().split(' '),
                               [](const QString &word) { return Words.contains(word); });
}

bool areAlike(const Class &a, const Class &b)
{
    return a.isA(b) || b.isA(a);
}

const Class &firstClassOf(const Rule &pairs)
{
    return !pairs.from ? *pairs.type : pairs.from->containment ? *pairs.from->owner : *pairs.from->target;
}

/// `State.next`, or `Transition.source-target`.
QString idOf(const Rule &pairs)
{
    return pairs.from ? idOf(pairs.from->containment ? *pairs.from->owner : *pairs.type, *pairs.from) + '-' +
                            toQString(pairs.to->name)
                      : idOf(*pairs.type, *pairs.to);
}

QString wordsFor(const Rule &pairs)
{
    return pairs.from ? Tr::tr("%1 (%2 → %3)")
                            .arg(toQString(pairs.type->name),
                                 toQString(pairs.from->containment ? pairs.from->owner->name : pairs.from->name),
                                 toQString(pairs.to->name))
                      : idOf(pairs);
}

Rule habitOf(Rule pairs, Kind kind, const char *word, const QString &text)
{
    pairs.kind = kind;
    pairs.id = word + (':' + idOf(pairs));
    pairs.text = text;
    return pairs;
}

Rule noLoop(const Rule &pairs)
{
    return habitOf(pairs, Kind::NoLoop, "no-loop", Tr::tr("%1 never joins an object to itself").arg(wordsFor(pairs)));
}

/// The ways in which the objects of a class pair others: by each link, and by two single links as a connection does.
std::vector<Rule> pairingsOf(const ClassPlan &plan)
{
    std::vector<Rule> pairings;
    std::vector<const Feature *> ends;
    for (const Slot &slot : plan.slots) {
        if (slot.role != Role::Link || !slot.leads)
            continue;
        if (slot.feature->owner == plan.type)
            pairings.push_back({.type = plan.type, .to = slot.feature});
        if (!slot.feature->many)
            ends.push_back(slot.feature);
    }
    // A state often contains the transitions that leave it.
    const auto leadsBeside = [&](const ClassPlan::Home &home, const Feature *end) {
        const Feature &holder = *home.slot->feature;
        return holder.owner == home.owner->type && end->owner == plan.type && areAlike(*holder.owner, *end->target) &&
               !areAlike(*holder.owner, *plan.type) && (ends.size() == 1 || soundsLikeTarget(end));
    };
    for (const ClassPlan::Home &home : plan.homes) {
        if (std::ranges::count_if(ends, [&](const Feature *end) { return leadsBeside(home, end); }) == 1)
            pairings.push_back(
                {.type = plan.type,
                 .from = home.slot->feature,
                 .to = *std::ranges::find_if(ends, [&](const Feature *end) { return leadsBeside(home, end); })});
    }
    for (std::size_t second = 0; second < ends.size() && ends.size() <= MostEnds; ++second) {
        for (const Feature *first : std::span(ends).first(second)) {
            // A subclass that adds neither end is served by its superclass.
            if (std::ranges::any_of(plan.type->superTypes, [&](const Class *super) {
                    return super->has(*first) && super->has(*ends[second]);
                }))
                continue;
            const bool isReversed = soundsLikeSource(ends[second]) || soundsLikeTarget(first);
            pairings.push_back({.type = plan.type,
                                .from = isReversed ? ends[second] : first,
                                .to = isReversed ? first : ends[second]});
        }
    }
    return pairings;
}

class Inference
{
public:
    explicit Inference(const Language &language) : m_language(language), m_seed(language.seed()), m_checker(m_seed)
    {
        for (const ObjectId id : m_seed.allContents()) {
            m_instances[&m_seed.classOf(id)].push_back(id);
            for (const Class *super : m_seed.classOf(id).allSuperTypes)
                m_instances[super].push_back(id);
        }
    }

    std::vector<Rule> habits()
    {
        for (const ClassPlan &plan : m_language.plans()) {
            if (m_instances[plan.type].empty())
                continue;
            for (const Slot &slot : plan.slots)
                inferCount(plan, slot);
            inferLinked(plan);
            if (m_language.variesStructure())
                inferRoles(plan);
            for (const Rule &pairs : pairingsOf(plan))
                inferOf(pairs);
        }
        if (m_links >= FewestPairsForChoice && m_language.variesStructure())
            offer(
                {.kind = Kind::Connected, .id = "connected:links", .text = Tr::tr("All linked objects hang together")});
        return std::move(m_habits);
    }

private:
    bool offer(Rule habit)
    {
        const bool holds = m_checker.breachesOf(habit).empty();
        if (holds)
            m_habits.push_back(std::move(habit));
        return holds;
    }

    bool isCovered(const Class &type, const Feature &feature) const
    {
        return std::ranges::any_of(m_habits, [&](const Rule &habit) {
            return habit.kind == Kind::Count && habit.to == &feature && type.isA(*habit.type);
        });
    }

    void inferCount(const ClassPlan &plan, const Slot &slot)
    {
        const Feature &feature = *slot.feature;
        const bool alwaysHasValue = !feature.many && !feature.unsettable && !feature.defaultValue.isNull();
        const bool isKept = !m_language.variesStructure() && slot.role != Role::Listed;
        if (slot.role == Role::Fixed || slot.role == Role::Name || slot.countOrigin == RangeOrigin::Profile ||
            alwaysHasValue || isKept || slot.fewest == slot.most)
            return;
        // The most general class of which it holds.
        for (const Class *type : {feature.owner, plan.type}) {
            const std::vector<ObjectId> &instances = m_instances[type];
            if (instances.empty() || isCovered(*plan.type, feature) || (type->abstract && type != feature.owner))
                return;
            const int count = countOf(m_seed, instances.front(), feature);
            const QString name = idOf(*type, feature);
            if (feature.many && count > 0 &&
                instances.size() >= (count == 1 ? FewestListsOfOneValue : FewestListsOfOneLength) &&
                offer({.type = type,
                       .to = &feature,
                       .id = "count:" + name,
                       .text = Tr::tr("%1 always has %n value(s)", nullptr, count).arg(name),
                       .fewest = count,
                       .most = count}))
                return;
            if (slot.fewest == 0 && (slot.leads || instances.size() >= FewestPairs))
                offer({.type = type,
                       .to = &feature,
                       .id = "set:" + name,
                       .text = Tr::tr("%1 is always set").arg(name),
                       .fewest = 1});
        }
    }

    /// What sets a class apart from its relatives, and an object from its siblings.
    void inferRoles(const ClassPlan &plan)
    {
        const Class &type = *plan.type;
        const std::vector<ObjectId> &all = m_instances[&type];
        const auto own = std::size_t(std::ranges::count(all, &type, [&](ObjectId id) { return &m_seed.classOf(id); }));
        const QString name = toQString(type.name);
        if (!type.superTypes.empty() && soundsLikeStartOrEnd(type.name) && !m_seed.classOf(m_seed.root()).isA(type))
            offer({.kind = Kind::Present,
                   .type = &type,
                   .id = "present:" + name,
                   .text = Tr::tr("There is always some %1").arg(name)});
        for (const Slot &slot : plan.slots) {
            const Feature &feature = *slot.feature;
            const QString id = idOf(type, feature);
            if (slot.role == Role::Gene && slot.gene.kind == Gene::Kind::Boolean && feature.owner == &type &&
                !feature.many && all.size() >= (soundsLikeStartOrEnd(feature.name) ? FewestPairs : FewestFlags))
                offer({.kind = Kind::One,
                       .type = &type,
                       .to = &feature,
                       .id = "one:" + id,
                       .text = Tr::tr("%1 is on for exactly one object in each container").arg(id)});
            if ((slot.role != Role::Link && slot.role != Role::Child) || own == 0 || slot.fewest > 0 ||
                isCovered(type, feature))
                continue;
            const std::vector<ObjectId> &relatives = m_instances[feature.owner];
            const auto users = std::size_t(
                std::ranges::count_if(relatives, [&](ObjectId other) { return m_seed.isSet(other, feature); }));
            if (own < all.size() && own >= FewestPairsForChoice)
                offer({.type = &type,
                       .to = &feature,
                       .id = "set:" + id,
                       .text = Tr::tr("%1 is always set, but for subclasses").arg(id),
                       .exactType = true,
                       .fewest = 1});
            if (feature.owner != &type && users >= FewestPairs && 2 * users > relatives.size() - all.size() &&
                (all.size() >= FewestPairs || soundsLikeStartOrEnd(type.name)))
                offer({.type = &type,
                       .to = &feature,
                       .id = "never:" + id,
                       .text = Tr::tr("%1 is never set").arg(id),
                       .most = 0});
        }
    }

    void inferTargets(const Rule &pairs)
    {
        const Class &members = *pairs.to->target;
        const std::vector<ObjectId> &targets = m_instances[&members];
        const QString name = toQString(members.name);
        std::vector<const Feature *> holders;
        for (const ObjectId id : targets) {
            if (const Feature *holder = m_seed.containingFeature(id);
                holder && std::ranges::count(holders, holder) == 0)
                holders.push_back(holder);
        }
        for (const Feature *holder : holders) {
            Rule habit =
                habitOf(pairs, Kind::Placed, "avoids",
                        Tr::tr("%1 never leads into %2").arg(wordsFor(pairs), toQString(holder->qualifiedName())));
            habit.id += '-' + toQString(holder->name);
            habit.shunned = holder;
            offer(std::move(habit));
        }
        // Only for the way in which a graph is walked, where one node may be the start.
        if (targets.size() >= FewestFlags && soundsLikeTarget(pairs.to)) {
            Rule habit =
                habitOf(pairs, Kind::Reached, "reached",
                        Tr::tr("%1 leads to every %2 but at most one in each container").arg(wordsFor(pairs), name));
            habit.members = &members;
            habit.most = 1;
            offer(std::move(habit));
        }
    }

    void inferLinked(const ClassPlan &plan)
    {
        const auto isAlwaysSet = [&](const Slot &slot) {
            return slot.role == Role::Link && (slot.fewest > 0 || isCovered(*plan.type, *slot.feature));
        };
        const auto own =
            std::ranges::count(m_instances[plan.type], plan.type, [&](ObjectId id) { return &m_seed.classOf(id); });
        const QString name = toQString(plan.type->name);
        if (m_language.variesStructure() && std::size_t(own) >= FewestPairs &&
            std::ranges::none_of(plan.slots, isAlwaysSet))
            offer({.kind = Kind::Linked,
                   .type = plan.type,
                   .id = "linked:" + name,
                   .text = Tr::tr("Every %1 is linked to something").arg(name),
                   .exactType = true});
    }

    void inferOf(const Rule &pairs)
    {
        std::size_t count = 0;
        for (const ObjectId id : m_instances[pairs.type])
            forEachPair(m_seed, id, pairs, [&](ObjectId, ObjectId) { ++count; });
        m_links += pairs.from ? 0 : count;
        if (count >= FewestPairs)
            inferAgreements(pairs);
        if (!m_language.variesStructure())
            return;
        if (count >= FewestPairsForChoice && !pairs.from) {
            inferScope(pairs);
            inferTargets(pairs);
        }
        if (count >= FewestPairsForChoice && pairs.from)
            offer(habitOf(pairs, Kind::Single, "single",
                          Tr::tr("%1 never joins the same two objects twice").arg(wordsFor(pairs))));

        const Class &first = firstClassOf(pairs);
        const Class &second = *pairs.to->target;
        if (!areAlike(first, second))
            return;
        offer(noLoop(pairs));
        if (count < FewestPairs)
            return;
        offer(habitOf(pairs, Kind::Acyclic, "acyclic", Tr::tr("%1 makes no cycle").arg(wordsFor(pairs))));
        Rule whole = habitOf(
            pairs, Kind::Connected, "connected",
            Tr::tr("%1 connects every %2").arg(wordsFor(pairs), toQString((first.isA(second) ? first : second).name)));
        whole.members = first.isA(second) ? &first : &second;
        if (!offer(whole) && count >= FewestPairsForChoice)
            offer(habitOf(pairs, Kind::Connected, "connected",
                          Tr::tr("What %1 joins hangs together").arg(wordsFor(pairs))));
    }

    /// Objects that all have one value agree by no design.
    bool hasSeveralValues(const Feature &attribute)
    {
        const std::vector<ObjectId> &objects = m_instances[attribute.owner];
        return std::ranges::any_of(
            objects, [&](ObjectId id) { return m_seed.get(id, attribute) != m_seed.get(objects.front(), attribute); });
    }

    void inferAgreements(const Rule &pairs)
    {
        for (const Slot &slot : m_language.planOf(firstClassOf(pairs)).slots) {
            const Feature &own = *slot.feature;
            const Feature *theirs = pairs.to->target->feature(own.name);
            if ((slot.role != Role::Gene && slot.role != Role::Listed) || own.many || !theirs || theirs->many ||
                theirs->dataType != own.dataType || !(hasSeveralValues(own) || hasSeveralValues(*theirs)))
                continue;
            Rule habit =
                habitOf(pairs, Kind::Agree, "agree",
                        Tr::tr("Objects joined by %1 have the same '%2'").arg(wordsFor(pairs), toQString(own.name)));
            habit.id += '.' + toQString(own.name);
            habit.fromValue = &own;
            habit.toValue = theirs;
            offer(std::move(habit));
        }
    }

    void inferScope(const Rule &pairs)
    {
        const std::vector<ObjectId> &sources = m_instances[pairs.type];
        const auto isBelow = [&](ObjectId id, ObjectId top) {
            return isWithin(Object(m_seed, id), Object(m_seed, top));
        };
        constexpr int MostSteps = 3;
        for (int steps = 0; steps <= MostSteps; ++steps) {
            const auto linker = std::ranges::find_if(sources, [&](ObjectId id) { return m_seed.isSet(id, *pairs.to); });
            const ObjectId top = ancestorOf(m_seed, *linker, steps);
            // It says nothing unless there are targets that it rules out.
            if (std::ranges::all_of(m_instances[pairs.to->target], [&](ObjectId id) { return isBelow(id, top); }))
                return;
            Rule habit =
                habitOf(pairs, Kind::Scope, "local",
                        Tr::tr("%1 stays within its own %2").arg(wordsFor(pairs), toQString(m_seed.classOf(top).name)));
            habit.steps = steps;
            if (offer(std::move(habit)))
                return;
        }
    }

    const Language &m_language;
    const Model &m_seed;
    RuleChecker m_checker;
    std::unordered_map<const Class *, std::vector<ObjectId>> m_instances; ///< With those of subclasses.
    std::vector<Rule> m_habits;
    std::size_t m_links = 0;
};

} // namespace

std::vector<Rule> inferHabits(const Language &language)
{
    return Inference(language).habits();
}

std::vector<Rule> habitsOfAnyModel(const Language &language)
{
    std::vector<Rule> habits;
    for (const ClassPlan &plan : language.plans()) {
        for (const Rule &pairs : pairingsOf(plan)) {
            if (areAlike(firstClassOf(pairs), *pairs.to->target) && pairs.to->lowerBound == 0)
                habits.push_back(noLoop(pairs));
            if (!pairs.from || !soundsLikeSource(pairs.from) || !soundsLikeTarget(pairs.to))
                continue;
            for (const Feature *end : {pairs.from, pairs.to})
                habits.push_back({.type = plan.type,
                                  .to = end,
                                  .id = "set:" + idOf(*plan.type, *end),
                                  .text = Tr::tr("%1 is always set").arg(idOf(*plan.type, *end)),
                                  .fewest = 1});
        }
    }
    return habits;
}

std::vector<Rule> misjudgementsOf(const Class &type)
{
    std::vector<Rule> rules;
    for (const Feature *back : type.features) {
        if (back->storage == Feature::Storage::Container && back->opposite->storage == Feature::Storage::List &&
            back->resolveProxies && type.slotOf(*back) != back->position && !type.abstract)
            rules.push_back(
                {.kind = Kind::Misjudged,
                 .type = &type,
                 .to = back,
                 .text = Tr::tr("Eclipse wrongly reports each %1 in %2 once that has more than four objects")
                             .arg(toQString(type.name), toQString(back->opposite->qualifiedName())),
                 .exactType = true});
    }
    return rules;
}

Rule countRule(const Class &type, const Feature &feature, int fewest, int most)
{
    return {.type = &type,
            .to = &feature,
            .text = Tr::tr("the profile gives %1 from %2 to %3 values").arg(idOf(type, feature)).arg(fewest).arg(most),
            .exactType = true,
            .fewest = fewest,
            .most = most};
}

} // namespace modelgrove
