#pragma once

#include <modelgrove/ecore-io/modelset.h>
#include <modelgrove/sdk/background.h>

#include <QStringList>

namespace modelgrove::workbench {

/// An object that a reference could be given.
struct Candidate
{
    QString title;
    QString detail;
    const Class *type;
    ObjectId id;
    std::string uri; ///< Set if it is in another file.
};

/// All that a search for candidates needs, so that another thread can do it.
struct CandidateQuery
{
    Model model;
    std::shared_ptr<ModelSet> models;
    std::vector<std::shared_ptr<const Model>> projectModels;
    ObjectId source;
    const Feature *reference;
    QStringList words;
};

inline constexpr std::size_t MostCandidates = 300;

/// Those of the model itself, then of the files that it links to, of the project, and for a metamodel of Ecore.
std::vector<Candidate> candidatesFor(const CandidateQuery &query, const Background::IsStale &isStale);

} // namespace modelgrove::workbench
