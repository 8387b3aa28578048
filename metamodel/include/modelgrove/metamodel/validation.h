#pragma once

#include <modelgrove/metamodel/diagnostic.h>
#include <modelgrove/metamodel/model.h>

namespace modelgrove {

/// Checks a model or a metamodel by EMF's rules. The findings are in the order of their lines.
Diagnostics validate(const Model &model, LinkResolver &resolver);

/// Why `value` is not a valid value of `type`; empty if it is one.
QString whyInvalid(const DataType &type, Value value);

} // namespace modelgrove
