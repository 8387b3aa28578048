#include "commands.h"

#include <modelgrove/metamodel/paths.h>
#include <modelgrove/metamodel/validation.h>
#include <modelgrove/sdk/hunting.h>
#include <modelgrove/search/exploration.h>
#include <modelgrove/search/resultfolder.h>

#include <QDir>
#include <QThread>

namespace modelgrove::cli {

namespace {

constexpr std::uint64_t DefaultEvaluations = 10'000;
/// A goal may be out of reach, so a run that has only a goal ends here at the latest.
constexpr std::uint64_t MostEvaluationsForAGoal = 1'000'000;

QStringList namesIn(const QString &list)
{
    QStringList names = list.split(',');
    for (QString &name : names)
        name = name.trimmed();
    return names;
}

/// Each is an id, or `id=weight`.
Diagnostics readObjectives(const QString &list, Settings &settings)
{
    settings.objectives.clear();
    settings.weights.clear();
    for (const QString &entry : list == "none" ? QStringList() : namesIn(list)) {
        const QString id = entry.section('=', 0, 0).trimmed();
        settings.objectives << id;
        bool isNumber = true;
        if (entry.contains('='))
            settings.weights[id] = entry.section('=', 1).toDouble(&isNumber);
        if (!isNumber)
            return {failure(Tr::tr("the weight of the objective '%1' is not a number").arg(id))};
    }
    return {};
}

Result<Settings> withOptions(Settings settings, const Invocation &invocation, const Catalog &catalog, const Model &seed)
{
    if (!invocation.strategy.isEmpty() && invocation.strategy != settings.strategy) {
        settings.strategy = invocation.strategy;
        settings.parameters.clear();
    }
    QVariantMap overrides = invocation.preset.isEmpty() ? settings.parameters : QVariantMap();
    Result<QVariantMap> assigned = assignmentsOf(invocation);
    const Result<const Domain *> domain = assigned ? catalog.domainOf(seed) : assigned.diagnostics;
    if (!domain)
        return domain.diagnostics;
    for (const ParameterInfo &parameter : *domain ? (*domain)->parameters() : std::vector<ParameterInfo>()) {
        if (assigned->contains(parameter.id))
            settings.domainParameters[parameter.id] = assigned->take(parameter.id);
    }
    overrides.insert(*assigned);
    const Result<StrategyInfo> strategy = catalog.strategy(settings.strategy);
    const Result<QVariantMap> parameters =
        strategy ? strategy->resolve(invocation.preset, overrides) : strategy.diagnostics;
    if (!parameters)
        return parameters.diagnostics;
    settings.parameters = *parameters;
    if (!invocation.axes.isEmpty())
        settings.axes = namesIn(invocation.axes);
    const Diagnostics problems =
        invocation.objectives ? readObjectives(*invocation.objectives, settings) : Diagnostics();
    return problems.empty() ? Result(settings) : problems;
}

/// All its objectives serve, unless the user names others.
Settings withProfile(Settings settings, const Profile &profile)
{
    settings.profile = profile;
    settings.objectives.clear();
    std::ranges::transform(profile.objectives, std::back_inserter(settings.objectives), &Profile::Objective::id);
    return settings;
}

/// By its ID or path, else by its name.
Result<Part> partNamed(const QString &text, const Model &seed)
{
    if (const ObjectId id = FragmentResolver(seed).find(text.toStdString()); id != ObjectId::None)
        return Part{seed.identity(id), {}, true};
    QStringList names;
    const std::vector<ObjectId> objects = seed.allContents();
    for (const ObjectId id : objects)
        names << nameOf(Object(seed, id));
    if (names.count(text) == 1)
        return Part{seed.identity(objects[std::size_t(names.indexOf(text))]), {}, true};
    const QString nearest = nearestName(text, names);
    return failure(names.contains(text)
                       ? Tr::tr("several objects are called '%1'; give an ID, or a path such as //@states.0").arg(text)
                   : nearest.isEmpty()
                       ? Tr::tr("no object has the ID, name or path '%1'").arg(text)
                       : Tr::tr("no object has the ID, name or path '%1'; did you mean '%2'?").arg(text, nearest),
                   seed.location());
}

/// Replaces `parts` if there are any names.
Diagnostics readParts(const QStringList &names, const Model &seed, std::set<Part> &parts)
{
    if (!names.isEmpty())
        parts.clear();
    for (const QString &name : names) {
        const Result<Part> part = partNamed(name, seed);
        if (!part)
            return part.diagnostics;
        parts.insert(*part);
    }
    return {};
}

void warnAboutSeed(const Model &seed, ModelSet &models)
{
    if (const Diagnostics findings = validate(seed, models); hasErrors(findings)) {
        const QString message = Tr::tr("the seed is not valid, and its variants may keep its violations; 'modelgrove "
                                       "validate' lists all that is wrong, starting with: %1");
        tell({{Severity::Warning, message.arg(findings.front().message), seed.location(), findings.front().line}});
    }
}

void warnAboutIdleParameters(const Invocation &invocation, const Exploration &exploration)
{
    const QVariantMap &values = exploration.settings().parameters;
    for (const ParameterInfo &parameter : exploration.strategy().parameters) {
        const auto sets = [&](const QString &assignment) {
            return assignment.section('=', 0, 0).trimmed() == parameter.id;
        };
        if (std::ranges::any_of(invocation.assignments, sets) && !parameter.hasEffect(values))
            tell({{Severity::Warning,
                   Tr::tr("the parameter '%1' has no effect with the other settings").arg(parameter.id)}});
    }
}

void warnAboutWidenedRanges(const Exploration &exploration)
{
    for (const FeatureSpace &entry : exploration.space().features()) {
        if (entry.range.widened && entry.range.origin == RangeOrigin::Profile)
            tell({{Severity::Warning,
                   Tr::tr("the range of %1 is widened to %2..%3 to take in the seed; a constraint would enforce it")
                       .arg(entry.id())
                       .arg(entry.range.range.minimum)
                       .arg(entry.range.range.maximum),
                   exploration.settings().profile.file}});
    }
}

/// Null after telling why.
Exploration::Pointer startOrOpen(const Invocation &invocation, PluginRegistry &plugins)
{
    const auto taken = [](Result<Exploration::Pointer> result) {
        tell(result.diagnostics);
        return result ? std::move(*result) : nullptr;
    };
    const QString &path = invocation.files.front();
    if (Exploration::isExplorationFile(path)) {
        Exploration::Pointer exploration = taken(openExploration(invocation, plugins));
        if (exploration && invocation.seed && std::uint64_t(*invocation.seed) != exploration->randomSeed())
            tell({{Severity::Warning,
                   modelgrove::Tr::tr("an exploration keeps its own random seed, %1; --seed is ignored")
                       .arg(exploration->randomSeed()),
                   path}});
        return exploration;
    }
    if (Exploration::isResultIn(invocation.output, path))
        return taken(failure(
            modelgrove::Tr::tr("the results would replace this seed and the exploration that it came from; choose "
                               "another --out, or continue exploration.grove with this file as a --favourite"),
            path));
    const auto models = modelSetFor(invocation, plugins);
    if (!models)
        return taken(models.diagnostics);
    std::optional<Resource> seed = loadTelling(**models, path);
    if (!seed)
        return nullptr;
    warnAboutSeed(seed->model, **models);
    const Result<Profile> profile = profileFor(seed->model, **models, invocation.profile);
    const Result<Settings> settings =
        profile ? withOptions(withProfile({}, *profile), invocation, plugins.catalog(), seed->model)
                : profile.diagnostics;
    if (!settings)
        return taken(settings.diagnostics);
    return taken(Exploration::start(plugins.catalog(), *models, std::move(*seed), *settings,
                                    std::uint64_t(invocation.seed.value_or(1)), consentOf(invocation)));
}

/// Replaces `chosen` if there are any paths. Returns false after telling why it could not.
bool importAll(Exploration &exploration, const QStringList &paths, std::vector<IndividualPointer> &chosen)
{
    if (!paths.isEmpty())
        chosen.clear();
    for (const QString &path : paths) {
        std::optional<Resource> resource = loadTelling(*exploration.models(), path);
        if (!resource)
            return false;
        const Result<IndividualPointer> individual = exploration.import(std::move(resource->model));
        tell(individual.diagnostics);
        if (!individual)
            return false;
        chosen.push_back(*individual);
    }
    return true;
}

/// The exploration's, with what the options change.
Result<Settings> settingsFor(const Exploration &exploration, const Invocation &invocation, const Catalog &catalog)
{
    const Model &seed = exploration.seed()->model;
    const bool takesProfile = !invocation.profile.isEmpty();
    const Result<Profile> profile =
        takesProfile ? profileFor(seed, *exploration.models(), invocation.profile) : Profile();
    Result<Settings> settings =
        profile ? withOptions(takesProfile ? withProfile(exploration.settings(), *profile) : exploration.settings(),
                              invocation, catalog, seed)
                : profile.diagnostics;
    if (!settings)
        return settings;
    Diagnostics problems = readParts(invocation.locks, seed, settings->locks.locked);
    append(problems, readParts(invocation.varyOnly, seed, settings->locks.only));
    // The axes that were picked at the start may now be locked.
    if (exploration.evaluations() == 0 && invocation.axes.isEmpty() && settings->locks != exploration.settings().locks)
        settings->axes.clear();
    return problems.empty() ? settings : problems;
}

void explainEmptyCells(const Exploration &exploration)
{
    std::map<QString, int> counts;
    for (const auto &[cell, reason] : exploration.emptyCells())
        ++counts[reason];
    for (const auto &[reason, count] : counts)
        printLine(plainLine(Tr::tr("%n cell(s) stayed empty. %1", nullptr, count).arg(reason)));
}

Budget budgetOf(const Invocation &invocation, const StrategyInfo &strategy)
{
    Budget budget{invocation.evaluations, invocation.seconds, invocation.untilFull, invocation.newElites,
                  invocation.meanFitness};
    // Pools are asked for one suggestion.
    if (strategy.view == "pools" && !budget.evaluations && !budget.seconds && !budget.newResults && !budget.meanFitness)
        budget.untilFull = true;
    if (!budget.evaluations && !budget.seconds)
        budget.evaluations =
            budget.untilFull || budget.newResults || budget.meanFitness ? MostEvaluationsForAGoal : DefaultEvaluations;
    return budget;
}

QString summaryOf(const RunReport &report)
{
    return Tr::tr("%1 evaluations, %2 of %3 filled, mean fitness %L4")
        .arg(report.evaluations)
        .arg(report.standing.filled)
        .arg(report.standing.capacity)
        .arg(report.standing.meanFitness, 0, 'f', 3);
}

} // namespace

ExitStatus evolveCommand(const Invocation &invocation, PluginRegistry &plugins)
{
    tell(plugins.problems());
    if (std::ranges::any_of(plugins.records(), [&](const PluginRecord &plugin) {
            return plugin.id == invocation.strategy && isHunter(plugin);
        }))
        return fail({failure(Tr::tr("the strategy '%1' evolves players and scenarios for a game, not variants of one "
                                    "model; use 'modelgrove locate-bugs HUNT.yaml --out DIR'")
                                 .arg(invocation.strategy))});
    const Exploration::Pointer exploration = startOrOpen(invocation, plugins);
    if (!exploration)
        return BadInput;
    Result<Settings> settings = settingsFor(*exploration, invocation, plugins.catalog());
    if (!settings)
        return fail(settings.diagnostics);
    if (!importAll(*exploration, invocation.favourites, settings->choices.favourites) ||
        !importAll(*exploration, invocation.dislikes, settings->choices.dislikes))
        return BadInput;
    const bool newRound = exploration->evaluations() > 0 && settings->choices != exploration->settings().choices;
    if (const Diagnostics problems = exploration->change(*settings); !problems.empty())
        return fail(problems);
    warnAboutIdleParameters(invocation, *exploration);
    warnAboutWidenedRanges(*exploration);
    // Better to learn this before a long run than after it.
    if (const Diagnostics problems = prepareResultFolder(invocation.output); !problems.empty())
        return fail(problems);

    const Budget budget = budgetOf(invocation, exploration->strategy());
    const auto progress = [&](const RunReport &report) {
        showProgress(summaryOf(report),
                     std::max(budget.evaluations ? double(report.evaluations) / double(*budget.evaluations) : 0,
                              budget.seconds ? report.seconds / *budget.seconds : 0));
    };
    const Result<RunReport> report =
        exploration->run(budget, {.threads = int(invocation.threads.value_or(QThread::idealThreadCount())),
                                  .newRound = newRound,
                                  .cancel = &catchInterrupts(),
                                  .progress = progress});
    showProgress({});
    if (!report)
        return fail(report.diagnostics);
    if (const Diagnostics problems = exploration->saveResults(invocation.output, report->seconds); !problems.empty())
        return fail(problems);

    if (report->reason == StopReason::ObjectiveFailed)
        return fail({failure(Tr::tr("%1; what was found before that is saved").arg(report->problem))});
    if (!report->problem.isEmpty()) {
        tell({failure(report->problem, invocation.files.front())});
        return Findings;
    }
    if (report->reason == StopReason::Cancelled)
        tell(Tr::tr("Interrupted; what was found so far is saved."));
    else if (report->reason == StopReason::Evaluations && !invocation.evaluations &&
             budget.evaluations == MostEvaluationsForAGoal)
        tell(Tr::tr("The goal was not reached; --evaluations allows a longer search."));
    printLine(Tr::tr("%1: %2").arg(invocation.output, summaryOf(*report)));
    if (report->evaluations > 0)
        explainEmptyCells(*exploration);
    return Done;
}

} // namespace modelgrove::cli
