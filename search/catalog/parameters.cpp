#include <modelgrove/search/catalog.h>

#include <QJsonArray>
#include <QRegularExpression>

namespace modelgrove {

namespace {

using Type = ParameterInfo::Type;

Result<ParameterInfo> parameterFromJson(const QJsonObject &json)
{
    static const QStringList types{"boolean", "integer", "real", "choice", "text", "colours"};
    const qsizetype type = types.indexOf(json["type"].toString());
    ParameterInfo parameter{.id = json["id"].toString(),
                            .name = metadataText(json["name"]),
                            .help = metadataText(json["help"]),
                            .type = Type(std::max<qsizetype>(type, 0)),
                            .range = {json["min"].toDouble(-1e9), json["max"].toDouble(1e9)},
                            .choices = json["choices"].toVariant().toStringList(),
                            .prominent = json["prominent"].toBool(),
                            .onlyWhen = json["onlyWhen"].toObject().toVariantMap(),
                            .minName = metadataText(json["minName"])};
    if (parameter.id.isEmpty() || type < 0)
        return failure(Tr::tr("each parameter needs an 'id' and a 'type', which is one of: %1").arg(types.join(", ")));
    const Result<QVariant> value = parameter.accept(json["default"].toVariant());
    if (!value)
        return value.diagnostics;
    parameter.defaultValue = *value;
    return parameter;
}

/// In one spelling. Nothing if a word is no colour.
std::optional<QStringList> coloursIn(const QString &text)
{
    static const QRegularExpression separator(R"([\s,;]+)");
    static const QRegularExpression digits("^#?([0-9a-f]{6})$");
    QStringList colours;
    for (const QString &word : text.toLower().split(separator, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = digits.match(word);
        if (!match.hasMatch())
            return std::nullopt;
        colours << '#' + match.captured(1);
    }
    return colours;
}

} // namespace

QString metadataText(const QJsonValue &text)
{
    return QCoreApplication::translate("PluginMetadata", text.toString().toUtf8().constData());
}

bool ParameterInfo::hasEffect(const QVariantMap &values) const
{
    return std::ranges::all_of(onlyWhen.keys(),
                               [&](const QString &other) { return values.value(other) == onlyWhen[other]; });
}

Result<QVariant> ParameterInfo::accept(const QVariant &value) const
{
    const QString text = value.toString().trimmed();
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    const bool inRange = isNumber && number >= range.minimum && number <= range.maximum;
    if (type == Type::Boolean && (text == "true" || text == "false"))
        return QVariant(text == "true");
    if (type == Type::Integer && inRange && number == std::floor(number))
        return QVariant(qint64(number));
    if (type == Type::Real && inRange)
        return QVariant(number);
    if (type == Type::Text || (type == Type::Choice && choices.contains(text)))
        return QVariant(text);
    if (const auto colours = type == Type::Colours ? coloursIn(text) : std::nullopt;
        colours && double(colours->size()) <= range.maximum)
        return QVariant(colours->join(','));
    return failure(Tr::tr("the parameter '%1' cannot be '%2'; it takes %3").arg(id, text, expectation()));
}

QString ParameterInfo::expectation() const
{
    switch (type) {
    case Type::Boolean:
        return Tr::tr("true or false");
    case Type::Integer:
        return Tr::tr("a whole number from %1 to %2").arg(qint64(range.minimum)).arg(qint64(range.maximum));
    case Type::Real:
        return Tr::tr("a number from %1 to %2").arg(range.minimum).arg(range.maximum);
    case Type::Choice:
        return Tr::tr("one of: %1").arg(choices.join(", "));
    case Type::Text:
        return Tr::tr("any text");
    case Type::Colours:
        return range.maximum < 2 ? Tr::tr("a colour such as #ff8800, or nothing")
                                 : Tr::tr("up to %1 colours such as #ff8800, with commas between").arg(range.maximum);
    }
    return {};
}

Result<QVariantMap> resolveParameters(const std::vector<ParameterInfo> &parameters, const QVariantMap &given,
                                      const QString &owner)
{
    QVariantMap values;
    for (const ParameterInfo &parameter : parameters)
        values[parameter.id] = parameter.defaultValue;
    for (auto entry = given.begin(); entry != given.end(); ++entry) {
        const auto parameter = std::ranges::find(parameters, entry.key(), &ParameterInfo::id);
        if (parameter == parameters.end())
            return failure(
                parameters.empty()
                    ? Tr::tr("%1 has no parameter '%2', nor any other").arg(owner, entry.key())
                    : Tr::tr("%1 has no parameter '%2'; it has: %3").arg(owner, entry.key(), values.keys().join(", ")));
        const Result<QVariant> value = parameter->accept(entry.value());
        if (!value)
            return value.diagnostics;
        values[entry.key()] = *value;
    }
    return values;
}

Result<StrategyInfo> StrategyInfo::fromJson(const QJsonObject &json)
{
    StrategyInfo info{.id = json["id"].toString(),
                      .name = metadataText(json["name"]),
                      .description = metadataText(json["description"]),
                      .view = json["view"].toString("ranking")};
    for (const auto &entry : json["parameters"].toArray()) {
        const Result<ParameterInfo> parameter = parameterFromJson(entry.toObject());
        if (!parameter)
            return parameter.diagnostics;
        info.parameters.push_back(*parameter);
    }
    const QJsonObject presets = json["presets"].toObject();
    for (const QString &name : presets.keys()) {
        info.presets[name] = presets[name].toObject().toVariantMap();
        if (const Result<QVariantMap> values = info.resolve(name, {}); !values)
            return values.diagnostics;
    }
    return info;
}

Result<QVariantMap> StrategyInfo::resolve(const QString &preset, const QVariantMap &overrides) const
{
    if (!preset.isEmpty() && preset != "default" && !presets.contains(preset))
        return failure(Tr::tr("the strategy '%1' has no preset '%2'; it has: %3")
                           .arg(id, preset, (QStringList("default") + presets.keys()).join(", ")));
    QVariantMap given = presets.value(preset);
    given.insert(overrides);
    return resolveParameters(parameters, given, Tr::tr("the strategy '%1'").arg(id));
}

} // namespace modelgrove
