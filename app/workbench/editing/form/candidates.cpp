#include "candidates.h"

#include "editing/tree/rowtext.h"

#include <modelgrove/metamodel/editing.h>
#include <modelgrove/metamodel/paths.h>
#include <modelgrove/sdk/diagramtools.h>

#include <QFileInfo>

#include <set>
#include <unordered_set>

namespace modelgrove::workbench {

namespace {

/// By name, since the files of a project are read with descriptors of their own.
bool isKindOf(const Class &type, const Class &wanted)
{
    const auto isWanted = [&](const Class *one) {
        return one->name == wanted.name && one->package->nsUri == wanted.package->nsUri;
    };
    return type.isA(wanted) || isWanted(&type) || std::ranges::any_of(type.allSuperTypes, isWanted);
}

/// Ecore's types allow more than its rules do.
bool suitsEcore(const Object &source, const Feature &reference, const Object &target, LinkResolver &resolver)
{
    if (reference.owner->package->nsUri != EcoreNsUri)
        return true;
    if (reference.name == "eType")
        return isEcore(source, "EAttribute") ? isEcore(target, "EDataType")
                                             : !isEcore(source, "EReference") || isEcore(target, "EClass");
    if (reference.name == "eSuperTypes")
        return !inheritsFrom(target, source, resolver);
    if (reference.name == "eKeys" || reference.name == "eOpposite") {
        return target != source && inheritsFrom(rawTypeOf(source, resolver), target.container(), resolver) &&
               (reference.name == "eKeys" || inheritsFrom(rawTypeOf(target, resolver), source.container(), resolver));
    }
    return true;
}

std::vector<const Model *> otherModelsFor(const CandidateQuery &query)
{
    std::vector<const Model *> others;
    std::set<QString> paths{QFileInfo(query.model.location()).absoluteFilePath()};
    const auto add = [&](const Model &model) {
        if (paths.insert(QFileInfo(model.location()).absoluteFilePath()).second)
            others.push_back(&model);
    };
    if (query.reference->owner->package->nsUri == EcoreNsUri)
        add(*ecoreClass("EObject").definingModel);
    for (const ObjectId id : query.model.allContents()) {
        for (const Feature *feature : query.model.classOf(id).features) {
            for (const Value link : feature->isReference() && !feature->containment ? query.model.values(id, *feature)
                                                                                    : std::vector<Value>()) {
                if (const Object target = link.isProxy() ? query.models->resolve(query.model, link) : Object())
                    add(target.model());
            }
        }
    }
    for (const auto &model : query.projectModels)
        add(*model);
    return others;
}

} // namespace

std::vector<Candidate> candidatesFor(const CandidateQuery &query, const Background::IsStale &isStale)
{
    const Object source(query.model, query.source);
    const Feature &reference = *query.reference;
    std::unordered_set<Object> present;
    for (const Value link : reference.many ? query.model.values(query.source, reference) : std::vector<Value>())
        present.insert(query.models->resolve(query.model, link));

    std::vector<Candidate> found;
    const auto search = [&](const Model &model) {
        const bool isOwn = &model == &query.model;
        for (const ObjectId id : model.allContents()) {
            const Object object(model, id);
            if (isStale() || found.size() == MostCandidates)
                return;
            if (!isKindOf(object.type(), *reference.target) || present.contains(object) ||
                !suitsEcore(source, reference, object, *query.models) ||
                !matchesAll(object, query.words, *query.models))
                continue;
            const QString place = !isOwn               ? QFileInfo(model.location()).fileName()
                                  : object.container() ? describe(object.container())
                                                       : QString();
            found.push_back({rowTextOf(object, *query.models).title, place, &object.type(), id,
                             isOwn ? std::string() : std::string(linkTo(query.model, object).proxyUri())});
        }
    };
    search(query.model);
    // The other end of a link with an opposite would have to be written into the other file.
    if (found.size() < MostCandidates && reference.resolveProxies &&
        !(reference.opposite && reference.opposite->isSaved())) {
        for (const Model *model : otherModelsFor(query))
            search(*model);
    }
    // What was typed in full comes first.
    const QString typed = query.words.join(' ');
    std::ranges::stable_partition(
        found, [&](const Candidate &one) { return one.title.compare(typed, Qt::CaseInsensitive) == 0; });
    return found;
}

} // namespace modelgrove::workbench
