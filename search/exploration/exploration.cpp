#include "explorationstate.h"
#include "operators/geneoperators.h"
#include "space/alignment.h"

#include <QJsonArray>

namespace modelgrove {

namespace {

constexpr qsizetype DefaultAxisCount = 2;

Step::Action actionBetween(const Settings &before, const Settings &after)
{
    if (before.axes != after.axes)
        return Step::Action::ChangeAxes;
    if (before.choices != after.choices)
        return Step::Action::Choose;
    return before.limits != after.limits ? Step::Action::Clamp : Step::Action::ChangeParameters;
}

} // namespace

ExplorationState::ExplorationState(const Catalog &offer, std::shared_ptr<ModelSet> set, IndividualPointer first,
                                   FileForm seedForm, SearchSpace seedSpace)
    : catalog(offer),
      models(std::move(set)),
      seedIndividual(std::move(first)),
      form(std::move(seedForm)),
      space(std::move(seedSpace)),
      operators(makeGeneOperators())
{
}

const Operator &ExplorationState::operatorNamed(QStringView id) const
{
    for (const auto &known : operators) {
        if (known->id() == id)
            return *known;
    }
    throw std::invalid_argument(Tr::tr("there is no operator '%1'").arg(id).toStdString());
}

Diagnostics ExplorationState::findDomain()
{
    const Result<const Domain *> found = catalog.domainOf(seedIndividual->model);
    if (!found)
        return found.diagnostics;
    domain = *found;
    offered = dimensionsFor(seedIndividual->model, space, domain);
    return {};
}

Result<Settings> ExplorationState::completed(Settings wanted) const
{
    const Result<StrategyInfo> wantedInfo = catalog.strategy(wanted.strategy);
    if (!wantedInfo)
        return wantedInfo.diagnostics;
    const Result<QVariantMap> parameters = wantedInfo->resolve({}, wanted.parameters);
    if (!parameters)
        return parameters.diagnostics;
    wanted.parameters = *parameters;
    if (wanted.axes.isEmpty()) {
        for (qsizetype i = 0; i < std::min(DefaultAxisCount, qsizetype(offered.size())); ++i)
            wanted.axes << offered[i]->info().id;
    }
    for (const QString &axis : wanted.axes) {
        if (const auto dimension = findDimension(axis, seedIndividual->model, space, domain); !dimension)
            return dimension.diagnostics;
        if (wanted.axes.count(axis) > 1)
            return failure(Tr::tr("the axis '%1' is named twice; choose different ones").arg(axis));
    }
    return wanted;
}

Diagnostics ExplorationState::install(const Settings &complete, bool fresh)
{
    if (fresh || complete.strategy != settings.strategy) {
        Result<std::unique_ptr<Strategy>> created = catalog.createStrategy(complete.strategy);
        if (!created)
            return created.diagnostics;
        strategy = std::move(*created);
        info = *catalog.strategy(complete.strategy);
    }
    if (activeAxes.empty() || complete.axes != settings.axes) {
        activeAxes.clear();
        for (const QString &axis : complete.axes)
            activeAxes.push_back(*findDimension(axis, seedIndividual->model, space, domain));
    }
    settings = complete;
    batch.clear();
    batchDone = 0;
    const Choices &chosen = settings.choices;
    evaluator = std::make_unique<Evaluator>(
        Problem{.space = &space,
                .domain = domain,
                .limits = settings.limits,
                .axes = activeAxes,
                .favourites = chosen.favourites.empty() ? std::vector{seedIndividual} : chosen.favourites,
                .dislikes = chosen.dislikes,
                .scoring = strategy->configure(*this, settings.parameters),
                .randomSeed = chanceSeed},
        nextSerial);
    return {};
}

void ExplorationState::record(Step::Action action, std::uint64_t spent, bool extendsStep)
{
    Snapshot snapshot{{action, current, spent, settings}};
    QJsonArray waiting;
    for (const Proposal &proposal : std::span(batch).subspan(batchDone)) {
        waiting.append(QJsonObject{{"parent", snapshot.codec.write(proposal.parent)},
                                   {"operator", proposal.variation->id()},
                                   {"strength", proposal.strength},
                                   {"mate", proposal.mate ? snapshot.codec.write(proposal.mate) : QJsonValue()}});
    }
    snapshot.state = {{"strategy", strategy->save(snapshot.codec)}, {"waiting", waiting}};
    for (const auto *group : {&settings.choices.favourites, &settings.choices.dislikes}) {
        for (const IndividualPointer &individual : *group)
            snapshot.codec.write(individual);
    }
    // Moving a slider gives many changes, which are one step to the user.
    const bool isLast = current >= 0 && current + 1 == int(snapshots.size());
    if (isLast &&
        (extendsStep || (action == Step::Action::ChangeParameters && snapshots.back().step.action == action))) {
        const Step &last = snapshots.back().step;
        snapshot.step = {last.action, last.previous, last.evaluations + spent, settings};
        snapshots.pop_back();
    }
    snapshots.push_back(std::move(snapshot));
    current = int(snapshots.size()) - 1;
}

Diagnostics ExplorationState::restore(int index)
{
    const Snapshot &snapshot = snapshots.at(std::size_t(index));
    const Result<Settings> complete = completed(snapshot.step.settings);
    if (Diagnostics problems = complete ? install(*complete, true) : complete.diagnostics; !problems.empty())
        return problems;
    strategy->restore(snapshot.state["strategy"].toObject(), snapshot.codec);
    for (const auto &entry : snapshot.state["waiting"].toArray()) {
        const QJsonObject json = entry.toObject();
        batch.push_back({snapshot.codec.readIndividual(json["parent"]), &operatorNamed(json["operator"].toString()),
                         std::clamp(json["strength"].toDouble(), 0.0, 1.0),
                         json["mate"].isDouble() ? snapshot.codec.readIndividual(json["mate"]) : nullptr});
    }
    current = index;
    return {};
}

Diagnostics ExplorationState::guarded(const std::function<Diagnostics()> &work)
{
    QString cause;
    try {
        return work();
    } catch (const std::exception &error) {
        cause = QString::fromUtf8(error.what());
    } catch (...) {
        cause = Tr::tr("it gave no reason");
    }
    Diagnostics problems{failure(Tr::tr("the strategy '%1' failed: %2").arg(settings.strategy, cause))};
    try {
        if (current >= 0)
            append(problems, restore(current));
    } catch (...) {
        problems.push_back(failure(Tr::tr("it could not return to its last results either")));
    }
    return problems;
}

Exploration::Exploration(std::unique_ptr<ExplorationState> state) : m_state(std::move(state)) {}

Exploration::~Exploration() = default;

Result<Exploration::Pointer> Exploration::start(const Catalog &catalog, std::shared_ptr<ModelSet> models, Resource seed,
                                                const Settings &settings, std::uint64_t randomSeed)
{
    renumberIdentities(seed.model);
    SearchSpace space(seed.model);
    if (space.genesOf(seed.model).unlocked().empty())
        return failure(Tr::tr("the model has no number, boolean or enum value that search may change"),
                       seed.model.location());
    auto first = std::make_shared<Individual>(Individual{.model = std::move(seed.model), .serial = 1, .shape = 1});
    auto state = std::make_unique<ExplorationState>(catalog, std::move(models), std::move(first), std::move(seed.form),
                                                    std::move(space));
    state->chanceSeed = randomSeed;
    if (Diagnostics problems = state->findDomain(); !problems.empty())
        return problems;
    auto exploration = std::make_unique<Exploration>(std::move(state));
    if (Diagnostics problems = exploration->change(settings); !problems.empty())
        return problems;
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
    return m_state->space;
}

const StrategyInfo &Exploration::strategy() const
{
    return m_state->info;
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
    return m_state->evaluator->scoring();
}

GeneTable Exploration::genesOf(const Model &model) const
{
    return m_state->evaluator->genesOf(model);
}

std::vector<Variant> Exploration::results() const
{
    std::vector<Variant> all = m_state->strategy->results();
    std::ranges::stable_sort(all, std::greater(), &Variant::fitness);
    return all;
}

const Settings &Exploration::settings() const
{
    return m_state->settings;
}

Diagnostics Exploration::change(const Settings &settings)
{
    ExplorationState &state = *m_state;
    const Result<Settings> complete = state.completed(settings);
    const bool starting = state.snapshots.empty();
    if (!complete || (!starting && *complete == state.settings))
        return complete.diagnostics;
    const Step::Action action = starting ? Step::Action::Start : actionBetween(state.settings, *complete);
    return state.guarded([&] {
        const bool clamping = complete->limits != state.settings.limits;
        Diagnostics problems = state.install(*complete, starting);
        if (problems.empty() && clamping) {
            // Favourites are brought within the clamps like all else, and stay favourites.
            Settings clamped = *complete;
            for (IndividualPointer &favourite : clamped.choices.favourites)
                favourite = state.adopt(favourite).individual;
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
    StateCodec::Table known = m_state->snapshots[std::size_t(m_state->current)].codec.individuals();
    known[seed()->serial] = seed();
    for (const auto &[serial, individual] : known) {
        if (individual->model.objectCount() == model.objectCount() && content(individual->model) == wanted)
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

Resource Exploration::resourceOf(const Individual &individual) const
{
    return {individual.model, m_state->form};
}

} // namespace modelgrove
