#include "explorationstate.h"
#include "space/alignment.h"

#include <modelgrove/search/axisid.h>

#include <QFileInfo>

namespace modelgrove {

namespace {

Step::Action actionBetween(const Settings &before, const Settings &after)
{
    if (before.profile != after.profile)
        return Step::Action::ChangeProfile;
    if (before.axes != after.axes)
        return Step::Action::ChangeAxes;
    if (before.choices != after.choices)
        return Step::Action::Choose;
    return before.limits != after.limits || before.locks != after.locks ? Step::Action::Clamp
                                                                        : Step::Action::ChangeParameters;
}

Diagnostic nothingVaries(const QString &message, const QString &file)
{
    return {.message = message, .file = file, .code = NothingVariesCode.toString()};
}

/// Where a new profile lacks a dimension or an objective that was in use, that is no longer used.
void dropWhatIsGone(Settings &settings, const Profile &before)
{
    const auto lacks = [](const auto &entries, const QString &id) {
        return std::ranges::none_of(entries, [&](const auto &entry) { return entry.id == id; });
    };
    const Profile &now = settings.profile;
    if (std::ranges::any_of(settings.axes, [&](const QString &axis) {
            const QString id = AxisId::parse(axis).dimension;
            return !lacks(before.dimensions, id) && lacks(now.dimensions, id);
        }))
        settings.axes.clear();
    settings.objectives.removeIf(
        [&](const QString &id) { return !lacks(before.objectives, id) && lacks(now.objectives, id); });
}

Settings withStartingLocks(Settings settings, const ExplorationState &state)
{
    const Model &seed = state.seed()->model;
    const std::set<Part> wanted = state.domain ? state.domain->startingLocks(seed) : std::set<Part>();
    for (const ObjectId id : wanted.empty() ? std::vector<ObjectId>() : seed.allContents()) {
        for (auto part = wanted.lower_bound({seed.identity(id)});
             part != wanted.end() && part->object == seed.identity(id); ++part) {
            const QString name = toQString(seed.classOf(id).name + '.' + part->feature);
            if (!settings.profile.vary.contains(name) && !settings.profile.only.contains(name))
                settings.locks.locked.insert(*part);
        }
    }
    return settings;
}

/// Some of what search keeps for an object grows with its depth.
std::optional<Diagnostic> whyTooDeep(const Model &seed)
{
    constexpr std::size_t DeepestSeed = 1'000;
    std::vector<ObjectId> path;
    for (const ObjectId id : seed.allContents()) {
        while (!path.empty() && path.back() != seed.container(id))
            path.pop_back();
        path.push_back(id);
        if (path.size() > DeepestSeed) {
            return failure(
                Tr::tr("search cannot take a model that is nested deeper than the limit of %1 levels").arg(DeepestSeed),
                seed.location(), seed.sourceLine(id));
        }
    }
    return std::nullopt;
}

} // namespace

Exploration::Exploration(std::unique_ptr<ExplorationState> state) : m_state(std::move(state)) {}

Exploration::~Exploration() = default;

Result<Exploration::Pointer> Exploration::start(const Catalog &catalog, std::shared_ptr<ModelSet> models, Resource seed,
                                                const Settings &settings, std::uint64_t randomSeed,
                                                const Consent &consent)
{
    const QString location = seed.model.location();
    if (seed.model.roots().empty())
        return nothingVaries(Tr::tr("nothing can vary, because the model is empty"), location);
    if (const std::optional<Diagnostic> problem = whyTooDeep(seed.model))
        return *problem;
    renumberIdentities(seed.model);
    auto first = std::make_shared<Individual>(Individual{.model = std::move(seed.model), .serial = 1, .shape = 1});
    auto state =
        std::make_unique<ExplorationState>(catalog, std::move(models), std::move(first), std::move(seed.form), consent);
    ExplorationState &inside = *state;
    inside.chanceSeed = randomSeed;
    if (Diagnostics problems = inside.findDomain(); !problems.empty())
        return problems;
    if (!inside.domain && settings.profile.siblings)
        inside.siblings = siblingsOf(inside.seed()->model, *inside.models);
    for (const Model &sibling : inside.siblings)
        inside.siblingNames << QFileInfo(sibling.location()).fileName();
    auto exploration = std::make_unique<Exploration>(std::move(state));
    if (Diagnostics problems = exploration->change(withStartingLocks(settings, inside)); !problems.empty())
        return problems;
    const Profile &profile = settings.profile;
    if (!inside.evaluator->canVary(inside.seed()) && profile.vary.empty() && profile.only.isEmpty() &&
        settings.locks.isEmpty())
        return nothingVaries(Tr::tr("nothing can vary: the model has no value that search may change, and no place for "
                                    "another object or link"),
                             location);
    return exploration;
}

const IndividualPointer &Exploration::seed() const
{
    return m_state->seedIndividual;
}

std::uint64_t Exploration::randomSeed() const
{
    return m_state->chanceSeed;
}

std::uint64_t Exploration::evaluations() const
{
    return m_state->evaluations;
}

const std::shared_ptr<ModelSet> &Exploration::models() const
{
    return m_state->models;
}

const SearchSpace &Exploration::space() const
{
    return *m_state->space;
}

QStringList Exploration::siblings() const
{
    return settings().profile.siblings ? m_state->siblingNames : QStringList();
}

const StrategyInfo &Exploration::strategy() const
{
    return m_state->info;
}

const Domain *Exploration::domain() const
{
    return m_state->domain;
}

const Dimensions &Exploration::dimensionsOnOffer() const
{
    return m_state->offered;
}

const Dimensions &Exploration::axes() const
{
    return m_state->activeAxes;
}

Scoring Exploration::scoring() const
{
    return m_state->evaluator->problem().scoring;
}

GeneTable Exploration::genesOf(const Model &model) const
{
    return m_state->evaluator->genesOf(model);
}

double Exploration::distance(const Model &a, const Model &b) const
{
    // No individual has these numbers, and what is worked out under them must not be used again.
    constexpr std::uint64_t Stranger = UINT64_MAX;
    const double distance = m_state->distance({a, Stranger}, {b, Stranger - 1});
    m_state->yardsticks.erase(m_state->yardsticks.lower_bound(Stranger - 1), m_state->yardsticks.end());
    return distance;
}

Result<Scores> Exploration::scoresOf(const IndividualPointer &individual)
{
    Scores scores;
    const Diagnostics problems = m_state->guarded([&] {
        scores = m_state->adopt(individual ? individual : seed()).scores;
        return Diagnostics();
    });
    return problems.empty() ? Result(scores) : problems;
}

std::vector<Variant> Exploration::results() const
{
    std::vector<Variant> all = m_state->strategy->results();
    std::erase_if(all, [&](const Variant &variant) { return !m_state->evaluator->isValid(variant.individual); });
    std::ranges::stable_sort(all, std::greater(), &Variant::fitness);
    for (Variant &variant : all) {
        variant.fitness = m_state->objectives->shown(variant.fitness);
        variant.objectives.resize(std::min(variant.objectives.size(), m_state->objectives->count()));
        for (std::size_t index = 0; index < variant.objectives.size(); ++index)
            variant.objectives[index] = m_state->objectives->shown(variant.objectives[index], index);
    }
    return all;
}

std::vector<Exhibit> Exploration::exhibits() const
{
    std::vector<Exhibit> all = m_state->strategy->exhibits();
    std::erase_if(all,
                  [&](const Exhibit &exhibit) { return !m_state->evaluator->isValid(exhibit.variant.individual); });
    for (Exhibit &exhibit : all)
        exhibit.variant.fitness = m_state->objectives->shown(exhibit.variant.fitness);
    return all;
}

std::vector<IndividualPointer> Exploration::individuals() const
{
    StateCodec::Table table{{seed()->serial, seed()}};
    for (const Snapshot &snapshot : m_state->snapshots)
        table.insert(snapshot.codec.individuals().begin(), snapshot.codec.individuals().end());
    std::vector<IndividualPointer> all;
    std::ranges::copy(std::views::values(table), std::back_inserter(all));
    return all;
}

const Settings &Exploration::settings() const
{
    return m_state->settings;
}

Diagnostics Exploration::change(const Settings &settings)
{
    ExplorationState &state = *m_state;
    Result<Settings> complete = state.completed(settings);
    const bool starting = state.snapshots.empty();
    if (!complete || (!starting && *complete == state.settings))
        return complete.diagnostics;
    dropWhatIsGone(*complete, state.settings.profile);
    const Step::Action action = starting ? Step::Action::Start : actionBetween(state.settings, *complete);
    return state.guarded([&] {
        Settings marked = state.settings;
        marked.choices.bookmarks = complete->choices.bookmarks;
        if (!starting && marked == *complete) {
            state.settings = marked;
            state.record(action);
            return Diagnostics();
        }
        const bool clamping = complete->limits != state.settings.limits || complete->locks != state.settings.locks ||
                              complete->profile != state.settings.profile ||
                              complete->domainParameters != state.settings.domainParameters;
        Diagnostics problems = state.install(*complete, starting);
        if (problems.empty() && clamping) {
            // Favourites are brought within the clamps and locks like all else, and stay favourites.
            Settings clamped = state.settings;
            for (IndividualPointer &favourite : clamped.choices.favourites)
                favourite = state.evaluator->conformed(favourite);
            if (clamped != state.settings)
                problems = state.install(clamped, false);
        }
        if (problems.empty()) {
            state.strategy->reconsider();
            state.record(action);
        }
        return problems;
    });
}

Result<IndividualPointer> Exploration::import(Model model)
{
    const Model &first = seed()->model;
    if (model.roots().empty() || model.classOf(model.root()).package != first.classOf(first.root()).package)
        return failure(
            Tr::tr("this model cannot be compared with the seed, whose metamodel is '%1'").arg(nsUriOf(first)),
            model.location());

    // A result that was saved and is now named as a favourite is that result.
    const auto content = [&](const Model &any) { return toXmi({any, {}}, first.location()); };
    const QByteArray wanted = content(model);
    const std::unique_ptr<Objective> distance = m_state->craft ? m_state->craft->distanceFrom(model) : nullptr;
    StateCodec::Table known = m_state->snapshots[std::size_t(m_state->current)].codec.individuals();
    known[seed()->serial] = seed();
    for (const auto &[serial, individual] : known) {
        if (individual->model.objectCount() == model.objectCount() &&
            (!distance || distance->evaluate(individual->model) == 0) && content(individual->model) == wanted)
            return individual;
    }
    const std::uint64_t serial = m_state->nextSerial++;
    alignIdentities(model, first, firstIdentityOfImport(serial));
    return IndividualPointer(
        std::make_shared<Individual>(Individual{.model = std::move(model), .serial = serial, .shape = serial}));
}

std::vector<Step> Exploration::history() const
{
    std::vector<Step> steps;
    std::ranges::transform(m_state->snapshots, std::back_inserter(steps), &Snapshot::step);
    return steps;
}

int Exploration::currentStep() const
{
    return m_state->current;
}

Diagnostics Exploration::goToStep(int index)
{
    return m_state->guarded([&] { return m_state->restore(index); });
}

void Exploration::forgetHistory()
{
    Snapshot kept = std::move(m_state->snapshots[std::size_t(m_state->current)]);
    kept.step.previous = -1;
    m_state->snapshots = {std::move(kept)};
    m_state->current = 0;
}

Resource Exploration::resourceOf(const Individual &individual) const
{
    return {individual.model, m_state->form};
}

} // namespace modelgrove
