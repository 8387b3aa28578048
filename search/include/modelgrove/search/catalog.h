#pragma once

#include <modelgrove/search/strategy.h>

namespace modelgrove {

/// A strategy's parameter, from which the workbench and the command line build their controls.
struct ParameterInfo
{
    enum class Type { Boolean, Integer, Real, Choice };

    QString id;
    QString name;
    QString help;
    Type type = Type::Real;
    Range range;
    QStringList choices;
    QVariant defaultValue;
    bool prominent = false; ///< It belongs beside the results, not only among the settings.
    QVariantMap onlyWhen;   ///< It has an effect only while these other parameters have these values.

    bool hasEffect(const QVariantMap &values) const;
    /// Takes the value as text too. The result has the parameter's type.
    Result<QVariant> accept(const QVariant &value) const;
    /// "a number from 0 to 1"
    QString expectation() const;
};

struct StrategyInfo
{
    QString id;
    QString name;
    QString description;
    QString view; ///< How its results are shown: `grid` needs axes.
    std::vector<ParameterInfo> parameters;
    QMap<QString, QVariantMap> presets;

    /// Reads a plugin's metadata.
    static Result<StrategyInfo> fromJson(const QJsonObject &json);
    /// A value for every parameter: the defaults, then the preset (which may be empty), then `overrides`.
    Result<QVariantMap> resolve(const QString &preset, const QVariantMap &overrides) const;
};

/// Translates a text from a plugin's metadata.
QString metadataText(const QJsonValue &text);

/// The strategies and domains on offer. Their code is loaded only when it is first needed. Thread-safe once filled.
class Catalog
{
public:
    using StrategyFactory = std::function<Result<std::unique_ptr<Strategy>>()>;
    using DomainLoader = std::function<Result<const Domain *>()>;

    void addStrategy(StrategyInfo info, StrategyFactory factory);
    void addDomain(const QStringList &nsUris, const DomainLoader &loader);

    std::vector<StrategyInfo> strategies() const;
    Result<StrategyInfo> strategy(const QString &id) const;
    Result<std::unique_ptr<Strategy>> createStrategy(const QString &id) const;
    /// By the nsURI of the model's root. Null if it has no domain.
    Result<const Domain *> domainOf(const Model &model) const;
    /// For a ModelSet that this catalog outlives.
    BundledMetamodels bundledMetamodels() const;

private:
    std::map<QString, std::pair<StrategyInfo, StrategyFactory>> m_strategies;
    std::map<QString, DomainLoader> m_domains;
};

/// The nsURI by which plugins attach to a model: that of its first root. Empty for an empty model.
QString nsUriOf(const Model &model);

} // namespace modelgrove
