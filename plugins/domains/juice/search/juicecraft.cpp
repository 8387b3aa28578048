#include "juicecraft.h"

#include "design/mutation.h"
#include "totals.h"

namespace modelgrove::juice {

namespace {

/// The generic operators also move, clone and retype effects, and steer along axes.
constexpr double GenericShare = 0.3;
constexpr int MostTriggers = 99;

/// A variant should keep some of the reference's light and sound, and gain no effect that does nothing.
class Plausibility : public Objective
{
public:
    explicit Plausibility(const Totals &reference) : m_reference(reference) {}

    double evaluate(const Model &model) const override
    {
        constexpr double EnoughLight = 0.2;
        const Totals totals = totalsOf(model);
        const double light = m_reference.light > 0 ? totals.light / (EnoughLight * m_reference.light) : 1;
        return std::clamp(light, 0.1, 1.0) * (m_reference.energy > 0 && totals.energy == 0 ? 0.7 : 1) *
               std::pow(0.3, std::max(0, totals.oddities - m_reference.oddities));
    }

private:
    Totals m_reference;
};

class JuiceCraft : public Craft
{
public:
    explicit JuiceCraft(const Brief &brief)
        : m_trigger(brief.parameters["trigger"].toUInt()),
          m_changesAllValues(brief.parameters["values"] == "all"),
          m_reference(totalsOf(brief.reference))
    {
    }

    bool breed(Operator::Roles roles, const Operator::Task &task) const override
    {
        const Model &model = task.draft.model();
        const std::vector<Object> triggers = Object::rootOf(model).objects("triggers");
        const ObjectId top =
            m_trigger > 0 && m_trigger <= triggers.size() ? triggers[m_trigger - 1].id() : model.root();
        // They know neither the one trigger, nor effects that were locked after the search began.
        const bool allowsGeneric = top == model.root() && std::ranges::none_of(model.allContents(), [&](ObjectId id) {
                                       return isSpared(Object(model, id));
                                   });
        if (allowsGeneric &&
            (!roles.mutate || !task.numbers.empty() || (!m_changesAllValues && task.random.chance(GenericShare))))
            return false;
        constexpr double Gentlest = 0.1;
        mutate(task.draft, top, {std::max(Gentlest, task.strength), m_changesAllValues},
               roles.cross ? task.mate : nullptr, task.random);
        return true;
    }

    std::unique_ptr<Objective> plausibility() const override { return std::make_unique<Plausibility>(m_reference); }
    bool hasRules() const override { return true; }

    QString objectionTo(const Model &model) const override
    {
        for (const ObjectId id : model.allContents()) {
            const Object object(model, id);
            if (object.type().name.starts_with("Unknown") && object.text("className").empty())
                return Tr::tr("an effect or a trigger has no class that Squeezer could know");
        }
        return {};
    }

private:
    std::size_t m_trigger;
    bool m_changesAllValues;
    Totals m_reference;
};

} // namespace

std::vector<ParameterInfo> craftParameters()
{
    return {{.id = "trigger",
             .name = Tr::tr("Trigger"),
             .help = Tr::tr("The number of the one trigger to evolve, from 1; 0 for all at once."),
             .type = ParameterInfo::Type::Integer,
             .range = {0, MostTriggers},
             .defaultValue = 0,
             .minName = Tr::tr("All", "triggers")},
            {"values",
             Tr::tr("Values that change"),
             Tr::tr("few: a few take a large step, which is easy to follow. all: half of them take a small one, as in "
                    "Squeezer."),
             ParameterInfo::Type::Choice,
             {},
             {"few", "all"},
             "few"}};
}

std::shared_ptr<const Craft> makeCraft(const Brief &brief)
{
    const auto count = Object::rootOf(brief.reference).values("triggers").size();
    if (const uint wanted = brief.parameters["trigger"].toUInt(); wanted > count)
        throw BriefRefusal(Tr::tr("there is no trigger %1; the model has %2").arg(wanted).arg(count));
    return std::make_shared<JuiceCraft>(brief);
}

std::set<Part> locksOf(const Model &seed)
{
    std::set<Part> parts;
    for (const ObjectId id : seed.allContents()) {
        const Object object(seed, id);
        if (object.get("disabled").toBool())
            parts.insert({seed.identity(id), {}, true});
        else if (object.get("locked").toBool())
            parts.insert({seed.identity(id)});
        for (const char *list : {"triggers", "groups"}) {
            if (object.feature(list))
                parts.insert({seed.identity(id), list});
        }
    }
    return parts;
}

} // namespace modelgrove::juice
