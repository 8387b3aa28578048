#pragma once

#include <modelgrove/metamodel/diagnostic.h>
#include <modelgrove/search/range.h>

#include <QVariantMap>

namespace modelgrove {

/// A parameter of a strategy or a domain, from which the workbench and the command line build their controls.
struct ParameterInfo
{
    /// Colours are text too: `#rrggbb` with commas between, at most `range.maximum` of them, and perhaps none.
    enum class Type { Boolean, Integer, Real, Choice, Text, Colours };

    QString id;
    QString name;
    QString help;
    Type type = Type::Real;
    Range range;
    QStringList choices;
    QVariant defaultValue;
    bool prominent = false; ///< It belongs beside the results, not only among the settings.
    QVariantMap onlyWhen;   ///< It has an effect only while these other parameters have these values.
    QString minName;        ///< Shown in place of the least number, where that stands for something else: "All".

    bool hasEffect(const QVariantMap &values) const;
    /// Takes the value as text too. The result has the parameter's type.
    Result<QVariant> accept(const QVariant &value) const;
    /// "a number from 0 to 1"
    QString expectation() const;
};

/// A value for each parameter: its default, unless one is given. `owner` is for messages: "the generator 'x'".
Result<QVariantMap> resolveParameters(const std::vector<ParameterInfo> &parameters, const QVariantMap &given,
                                      const QString &owner);

} // namespace modelgrove
