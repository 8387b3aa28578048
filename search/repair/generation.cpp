#include "engine/obstacle.h"
#include "mender.h"

#include <modelgrove/metamodel/xmlschema.h>
#include <modelgrove/search/generation.h>

namespace modelgrove {

namespace {

/// How many rounds of growing and mending may pass without getting nearer to the size.
constexpr int Patience = 25;
constexpr int Restarts = 4;
/// In one round the model grows by about this share.
constexpr std::size_t GrowthDivisor = 4;
constexpr int TriesPerObject = 12;

/// Every containment of every class gets the same chance, so that no list starves.
void addObjects(Reshaper &reshaper, std::size_t wanted)
{
    Anatomy &anatomy = reshaper.anatomy();
    std::vector<ClassPlan::Home> homes;
    for (const ClassPlan &plan : anatomy.language().plans()) {
        for (const Slot &slot : anatomy.freeObjectsOf(plan).empty() ? std::span<const Slot>() : plan.slots) {
            if (slot.role == Slot::Role::Child && !slot.kinds.empty())
                homes.insert(homes.end(), slot.feature->many ? 2 : 1, {&plan, &slot});
        }
    }
    const Model &model = reshaper.editor().model();
    for (std::size_t tries = (wanted - model.objectCount()) * TriesPerObject;
         tries > 0 && !homes.empty() && model.objectCount() < wanted; --tries) {
        const ClassPlan::Home home = reshaper.pick(homes);
        if (const ObjectId owner = reshaper.pickOriginal(anatomy.freeObjectsOf(*home.owner)); owner != ObjectId::None)
            reshaper.edit(Edit::AddAny, owner, home.slot);
    }
}

/// The first objects had few others to link to.
void addLinks(Reshaper &reshaper)
{
    for (const ObjectId id : reshaper.anatomy().objects()) {
        if (reshaper.isOriginal(id) && reshaper.random().chance(0.5))
            reshaper.attempt([&] {
                reshaper.furnish(id);
                return true;
            });
    }
}

bool isSet(const std::atomic<bool> *cancel)
{
    return cancel && *cancel;
}

bool mendAll(Mender &mender, Random &random, const std::atomic<bool> *cancel)
{
    constexpr std::size_t FewestForASweep = 8;
    for (int failed = 0; mender.faults().size() >= FewestForASweep && failed < 2;)
        failed += mender.sweep(std::vector(mender.faults())) ? 0 : 1;
    int failures = 0;
    for (std::size_t left = (mender.faults().size() + 4) * Patience;
         !mender.faults().empty() && failures < Patience && left > 0 && !isSet(cancel); --left) {
        const double before = Rulebook::shortfallOf(mender.faults());
        mender.step(Fault(mender.faults()[random.below(mender.faults().size())]), failures % 3 == 2);
        failures += Rulebook::shortfallOf(mender.faults()) < before ? 0 : 1;
    }
    return mender.faults().empty();
}

struct Outcome
{
    std::optional<Model> model; ///< The valid one that came nearest to the size.
    QString obstacle;
};

Outcome grow(const Model &start, std::size_t size, std::size_t cap, Profile profile, LinkResolver &resolver,
             Random &random, const std::atomic<bool> *cancel)
{
    profile.size = Range{1, double(cap)};
    profile.structure = true;
    profile.only.clear();
    for (Profile::Variation &variation : std::views::values(profile.vary))
        variation.locked = false;
    const SearchSpace space(std::make_shared<Language>(Evidence{start}, profile, SearchSpace::Ranges(), true));
    const Rulebook rulebook(space.language(), resolver);
    auto mender = std::make_unique<Mender>(start, space, rulebook, Random(random.next()));
    mender->edit([&](Reshaper &reshaper) {
        reshaper.attempt([&] {
            reshaper.invent(start.root());
            return true;
        });
    });

    Outcome outcome;
    const auto missOf = [&](const Model &model) { return std::abs(double(model.objectCount()) - double(size)); };
    for (int failures = 0; failures < Patience && !isSet(cancel) && !(outcome.model && missOf(*outcome.model) == 0);
         ++failures) {
        const std::size_t count = mender->model().objectCount();
        const std::size_t wanted = std::min(size, count + 1 + count / GrowthDivisor / std::size_t(1 + failures));
        if (count < wanted)
            mender->edit([&](Reshaper &reshaper) { addObjects(reshaper, wanted); });
        if (mender->model().objectCount() >= size && failures < 2)
            mender->edit(addLinks);
        if (mendAll(*mender, random, cancel)) {
            if (!outcome.model || missOf(mender->model()) < missOf(*outcome.model)) {
                outcome.model = mender->model();
                failures = -1;
            }
            continue;
        }
        outcome.obstacle = obstacle::worded(obstacle::of(mender->model(), mender->faults().front()), space.language());
        if (outcome.model)
            mender = std::make_unique<Mender>(*outcome.model, space, rulebook, Random(random.next()));
        else if (failures > Patience / 4 && mender->model().objectCount() >= size)
            break;
    }
    return outcome;
}

} // namespace

Result<Model> generateModel(const Class &root, int size, std::uint64_t randomSeed, LinkResolver &resolver,
                            const Profile &profile, const std::atomic<bool> *cancel)
{
    const QString name = toQString(root.name);
    if (root.abstract)
        return failure(Tr::tr("the class %1 is abstract, so it cannot be the root").arg(name));
    if (&root == documentRootOf(*root.package))
        return failure(Tr::tr("the class %1 only stands for an XML file; name the class of its top element").arg(name));
    Model start;
    Editor editor(start);
    editor.addRoot(editor.create(root));
    if (Diagnostics problems = checkProfile(profile, start); hasErrors(problems))
        return problems;

    const auto wanted = std::size_t(std::max(1, size));
    Random random(randomSeed);
    Outcome outcome;
    // What the metamodel demands may not fit into the size.
    for (std::size_t restart = 0, cap = wanted; restart < Restarts && !outcome.model;
         cap = ++restart < 2 ? cap : cap * 4 + 50)
        outcome = grow(start, wanted, cap, profile, resolver, random, cancel);
    if (!outcome.model)
        return failure(Tr::tr("no valid model with the root %1 was found, because %2").arg(name, outcome.obstacle));
    if (outcome.model->objectCount() == wanted)
        return std::move(*outcome.model);
    const QString note =
        Tr::tr("the model has %Ln object(s) and not %L1, which is the nearest that was found to be valid", nullptr,
               int(outcome.model->objectCount()))
            .arg(wanted);
    return {std::move(*outcome.model), {{Severity::Warning, note}}};
}

} // namespace modelgrove
