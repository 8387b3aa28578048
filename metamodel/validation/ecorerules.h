#pragma once

#include <modelgrove/metamodel/diagnostic.h>
#include <modelgrove/metamodel/model.h>

#include <functional>

namespace modelgrove {

using ReportProblem = std::function<void(const Object &, Severity, const QString &)>;

/// Checks the packages among a model's roots by the rules of EMF's EcoreValidator, but for those on the bounds of type
/// arguments and on the signatures of operations.
void checkEcoreRules(const Model &model, LinkResolver &resolver, const ReportProblem &report);

} // namespace modelgrove
