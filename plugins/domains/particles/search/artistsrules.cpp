#include "artistsrules.h"

#include "effect/effect.h"

namespace modelgrove::particles {

namespace {

constexpr int MostColours = 12;
constexpr float Tolerance = 0.002F;
constexpr float Black = 0.08F;

using Wishes = std::map<std::pair<ObjectId, std::string_view>, double>;

/// The colours and colour keys that a MinMaxGradient uses in its mode.
std::vector<Object> coloursOf(const Object &value)
{
    const std::string_view mode = value.literal("mode");
    std::vector<Object> colours;
    for (const auto &[plain, gradient] : {std::pair("color", "gradient"), std::pair("minColor", "minGradient")}) {
        const std::vector<Object> used =
            mode == "color" || mode == "twoColors" ? value.objects(plain) : value.object(gradient).objects("colorKeys");
        colours.insert(colours.end(), used.begin(), used.end());
        if (!mode.starts_with("two"))
            break;
    }
    return colours;
}

/// Factors that multiply into what is seen.
struct Product
{
    std::vector<Object> factors;
    std::vector<Object> shades; ///< They cannot carry the colour, since part of what is seen does without them.
};

std::vector<Product> productsOf(const Object &system)
{
    std::vector<Product> products{{{system.object("main").object("startColor")}}};
    if (const Object fade = system.object("colorOverLifetime"); fade.get("enabled").toBool())
        products.back().factors.push_back(fade.object("color"));
    if (const Object trails = system.object("trails"); trails.get("enabled").toBool()) {
        const std::vector own{trails.object("color"), trails.object("colorOverLifetime")};
        if (trails.get("inheritColor").toBool())
            products.back().shades = own;
        else
            products.push_back({own});
    }
    return products;
}

float distanceBetween(const Colour &a, const Colour &b)
{
    return Vec{a.r - b.r, a.g - b.g, a.b - b.b}.length();
}

class ArtistsRules : public Craft
{
public:
    explicit ArtistsRules(const Brief &brief)
        : m_budget(brief.parameters["budget"].toInt()), m_roundsCounts(isComposed(brief.reference))
    {
        for (const QString &name : brief.parameters["palette"].toString().split(',', Qt::SkipEmptyParts)) {
            const auto part = [&](int start) { return float(name.mid(start, 2).toInt(nullptr, 16)) / 255; };
            m_palette.push_back({part(1), part(3), part(5)});
        }
    }

    bool isIdle() const { return !hasRules() && !m_roundsCounts; }
    bool hasRules() const override { return m_budget > 0 || !m_palette.empty(); }

    void mend(const Operator::Task &task) const override
    {
        Draft &draft = task.draft;
        if (m_roundsCounts)
            grant(draft, wholeCounts(draft.model()));
        if (!m_palette.empty())
            grant(draft, colourWishes(draft.model()));
        if (m_budget > 0)
            grant(draft, thinnerWishes(draft.model()));
    }

    QString objectionTo(const Model &model) const override
    {
        if (const int peak = m_budget > 0 ? peakOf(Effect::read(model)) : 0; peak > m_budget)
            return Tr::tr("it can have more particles than the budget of %1; unlock its emission").arg(m_budget);
        if (!m_palette.empty() && !colourWishes(model).empty())
            return Tr::tr("a colour is not in the palette; unlock it, or add it to the palette");
        return {};
    }

private:
    static int peakOf(const Effect &effect)
    {
        int total = 0;
        for (const System &system : effect.systems)
            total += peakCountOf(system);
        return total;
    }

    /// A rule outranks a search range, but not a lock or a clamp.
    static void grant(Draft &draft, const Wishes &wishes)
    {
        for (const std::uint32_t position :
             wishes.empty() ? std::span<const std::uint32_t>() : draft.table().unlocked()) {
            const Gene &gene = draft.table().genes()[position];
            const auto wish = wishes.find({gene.object, gene.feature->name});
            if (wish != wishes.end() && draft.model().identity(gene.object) == gene.identity)
                draft.set(position, gene.clamped || gene.stated.origin == RangeOrigin::Profile
                                        ? gene.allowed.clamp(wish->second)
                                        : wish->second);
        }
    }

    static void wishScaled(Wishes &wishes, const Object &curve, double factor, bool whole)
    {
        for (const char *name : {"value", "minValue"}) {
            const double value = curve.get(name).toReal();
            if (const double wanted = whole && value > 0 ? std::max(1.0, std::round(value * factor)) : value * factor;
                curve && wanted != value)
                wishes[{curve.id(), name}] = wanted;
        }
    }

    static Wishes wholeCounts(const Model &model)
    {
        Wishes wishes;
        for (const Object &system : systemsOf(model)) {
            for (const Object &burst : system.object("emission").objects("bursts"))
                wishScaled(wishes, burst.object("count"), 1, true);
        }
        return wishes;
    }

    Wishes thinnerWishes(const Model &model) const
    {
        const Effect effect = Effect::read(model);
        const double factor = double(m_budget) / std::max(1, peakOf(effect));
        const std::vector<Object> systems = systemsOf(model);
        Wishes wishes;
        for (std::size_t index = 0; factor < 1 && index < systems.size(); ++index) {
            const System &system = effect.systems[index];
            const int peak = peakCountOf(system);
            const Object emission = systems[index].object("emission");
            if (const Object main = systems[index].object("main"); main && peak > 0)
                wishes[{main.id(), "maxParticles"}] = std::max(1.0, std::floor(peak * factor));
            // Their peak is their limit, whatever they emit.
            if (system.isSubEmitter || system.rateOverDistance.largest() > 0)
                continue;
            wishScaled(wishes, emission.object("rateOverTime"), factor, false);
            for (const Object &burst : emission.objects("bursts"))
                wishScaled(wishes, burst.object("count"), factor, true);
        }
        return wishes;
    }

    /// In each product, the most colourful factor takes the palette's colours. The others turn grey, so they only shade
    /// it.
    Wishes colourWishes(const Model &model) const
    {
        Wishes wishes;
        for (const Object &system : systemsOf(model)) {
            for (auto [factors, shades] : productsOf(system)) {
                const Object carrier = *std::ranges::max_element(
                    factors, {}, [&](const Object &factor) { return colourfulnessOf(factor); });
                factors.insert(factors.end(), shades.begin(), shades.end());
                for (const Object &factor : factors) {
                    for (const Object &object : coloursOf(factor))
                        wishColour(wishes, object, factor == carrier);
                }
            }
        }
        return wishes;
    }

    /// Among greys, one that the palette has counts for more, so that a mended variant keeps its carrier.
    float colourfulnessOf(const Object &factor) const
    {
        const std::vector<Object> colours = coloursOf(factor);
        float most = colours.empty() ? -1 : 0;
        for (const Object &object : colours) {
            const Colour colour = Colour::read(object);
            most = std::max(most, colour.chroma() +
                                      (distanceBetween(colour, nearestTo(colour)) <= Tolerance ? Tolerance : 0));
        }
        return most;
    }

    Colour nearestTo(const Colour &colour) const
    {
        return *std::ranges::min_element(m_palette, {},
                                         [&](const Colour &offer) { return distanceBetween(offer, colour); });
    }

    void wishColour(Wishes &wishes, const Object &object, bool carries) const
    {
        const Colour colour = Colour::read(object);
        const float brightness = colour.brightness();
        const Colour wanted =
            carries && brightness > Black ? nearestTo(colour) : Colour{brightness, brightness, brightness};
        if (distanceBetween(colour, wanted) > Tolerance &&
            distanceBetween(colour, carries ? nearestTo(colour) : wanted) > Tolerance)
            wishes.insert(
                {{{object.id(), "r"}, wanted.r}, {{object.id(), "g"}, wanted.g}, {{object.id(), "b"}, wanted.b}});
    }

    std::vector<Colour> m_palette;
    int m_budget;
    bool m_roundsCounts;
};

} // namespace

std::vector<ParameterInfo> artistsParameters()
{
    using Type = ParameterInfo::Type;
    return {{"palette",
             Tr::tr("Palette"),
             Tr::tr("The only colours that variants may have; they may still fade and darken"),
             Type::Colours,
             {0, MostColours},
             {},
             QString()},
            {.id = "budget",
             .name = Tr::tr("Particle budget"),
             .help = Tr::tr("The most particles alive at once, in all systems together; 0 for no limit"),
             .type = Type::Integer,
             .range = {0, 1e6},
             .defaultValue = 0,
             .minName = Tr::tr("No limit")}};
}

std::shared_ptr<const Craft> makeArtistsRules(const Brief &brief)
{
    auto rules = std::make_shared<ArtistsRules>(brief);
    return rules->isIdle() ? nullptr : rules;
}

} // namespace modelgrove::particles
