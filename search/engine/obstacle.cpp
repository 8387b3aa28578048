#include "obstacle.h"

namespace modelgrove::obstacle {

namespace {

QString qualified(const Class &type, std::string_view member)
{
    return toQString(type.name) + '.' + toQString(member);
}

QString ofRule(const Rule &rule)
{
    if (rule.isHabit())
        return "habit " + rule.id;
    return (rule.kind == Rule::Kind::Count ? "count " : "eclipse ") + qualified(*rule.type, rule.to->name);
}

} // namespace

QString of(const Model &model, const Fault &fault)
{
    if (fault.rule)
        return ofRule(*fault.rule);
    if (fault.object == ObjectId::None)
        return "size\n" + fault.text;
    const Class &type = model.classOf(fault.object);
    if (fault.constraint)
        return "constraint " + qualified(type, fault.constraint->name);
    return "metamodel " + toQString(type.name) + '\n' + fault.text;
}

QString ofUndefinedObjective(const QString &id)
{
    return "objective " + id;
}

QString ofObjection(const QString &text)
{
    return "domain\n" + text;
}

QString keyOf(const QString &obstacle)
{
    return obstacle.left(obstacle.indexOf('\n'));
}

QString worded(const QString &obstacle, const Language &language)
{
    const QString key = keyOf(obstacle);
    const QString kind = key.section(' ', 0, 0);
    const QString subject = key.section(' ', 1);
    QString detail = obstacle.mid(key.size() + 1);
    if (kind == "constraint")
        return Tr::tr("of the constraint '%1' of %2").arg(subject.section('.', 1), subject.section('.', 0, 0));
    if (kind == "objective")
        return Tr::tr("the objective '%1' gives no number").arg(subject);
    if (kind == "metamodel")
        return detail.isEmpty() ? Tr::tr("of the metamodel's rules for the class %1").arg(subject)
                                : Tr::tr("in an object of the class %1, %2").arg(subject, detail);
    if (!detail.isEmpty())
        return detail;
    if (kind == "size")
        return Tr::tr("of the size that the profile asks for");
    if (const auto rule = std::ranges::find(language.rules(), key, ofRule); rule != language.rules().end())
        return rule->isHabit() ? Tr::tr("of the habit '%1'").arg(rule->text) : rule->text;
    if (kind == "habit" || kind == "count" || kind == "eclipse")
        return Tr::tr("of the rule '%1'").arg(subject);
    // An exploration may also hold the words themselves.
    return kind == "domain" ? Tr::tr("of the domain's own rules") : key;
}

} // namespace modelgrove::obstacle
