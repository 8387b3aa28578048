#pragma once

#include <modelgrove/search/parameters.h>

#include <functional>

class QWidget;

namespace modelgrove {

struct ParameterControl
{
    QWidget *widget;
    /// Block the widget's signals meanwhile, or the value may come back as a change.
    std::function<void(const QVariant &)> show;
};

/// Made from the declaration alone. It calls `set` with each value that the user chooses.
ParameterControl controlFor(const ParameterInfo &parameter, const std::function<void(const QVariant &)> &set);
/// The same for a form, in which a slider has its value beside it.
ParameterControl fieldFor(const ParameterInfo &parameter, const std::function<void(const QVariant &)> &set);
/// A labelled control for each parameter, at `values` or else its default. It calls `set` with all values.
QWidget *formFor(const std::vector<ParameterInfo> &parameters, const QVariantMap &values,
                 const std::function<void(const QVariantMap &)> &set);

} // namespace modelgrove
