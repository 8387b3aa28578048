// The categories of section 3.6 of the paper, with the effects that Squeezer gives each.

#include "recipes.h"

#include <modelgrove/metamodel/diagnostic.h>

namespace modelgrove::juice {

namespace {

using Values = std::vector<std::pair<std::string, double>>;
using Wave = Voice::Wave;

struct Colour
{
    double r, g, b, a = 1;

    Colour faded() const { return {r, g, b, 0}; }
};

template <typename Enum>
constexpr double as(Enum literal)
{
    return double(int(literal));
}

Values operator+(Values first, const Values &second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Values xyz(const std::string &stem, double x, double y, double z)
{
    return {{stem + 'X', x}, {stem + 'Y', y}, {stem + 'Z', z}};
}

Values evenly(const std::string &stem, double each)
{
    return xyz(stem, each, each, each);
}

Values rgba(const std::string &stem, const Colour &colour)
{
    return {{stem + 'R', colour.r}, {stem + 'G', colour.g}, {stem + 'B', colour.b}, {stem + 'A', colour.a}};
}

/// Draws effects of one intensity. Braces evaluate in order, and each other expression draws at most once, so that
/// the results do not depend on the compiler.
class Cook
{
public:
    Cook(int intensity, Random &random)
        : m_level(std::clamp(intensity, WeakestIntensity, StrongestIntensity)), m_random(random)
    {
    }

    std::vector<Plan> recipe(Category category)
    {
        switch (category) {
        case Category::Pickup:
            return {sound(category), burst(scatter(3 + 2 * m_level, 359, false), {1, 0.9, 0.35}, Colour{1, 0.7, 0.1}),
                    pop()};
        case Category::Explode:
            return explosion();
        case Category::Jump:
            return jump();
        case Category::Impact:
            return impact();
        case Category::Shoot:
            return shot();
        case Category::ProjectileMove:
        case Category::PlayerMove:
            return {trail(category == Category::ProjectileMove && m_level > 6)};
        case Category::Random:
            break;
        }
        return medley();
    }

    Plan any(Kind kind, bool onOffspring)
    {
        const Values undone = onOffspring ? Values() : Values{{"loop", as(Loop::Yoyo)}};
        switch (kind) {
        case Kind::Translate: {
            const double x = sign() * 0.1 * m_level;
            return {kind, timed(0.1, 0.3) + undone + Values{{"relative", 1}} + xyz("to", x, std::abs(x), 0)};
        }
        case Kind::Rotate: {
            const Values turn{{"relative", 1}, {"toZ", sign() * 18 * m_level}};
            return {kind, timed(0.1, 0.4) + undone + turn};
        }
        case Kind::Scale:
            return onOffspring ? resize(0, between(0.3, 0.9)) : pop();
        case Kind::MaterialColorChange: {
            const Colour colour = vivid();
            return onOffspring ? fade(between(0.3, 0.8), colour) : tint(kind, colour);
        }
        case Kind::CameraBackgroundColorChange: {
            const Colour hue = vivid();
            return tint(kind, {hue.r * 0.4, hue.g * 0.4, hue.b * 0.4});
        }
        case Kind::FullscreenFlash:
            return tint(kind, {1, between(0.7, 1), between(0.5, 1), 0.08 + 0.035 * m_level});
        case Kind::TimeScale:
            return {kind,
                    {{"to", between(0.15, 0.5)},
                     {"duration", between(0.15, 0.4)},
                     {"loop", as(Loop::Yoyo)},
                     {"easing", as(Easing::ExpoOut)},
                     {"unscaledTime", 1}}};
        case Kind::FreezeFrame:
            return {kind, {{"duration", between(0.04, 0.06) + 0.015 * m_level}, {"unscaledTime", 1}}};
        case Kind::Shake:
        case Kind::Wobble:
        case Kind::Wiggle:
            return {kind,
                    {{"amount", (kind == Kind::Wiggle ? 40 : 1) * (0.05 + scaled(0.015, 0.04))},
                     {"duration", between(0.2, 0.6)}}};
        case Kind::CameraShake:
            return cameraShake();
        case Kind::SquashAndStretch:
            return squash(m_random.chance(0.5));
        case Kind::ContinuousRotation:
            return spin(between(0.5, 1.2));
        case Kind::Blink:
            return {kind, {{"interval", between(0.05, 0.12)}, {"duration", between(0.25, 0.6)}}};
        case Kind::AudioSynthPlay:
            return sound(Category(1 + m_random.below(5)));
        case Kind::ParticlePuff:
        case Kind::ParticleScatter: {
            // Apart, since compilers differ in which argument they would draw first.
            const Colour colour = vivid();
            return burst(kind == Kind::ParticlePuff ? puff(0.6) : scatter(4 + 3 * m_level, between(60, 359), true),
                         colour);
        }
        case Kind::Shatter:
            return shatter();
        case Kind::PositionalFlash:
            return flash(onOffspring ? 0.4 : 1, vivid());
        case Kind::Trail:
            return trail(false);
        case Kind::SpawnCopy: {
            const double life = between(0.25, 0.6);
            return {kind, {}, {resize(1.4 + 0.16 * m_level, life), fade(life, vivid())}};
        }
        case Kind::Ragdoll:
            return {kind, {{"speed", between(1, 5)}, {"forceY", scaled(0.2, 0.6)}}};
        default:
            return {kind, isTimed(kind) ? Values{{"duration", between(0.1, 1.2)}} : Values()};
        }
    }

private:
    double between(double low, double high) { return m_random.between(low, high); }
    double scaled(double low, double high) { return between(low, high) * m_level; }
    double sign() { return between(0.6, 1.2) * (m_signs.chance(0.5) ? 1 : -1); }
    Values timed(double shortest, double longest)
    {
        return {{"duration", between(shortest, longest)}, {"easing", as(Easing::QuadOut)}};
    }

    Colour vivid()
    {
        const double hue = between(0, 6);
        const auto channel = [&](double centre) {
            return 0.25 + 0.75 * std::clamp(2 - std::abs(std::remainder(hue - centre, 6)), 0.0, 1.0);
        };
        return {channel(0), channel(2), channel(4)};
    }

    static Plan resize(double size, double seconds, bool relative = false)
    {
        return {Kind::Scale, evenly("to", size) + Values{{"duration", seconds},
                                                         {"relative", relative},
                                                         {"easing", as(size > 0 ? Easing::ExpoOut : Easing::QuadIn)}}};
    }

    /// Fades an offspring out, and cleans it up.
    static Plan fade(double seconds, const Colour &from, const std::optional<Colour> &to = {})
    {
        const Values timing{{"duration", seconds}, {"setFromValue", 1}, {"easing", as(Easing::SineIn)}};
        return {Kind::MaterialColorChange,
                timing + rgba("from", from) + rgba("to", to.value_or(from).faded()),
                {},
                {{Kind::Destroy}}};
    }

    Plan tint(Kind kind, const Colour &colour)
    {
        const Values start = kind == Kind::FullscreenFlash ? rgba("from", colour.faded()) : Values();
        return {kind, timed(0.05 + 0.005 * m_level, 0.07 + 0.02 * m_level) + Values{{"loop", as(Loop::Yoyo)}} + start +
                          rgba("to", colour)};
    }

    Plan pop()
    {
        Plan plan = resize(0.1 + scaled(0.04, 0.07), 0.12, true);
        plan.values.emplace_back("loop", as(Loop::Yoyo));
        return plan;
    }

    Plan spin(double seconds)
    {
        return {Kind::ContinuousRotation,
                {{"duration", seconds},
                 {"randomStart", 1},
                 {"rateX", 200 * sign()},
                 {"rateY", 200 * sign()},
                 {"rateZ", 360 * sign()}}};
    }

    Plan cameraShake()
    {
        return {Kind::CameraShake, {{"amount", scaled(0.04, 0.05)}, {"duration", 0.15 + scaled(0.025, 0.04)}}};
    }

    Plan squash(bool stretches)
    {
        return {Kind::SquashAndStretch,
                {{"amount", 0.1 + scaled(0.04, 0.06)},
                 {"stretch", stretches},
                 {"duration", between(0.25, 0.4)},
                 {"easing", as(Easing::ExpoOut)},
                 {"easingBack", as(Easing::BackOut)}}};
    }

    Plan flash(double share, const Colour &from, const std::optional<Colour> &to = {})
    {
        const double size = share * (0.9 + scaled(0.2, 0.28));
        const double life = 0.14 + scaled(0.012, 0.02);
        return {Kind::PositionalFlash,
                evenly("scale", size) + rgba("color", from),
                {resize(size * 0.8, life, true), fade(life, from, to)}};
    }

    Plan puff(double share)
    {
        const double radius = share * (0.8 + scaled(0.19, 0.27));
        return {Kind::ParticlePuff,
                {{"count", 3 + share * scaled(4, 7)},
                 {"size", share * (0.4 + scaled(0.05, 0.08))},
                 {"radius", radius},
                 {"height", radius},
                 {"lifetime", 0.35 + scaled(0.05, 0.08)},
                 {"shape", double(m_random.below(7))}}};
    }

    Plan scatter(int count, double angle, bool falls)
    {
        return {Kind::ParticleScatter, evenly("angle", angle) + Values{{"count", count},
                                                                       {"size", between(0.2, 0.3)},
                                                                       {"speed", 4 + scaled(0.8, 1.2)},
                                                                       {"drag", between(0.03, 0.05)},
                                                                       {"gravity", falls}}};
    }

    /// Gives particles a life: those of a puff swell, and all fade.
    Plan burst(Plan spawner, const Colour &from, const std::optional<Colour> &to = {}, double lasting = 1)
    {
        const double life = lasting * (0.4 + scaled(0.04, 0.07));
        if (spawner.kind == Kind::ParticlePuff)
            spawner.offspring.push_back(resize(0.15 + scaled(0.05, 0.09), life, true));
        Plan &fading = spawner.offspring.emplace_back(fade(life, from, to));
        fading.values = fading.values + Values{{"randomizeDuration", 1}, {"shortestDuration", life / 2}};
        return spawner;
    }

    static Plan with(Plan plan, const Values &values)
    {
        plan.values = plan.values + values;
        return plan;
    }

    Plan shatter()
    {
        const double life = between(0.9, 1.5);
        const Plan thrown{Kind::Ragdoll, {{"speed", 2 + scaled(0.4, 0.7)}, {"forceY", between(1, 4)}}};
        Plan shrink = resize(0, life);
        shrink.followUps.push_back({Kind::Destroy});
        return {Kind::Shatter, {{"count", 4 + scaled(1, 2)}}, {thrown, spin(life), shrink}};
    }

    Plan trail(bool tumbles)
    {
        const double life = 0.12 + scaled(0.04, 0.07);
        Colour colour = vivid();
        colour.a = 0.25 + 0.05 * m_level;
        Plan plan{Kind::Trail, {}, {resize(0, life), fade(life, colour, vivid())}};
        if (tumbles) {
            plan.offspring.push_back({Kind::Ragdoll, {{"speed", 0}, {"forceY", scaled(0.3, 0.5)}}});
            plan.offspring.push_back({Kind::Shake, {{"amount", 0.02 * m_level}, {"duration", life}}});
        }
        return plan;
    }

    Plan sound(Category category)
    {
        const auto tone = [&] { return double(m_random.below(2)); };
        const double level = m_level / 10.0;
        Values knobs;
        if (category == Category::Pickup)
            knobs = {{"frequency", between(0.45, 0.8)},           {"sustain", between(0.05, 0.12)},
                     {"decay", between(0.2, 0.3) + 0.15 * level}, {"punch", between(0.3, 0.6)},
                     {"changeSpeed", between(0.55, 0.68)},        {"changeAmount", between(0.3, 0.55)}};
        else if (category == Category::Explode)
            knobs = {{"wave", as(Wave::Noise)},
                     {"frequency", between(0.16, 0.26) - 0.1 * level},
                     {"slide", between(-0.2, 0.05)},
                     {"sustain", between(0.1, 0.18) + 0.15 * level},
                     {"decay", between(0.25, 0.35) + 0.25 * level},
                     {"punch", between(0.3, 0.7)},
                     {"phaserOffset", between(-0.2, 0.4)}};
        else if (category == Category::Jump)
            knobs = {{"duty", between(0, 0.6)},
                     {"frequency", between(0.3, 0.5)},
                     {"slide", between(0.12, 0.28)},
                     {"sustain", between(0.1, 0.2) + 0.1 * level},
                     {"decay", between(0.12, 0.28)}};
        else if (category == Category::Impact)
            knobs = {{"wave", m_random.chance(0.5) ? as(Wave::Noise) : tone()},
                     {"frequency", between(0.25, 0.6)},
                     {"slide", between(-0.6, -0.35)},
                     {"sustain", between(0.03, 0.1)},
                     {"decay", between(0.15, 0.25) + 0.1 * level}};
        else
            knobs = {{"wave", tone()},
                     {"frequency", between(0.55, 0.85)},
                     {"slide", between(-0.36, -0.2)},
                     {"duty", between(0, 0.6)},
                     {"sustain", between(0.1, 0.18) + 0.08 * level},
                     {"decay", between(0.1, 0.3)},
                     {"punch", between(0, 0.3)},
                     {"highPass", between(0, 0.2)}};
        return {Kind::AudioSynthPlay, knobs + Values{{"volume", 0.25 + 0.025 * m_level}, {"duration", 0.1}}};
    }

    std::vector<Plan> explosion()
    {
        const Values round{{"shape", as(PuffShape::Sphere)}};
        std::vector<Plan> plans{sound(Category::Explode)};
        if (m_level > 3) {
            const double grey = between(0.3, 0.45);
            const Plan smoke = with(puff(0.9), round + Values{{"delay", 0.06}});
            plans.push_back(burst(smoke, {grey, grey * 0.92, grey * 0.88, 0.7}, Colour{0.2, 0.2, 0.22}, 1.8));
        }
        const Plan fire = with(puff(0.85), round);
        const Colour flame{1, between(0.65, 0.85), between(0.1, 0.3)};
        plans.push_back(burst(fire, flame, Colour{0.9, 0.08, 0.02}));
        plans.push_back(flash(1.1, {1, 0.97, 0.75}, Colour{1, 0.4, 0.05}));
        plans.push_back(cameraShake());
        if (m_level > 6 && m_random.chance(0.5)) {
            plans.push_back(shatter());
        } else if (m_level > 6) {
            Plan debris = with(scatter(3 * m_level, 359, true), {{"primitive", as(Primitive::Cube)}, {"size", 0.2}});
            debris.offspring.push_back(spin(1.5));
            plans.push_back(burst(debris, {1, 0.85, 0.5}, Colour{0.8, 0.25, 0.1}, 1.6));
        }
        if (m_level == StrongestIntensity)
            plans.push_back(any(Kind::FullscreenFlash, false));
        return plans;
    }

    std::vector<Plan> jump()
    {
        std::vector<Plan> plans{squash(true), sound(Category::Jump)};
        if (m_random.chance(0.5))
            plans.push_back(
                burst(with(scatter(5 * m_level, 170, false), {{"speed", 2 + 0.4 * m_level}}), {0.85, 0.85, 0.8}));
        return plans;
    }

    std::vector<Plan> impact()
    {
        std::vector<Plan> plans{squash(false), sound(m_level >= 5 ? Category::Explode : Category::Impact),
                                tint(Kind::MaterialColorChange, {1, between(0.5, 1), between(0.3, 0.9)}),
                                burst(puff(0.5), {1, 0.95, 0.8}, Colour{0.7, 0.55, 0.4}, 0.8)};
        if (m_level > 5)
            plans.push_back(cameraShake());
        return plans;
    }

    std::vector<Plan> shot()
    {
        std::vector<Plan> plans{sound(Category::Shoot), flash(0.5, {1, 1, 0.8}, Colour{1, 0.6, 0.1})};
        if (m_level > 3) {
            plans.push_back({Kind::Translate, timed(0.06, 0.1) + Values{{"loop", as(Loop::Yoyo)},
                                                                        {"relative", 1},
                                                                        {"alongDirection", 1},
                                                                        {"directionFactor", -0.1 * (m_level - 3)}}});
        }
        if (m_level > 6) {
            plans.push_back(burst(scatter(3 * m_level, 45, false), {1, 0.9, 0.5}, Colour{1, 0.3, 0.1}, 0.5));
            plans.push_back(with(cameraShake(), {{"amount", 0.02 * m_level}}));
        }
        return plans;
    }

    std::vector<Plan> medley()
    {
        constexpr std::size_t Most = 5;
        std::vector<Plan> plans;
        for (auto left = 1 + m_random.below(Most); left > 0; --left) {
            const Plan plan = any(randomKind(false, m_random), false);
            const bool chains = !plans.empty() && m_random.chance(0.2);
            (chains ? plans[m_random.below(plans.size())].followUps : plans).push_back(plan);
        }
        if (plans.size() < Most && std::ranges::count(plans, Kind::AudioSynthPlay, &Plan::kind) == 0)
            plans.push_back(any(Kind::AudioSynthPlay, false));
        return plans;
    }

    int m_level;
    Random &m_random;
    Random m_signs{m_random.next()};
};

} // namespace

std::size_t Plan::size() const
{
    std::size_t count = 1;
    for (const auto *below : {&offspring, &followUps}) {
        for (const Plan &plan : *below)
            count += plan.size();
    }
    return count;
}

void setValues(Editor &editor, ObjectId effect, const Plan &plan)
{
    for (const auto &[name, number] : plan.values) {
        const Feature *feature = editor.model().classOf(effect).feature(name);
        if (!feature)
            throw std::invalid_argument(Tr::tr("the metamodel lacks '%1'").arg(toQString(name)).toStdString());
        const DataType::Form form = feature->dataType->form;
        editor.set(effect, *feature,
                   form == DataType::Form::Boolean   ? Value::boolean(number != 0)
                   : form == DataType::Form::Enum    ? Value::literal(int(number))
                   : form == DataType::Form::Integer ? Value::integer(std::lround(number))
                                                     : Value::real(float(std::round(number * 1000) / 1000)));
    }
}

ObjectId build(Editor &editor, const Package &package, const Plan &plan)
{
    const Class &type = *package.findClass(classNameOf(plan.kind));
    const ObjectId effect = editor.create(type);
    setValues(editor, effect, plan);
    for (const Plan &below : plan.followUps)
        editor.add(effect, *type.feature("followUps"), Value::object(build(editor, package, below)));
    for (const Plan &below : plan.offspring)
        editor.add(effect, *type.feature("offspring"), Value::object(build(editor, package, below)));
    return effect;
}

std::vector<CategoryInfo> categories()
{
    return {{"random", Tr::tr("Random"), Tr::tr("Up to five effects of any kind, and a sound.")},
            {"pickup", Tr::tr("Pickup"), Tr::tr("A chime and sparkles.")},
            {"explode", Tr::tr("Explode"), Tr::tr("A flash, a fireball, smoke, debris and a shaking camera.")},
            {"jump", Tr::tr("Jump"), Tr::tr("A stretch and a rising tone, perhaps with dust.")},
            {"impact", Tr::tr("Impact"), Tr::tr("A squash, a flush of colour, a puff and a thud.")},
            {"shoot", Tr::tr("Shoot"), Tr::tr("A muzzle flash, recoil, sparks and a laser's sound.")},
            {"projectile-move", Tr::tr("Projectile move"), Tr::tr("A trail, which tumbles at high intensity.")},
            {"player-move", Tr::tr("Player move"), Tr::tr("A trail of fading copies.")}};
}

std::vector<Plan> recipeFor(Category category, int intensity, Random &random)
{
    return Cook(intensity, random).recipe(category);
}

Plan planOf(Kind kind, int intensity, bool onOffspring, Random &random)
{
    return Cook(intensity, random).any(kind, onOffspring);
}

Kind randomKind(bool onOffspring, Random &random)
{
    using enum Kind;
    constexpr std::array OnOffspring{Translate,          Scale, Shake,   Wobble,
                                     ContinuousRotation, Blink, Ragdoll, PositionalFlash};
    constexpr std::array OnTheGame{
        Translate,       Rotate,           Scale,        MaterialColorChange, CameraBackgroundColorChange,
        FullscreenFlash, TimeScale,        Shake,        CameraShake,         Wobble,
        Wiggle,          SquashAndStretch, Blink,        FreezeFrame,         AudioSynthPlay,
        ParticlePuff,    ParticlePuff,     ParticlePuff, ParticleScatter,     ParticleScatter,
        ParticleScatter, Shatter,          Shatter,      PositionalFlash,     PositionalFlash,
        SpawnCopy,       SpawnCopy};
    return onOffspring ? OnOffspring[random.below(OnOffspring.size())] : OnTheGame[random.below(OnTheGame.size())];
}

Model emptyDescription(const Package &package, Category category)
{
    struct Setting
    {
        const char *name;
        const char *tag;
        const char *trigger;
    };
    constexpr auto Settings = std::to_array<Setting>({{"Surprise", "Player", "OnCustomEvent"},
                                                      {"Pickup", "Pickup", "OnCustomEvent"},
                                                      {"Explosion", "Enemy", "OnDestroy"},
                                                      {"Jump", "Player", "OnCustomEvent"},
                                                      {"Impact", "Enemy", "OnCollision"},
                                                      {"Shoot", "Player", "OnCustomEvent"},
                                                      {"Projectile trail", "Bullet", "OnMove"},
                                                      {"Player trail", "Player", "OnMove"}});
    const Setting &setting = Settings[std::size_t(category)];

    Model model;
    Editor editor(model);
    const auto give = [&](ObjectId id, std::string_view name, Value value) {
        if (const Feature *feature = model.classOf(id).feature(name))
            editor.add(id, *feature, value);
    };
    const ObjectId root = editor.create(*package.findClass("Description"));
    const ObjectId trigger = editor.create(*package.findClass(setting.trigger));
    const ObjectId group = editor.create(*package.findClass("Group"));
    editor.addRoot(root);
    give(root, "name", model.pool().text(setting.name));
    give(root, "tag", model.pool().text(setting.tag));
    give(root, "triggers", Value::object(trigger));
    give(trigger, "groups", Value::object(group));
    give(trigger, "eventName", model.pool().text(setting.name));
    give(trigger, "reactTo", model.pool().text("*"));
    if (category >= Category::ProjectileMove)
        give(trigger, "phase", Value::literal(int(Trigger::Movement::Moving)));
    return model;
}

} // namespace modelgrove::juice
