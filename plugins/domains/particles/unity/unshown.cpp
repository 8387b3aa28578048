#include "bindings.h"
#include "effect/effect.h"
#include "reading.h"

namespace modelgrove::particles::unity {

namespace {

constexpr int NewestVersion = 8;

bool differs(const Entry &curve, double usual = 0)
{
    return curve && (curve["scalar"].number() != usual ||
                     (curve["minMaxState"].number() == 3 && curve["minScalar"].number() != usual));
}

QString moduleName(const QString &key)
{
    const std::map<QString, QString> names{{"CollisionModule", Tr::tr("collisions")},
                                           {"TriggerModule", Tr::tr("triggers")},
                                           {"LightsModule", Tr::tr("lights")},
                                           {"InheritVelocityModule", Tr::tr("inherited velocity")},
                                           {"ExternalForcesModule", Tr::tr("external forces")},
                                           {"SizeBySpeedModule", Tr::tr("size by speed")},
                                           {"ColorBySpeedModule", Tr::tr("colour by speed")},
                                           {"RotationBySpeedModule", Tr::tr("rotation by speed")},
                                           {"CustomDataModule", Tr::tr("custom data")},
                                           {"LifetimeByEmitterSpeedModule", Tr::tr("lifetime by emitter speed")}};
    return names.contains(key) ? names.at(key) : key;
}

QStringList unshownIn(const Entry &body, const Object &system)
{
    QStringList list;
    for (const Entry &module : body.items) {
        const auto isBound = [&](const Binding &binding) { return QLatin1String(binding.path).startsWith(module.key); };
        if (module.key.endsWith("Module") && module["enabled"].isOn() && std::ranges::none_of(Bindings, isBound))
            list << moduleName(module.key);
    }
    const auto in = [&](const QString &module, const QString &key) -> const Entry & {
        return body[module + "Module/" + (body[module + "Module/enabled"].isOn() ? key : "off")];
    };
    const auto add = [&](bool applies, const QString &text) { list << (applies ? QStringList(text) : QStringList()); };
    add(!system.object("transform"), Tr::tr("its name and place, which a nested prefab gives"));
    const bool hasShape = in("Shape", "enabled").isOn();
    add(in("Initial", "size3D").isOn() || in("Size", "separateAxes").isOn(), Tr::tr("sizes along Y and Z"));
    add(in("Initial", "rotation3D").isOn() || in("Rotation", "separateAxes").isOn(), Tr::tr("rotation about X and Y"));
    add(hasShape && Shape::typeOf(system) == Shape::Type::Mesh, Tr::tr("the mesh that it emits from"));
    add(in("Shape", "arc/mode").isOn() || in("Shape", "radius/mode").isOn(),
        Tr::tr("emission in order along the shape"));
    add(in("Shape", "sphericalDirectionAmount").isOn() || in("Shape", "randomPositionAmount").isOn() ||
            in("Shape", "alignToDirection").isOn(),
        Tr::tr("the shape's finer options"));
    add(differs(in("Velocity", "orbitalX")) || differs(in("Velocity", "orbitalY")) ||
            differs(in("Velocity", "orbitalZ")) || differs(in("Velocity", "radial")),
        Tr::tr("orbital and radial velocity"));
    add(differs(in("Velocity", "speedModifier"), 1), Tr::tr("the speed modifier"));
    add(in("ClampVelocity", "separateAxis").isOn() || in("Noise", "separateAxes").isOn(),
        Tr::tr("limits or noise by axis"));
    add(differs(in("Noise", "positionAmount"), 1) || differs(in("Noise", "rotationAmount")) ||
            differs(in("Noise", "sizeAmount")),
        Tr::tr("the amounts of noise"));
    add(in("UV", "mode").isOn() || in("UV", "timeMode").isOn(),
        Tr::tr("a texture sheet of sprites, or by speed or frame rate"));
    add(in("Trail", "mode").isOn(), Tr::tr("ribbons between particles"));
    add(Look::read(system).mode == Look::Mode::Mesh, Tr::tr("the mesh of its particles"));
    const std::vector<Object> entries =
        in("Sub", "enabled") ? system.object("subEmitters").objects("entries") : std::vector<Object>();
    add(std::ranges::any_of(entries,
                            [](const Object &entry) {
                                return entry.object("system") && entry.literal("trigger") != "birth" &&
                                       entry.literal("trigger") != "death";
                            }),
        Tr::tr("sub-emitters that a collision, a trigger or a script sets off"));
    return list;
}

QString textOf(Effect::Guess guess)
{
    switch (guess) {
    case Effect::Guess::SwitchesItOn:
        return Tr::tr("no system is active; the preview shows them as if a script had switched them on");
    case Effect::Guess::Emits:
        return Tr::tr("no system emits by itself; the preview shows a burst, as if a script had asked for one");
    case Effect::Guess::SizesIt:
        return Tr::tr("its size or scale is 0; the preview shows it as if a script had made it grow");
    case Effect::Guess::DrawsIt:
        return Tr::tr("no system is drawn; the preview shows their particles all the same");
    case Effect::Guess::IgnoresOpacity:
        return Tr::tr("all colours are fully transparent; the preview takes it that the material ignores opacity");
    }
    return {};
}

} // namespace

Diagnostics whatIsNotShown(const Prefab &prefab, const Model &model)
{
    const TextFile &file = prefab.file();
    Diagnostics remarks;
    for (const Object &system : systemsOf(model)) {
        const Record &record = *prefab.find(toQString(system.text("source")));
        const QString name = toQString(system.text("name"));
        if (const double version = record.body["serializedVersion"].number(); version > NewestVersion)
            remarks.push_back(file.warning(
                record.span.begin,
                Tr::tr("'%1' has version %2, which is newer than any that was tried").arg(name).arg(version)));
        if (const QStringList list = unshownIn(record.body, system); !list.isEmpty())
            remarks.push_back(file.warning(
                record.span.begin,
                Tr::tr("the preview of '%1' leaves out what the prefab keeps: %2").arg(name, list.join("; "))));
    }
    for (const Record &record : prefab.records()) {
        if (const QString guid = record.body["m_SourcePrefab/guid"].text; !guid.isEmpty())
            remarks.push_back(file.warning(
                record.span.begin,
                Tr::tr("the preview does not show the nested prefab with the guid %1; open that by itself").arg(guid)));
    }
    for (const Effect::Guess guess : Effect::read(model).makeVisible())
        remarks.push_back({Severity::Note, textOf(guess), file.path()});
    return remarks;
}

} // namespace modelgrove::particles::unity
