#include "commandline.h"

#include "console.h"
#include "parserwording.h"
#include "usage.h"

#include <CLI/CLI.hpp>

namespace modelgrove::cli {

namespace {

constexpr qint64 MostThreads = 256;

/// CLI11's options for Qt's types, with numbers that are read alike in every locale.
class Options
{
public:
    explicit Options(CLI::App &app) : m_app(app) {}

    template <typename Text>
    CLI::Option *text(const char *name, const char *kind, Text &target, const QString &help)
    {
        const auto store = [&target](const std::string &value) { target = toQString(value); };
        return m_app.add_option_function<std::string>(name, store, help.toStdString())->type_name(kind);
    }

    CLI::Option *texts(const char *name, const char *kind, QStringList &target, const QString &help)
    {
        const auto store = [&target](const std::vector<std::string> &values) {
            std::ranges::transform(values, std::back_inserter(target), toQString);
        };
        return m_app.add_option_function<std::vector<std::string>>(name, store, help.toStdString())
            ->type_name(kind)
            ->allow_extra_args(*name != '-');
    }

    void input(QStringList &target, const QString &help, const char *name = "file")
    {
        const auto store = [&target](const std::string &value) { target << toQString(value); };
        m_app.add_option_function<std::string>(name, store, help.toStdString())->type_name("FILE")->required();
    }

    void whole(const char *name, std::optional<qint64> &target, qint64 least, qint64 most, const QString &help)
    {
        const auto store = [=, &target](const std::string &value) {
            bool valid = false;
            target = toQString(value).toLongLong(&valid);
            if (!valid || *target < least || *target > most)
                refuse(name, value,
                       most == INT64_MAX ? Tr::tr("a whole number of %1 or more").arg(least)
                                         : Tr::tr("a whole number from %1 to %2").arg(least).arg(most));
        };
        m_app.add_option_function<std::string>(name, store, help.toStdString())->type_name("N");
    }

    void real(const char *name, const char *kind, std::optional<double> &target, const QString &help)
    {
        const auto store = [=, &target](const std::string &value) {
            bool valid = false;
            target = toQString(value).toDouble(&valid);
            if (!valid || !std::isfinite(*target) || *target < 0)
                refuse(name, value, Tr::tr("a number of 0 or more, such as 1.5"));
        };
        m_app.add_option_function<std::string>(name, store, help.toStdString())->type_name(kind);
    }

    void flag(const char *name, bool &target, const QString &help) { m_app.add_flag(name, target, help.toStdString()); }

    /// One of the command's actions. Without a summary, the help leaves it out.
    Options action(const char *name, Invocation &invocation, const QString &summary = {})
    {
        CLI::App *action = m_app.require_subcommand(0, 1)->add_subcommand(name, summary.toStdString());
        action->callback([name, &invocation] { invocation.action = name; });
        return Options(summary.isEmpty() ? *action->group("") : *action);
    }

    void metamodels(Invocation &invocation)
    {
        texts("-m,--metamodel", "FILE", invocation.metamodels,
              Tr::tr("A metamodel to use, ahead of any that would be found; repeatable"));
        texts("--map", "URI=PATH", invocation.mappings,
              Tr::tr("The file that a URI stands for, or the folder that a prefix does; repeatable"));
    }

    void level(Invocation &invocation)
    {
        whole("--level", invocation.level, 1, INT32_MAX, Tr::tr("Which level or layer of a game's file, from 1"));
    }

    void formatOptions(Invocation &invocation)
    {
        level(invocation);
        texts("--set", "NAME=VALUE", invocation.assignments,
              Tr::tr("An option of the file's format, as 'modelgrove plugins' lists them; repeatable"));
    }

    void profile(Invocation &invocation)
    {
        text("--profile", "FILE", invocation.profile,
             Tr::tr("A profile to use in place of the one beside the metamodel"));
    }

    void consent(Invocation &invocation)
    {
        flag("--allow-commands", invocation.allowCommands, Tr::tr("Let the commands that the profile names run"));
    }

    void seed(Invocation &invocation)
    {
        whole("--seed", invocation.seed, 0, INT64_MAX, Tr::tr("The random seed (default 1)"));
    }

private:
    [[noreturn]] static void refuse(const char *name, const std::string &value, const QString &expected)
    {
        throw CLI::ValidationError(
            Tr::tr("%1 cannot be '%2'; it takes %3").arg(name, toQString(value), expected).toStdString());
    }

    CLI::App &m_app;
};

void describeValidate(Options options, Invocation &invocation)
{
    options.texts("files", "FILE", invocation.files, Tr::tr("Models or metamodels"))->required();
    options.flag("--no-ocl", invocation.noOcl, Tr::tr("Check only what plain EMF checks"));
    options.flag("--json", invocation.json, Tr::tr("Print the findings as JSON"));
    options.text("--profile", "FILE", invocation.profile, Tr::tr("Check the constraints of this profile too"));
    options.formatOptions(invocation);
    options.metamodels(invocation);
}

void describeConvert(Options options, Invocation &invocation)
{
    options.input(invocation.files, Tr::tr("The model to read"));
    options.text("output", "FILE", invocation.output, Tr::tr("Where to save it, which may be the same file"))
        ->required();
    options.text("--format", "ID", invocation.format,
                 Tr::tr("The format to save in: xmi, or one that 'modelgrove plugins' lists"));
    options.text("--into", "ORIGINAL", invocation.into,
                 Tr::tr("Write a copy of this file, with the model's changes patched in"));
    options.formatOptions(invocation);
    options.metamodels(invocation);
}

void describeDiff(Options options, Invocation &invocation)
{
    options.input(invocation.files, Tr::tr("The older model"), "before");
    options.input(invocation.files, Tr::tr("The newer model"), "after");
    options.flag("--json", invocation.json, Tr::tr("Print the differences as JSON"));
    options.formatOptions(invocation);
    options.metamodels(invocation);
}

void describeQuery(Options options, Invocation &invocation)
{
    options.input(invocation.files, Tr::tr("A model or a metamodel"));
    options.text("expression", "OCL", invocation.expression, Tr::tr("What to evaluate"))->required();
    options.text("--on", "OBJECT", invocation.context, Tr::tr("The ID or the path of 'self' (default the first root)"));
    options.flag("--json", invocation.json, Tr::tr("Print the answer as JSON"));
    options.formatOptions(invocation);
    options.metamodels(invocation);
}

void describeSpace(Options options, Invocation &invocation)
{
    options.input(invocation.files, Tr::tr("A model or an exploration"));
    options.flag("--json", invocation.json, Tr::tr("Print as JSON"));
    options.profile(invocation);
    options.formatOptions(invocation);
    options.metamodels(invocation);
}

void describeEvolve(Options options, Invocation &invocation)
{
    options.input(invocation.files, Tr::tr("A seed model, or a .grove file to continue"));
    options.text("--out", "DIR", invocation.output, Tr::tr("The folder for the results"))->required();
    options.text("--strategy", "ID", invocation.strategy, Tr::tr("The search strategy (default map-elites)"));
    options.text("--preset", "NAME", invocation.preset, Tr::tr("A named set of its parameters, such as paper"));
    options.texts("--set", "NAME=VALUE", invocation.assignments,
                  Tr::tr("One of its parameters, or an option of the file's format; repeatable"));
    options.level(invocation);
    options.texts("--favourite", "FILE", invocation.favourites, Tr::tr("A model to steer towards; repeatable"));
    options.texts("--dislike", "FILE", invocation.dislikes, Tr::tr("A model to steer away from; repeatable"));
    options.text("--axes", "X,Y", invocation.axes, Tr::tr("Dimension ids or Class.feature; X/20 has 20 bins"));
    options.text(
        "--objectives", "A,B", invocation.objectives,
        Tr::tr("Ids that 'space' lists, each with an optional =WEIGHT, or none (default all of the profile's)"));
    options.texts("--lock", "OBJECT", invocation.locks,
                  Tr::tr("Keep this object and all below it, by its ID, name or path; repeatable"));
    options.texts("--vary-only", "OBJECT", invocation.varyOnly,
                  Tr::tr("Keep all but this object and what is below it; repeatable"));
    options.profile(invocation);
    options.consent(invocation);
    options.whole("--evaluations", invocation.evaluations, 0, INT64_MAX,
                  Tr::tr("Stop after this many candidates (default 10000)"));
    options.real("--seconds", "S", invocation.seconds, Tr::tr("Stop after this time"));
    options.flag("--until-full", invocation.untilFull, Tr::tr("Stop when every cell is filled"));
    options.whole("--new-elites", invocation.newElites, 1, INT64_MAX,
                  Tr::tr("Stop when this many candidates have been kept"));
    options.real("--mean-fitness", "F", invocation.meanFitness,
                 Tr::tr("Stop at this mean fitness, where an empty cell counts as 0"));
    options.seed(invocation);
    options.whole("--threads", invocation.threads, 1, MostThreads,
                  Tr::tr("Threads to use (default one per core); the results are the same"));
    options.metamodels(invocation);
}

void describeExperiment(Options options, Invocation &invocation)
{
    constexpr qint64 MostTasks = 10'000;
    Options run = options.action("run", invocation, Tr::tr("Do the runs that the folder lacks, and write the report"));
    Options report =
        options.action("report", invocation, Tr::tr("Write results.csv and report.html from the stored runs"));
    Options status =
        options.action("status", invocation, Tr::tr("Count the runs that are done, and say why any failed"));
    Options submit =
        options.action("submit", invocation, Tr::tr("Do the runs that the folder lacks as a Slurm job array"));
    options.action("worker", invocation);
    for (Options starting : {run, submit}) {
        starting.input(invocation.files, Tr::tr("The experiment, in YAML"));
        starting.text("--out", "DIR", invocation.output, Tr::tr("The folder for the results"))->required();
        starting.flag("--retry-failed", invocation.retryFailed, Tr::tr("Do the runs that have failed again"));
        starting.consent(invocation);
    }
    run.text("--shard", "I/N", invocation.shard, Tr::tr("Do only the I-th of N parts of the runs, from 1"));
    run.whole("--threads", invocation.threads, 1, MostThreads,
              Tr::tr("Runs to do at once (default one per core); the results are the same"));
    run.flag("--no-report", invocation.noReport, Tr::tr("Only store the runs"));
    submit.whole("--tasks", invocation.tasks, 1, MostTasks,
                 Tr::tr("Tasks to share the runs among (default up to 100)"));
    submit.whole("--threads", invocation.threads, 1, MostThreads, Tr::tr("Cores for each task (default 1)"));
    submit.texts("--sbatch", "OPTION", invocation.sbatchOptions,
                 Tr::tr("An option for sbatch, as in --sbatch=--time=30; repeatable"));
    submit.flag("--wait", invocation.wait, Tr::tr("Wait until the report is written"));
    for (Options reading : {report, status})
        reading.text("folder", "DIR", invocation.output, Tr::tr("The experiment's folder"))->required();
    status.flag("--json", invocation.json, Tr::tr("Print as JSON"));
}

void describeLocateBugs(Options options, Invocation &invocation)
{
    options.input(invocation.files, Tr::tr("The hunt, in YAML"));
    options.text("--out", "DIR", invocation.output, Tr::tr("The folder for the report"))->required();
    options.text("--strategy", "ID", invocation.strategy, Tr::tr("The strategy (default the file's, or coevolution)"));
    options.text("--preset", "NAME", invocation.preset, Tr::tr("A named set of its parameters, such as paper"));
    options.texts("--set", "NAME=VALUE", invocation.assignments, Tr::tr("One of its parameters; repeatable"));
    options.whole("--duels", invocation.evaluations, 1, INT64_MAX, Tr::tr("The budget, in place of the file's"));
    options.flag("--allow-commands", invocation.allowCommands, Tr::tr("Let the simulator that the hunt names run"));
    options.seed(invocation);
    options.metamodels(invocation);
}

void describeGenerate(Options options, Invocation &invocation)
{
    options
        .text("generator", "ID", invocation.generator,
              Tr::tr("What to make: model, for one of any metamodel, or DOMAIN/NAME"))
        ->required();
    options.text("output", "FILE", invocation.output, Tr::tr("Where to save it"))->required();
    options.texts("--set", "NAME=VALUE", invocation.assignments,
                  Tr::tr("A parameter; for model, root=CLASS or size=N objects (default 20); repeatable"));
    options.text("--format", "ID", invocation.format,
                 Tr::tr("The format in which a domain's model is saved (default by the name, else xmi)"));
    options.seed(invocation);
    options.profile(invocation);
    options.metamodels(invocation);
}

void describeRepair(Options options, Invocation &invocation)
{
    options.input(invocation.files, Tr::tr("A model or a metamodel that has violations"));
    options.text("output", "FILE", invocation.output,
                 Tr::tr("Where to save it repaired; without this, the repairs are only listed"));
    options.whole("--choose", invocation.choice, 1, INT64_MAX, Tr::tr("The number of the repair to save (default 1)"));
    options.flag("--json", invocation.json, Tr::tr("Print the repairs as JSON"));
    options.seed(invocation);
    options.profile(invocation);
    options.formatOptions(invocation);
    options.metamodels(invocation);
}

void describeRender(Options options, Invocation &invocation)
{
    options.input(invocation.files, Tr::tr("A model, or an exploration for a contact sheet"));
    options
        .text("output", "FILE", invocation.output,
              Tr::tr("The file to write: .png, .svg, .pdf, .html, or what the domain offers, such as .gif"))
        ->required();
    options.text(
        "--format", "ID", invocation.format,
        Tr::tr("What to make of a live preview: flipbook, sequence, gif, strip, still, or one of the domain's"));
    options.text("--size", "WxH", invocation.size, Tr::tr("In pixels"));
    options.real("--time", "SECONDS", invocation.time, Tr::tr("The moment to show (default one that shows it well)"));
    options.profile(invocation);
    options.consent(invocation);
    options.level(invocation);
    options.texts("--set", "NAME=VALUE", invocation.assignments,
                  Tr::tr("An option of the preview, of what is made, or of the file's format; repeatable"));
    options.metamodels(invocation);
}

void describeStats(Options options, Invocation &invocation)
{
    options.input(invocation.files, Tr::tr("A CSV file with the columns problem, strategy, run and value"));
    options.text("--column", "NAME", invocation.column, Tr::tr("The column to test (default value)"));
    options.flag("--less-is-better", invocation.lessIsBetter, Tr::tr("Call the strategy with smaller values better"));
    options
        .text("--decimal", "MARK", invocation.decimalMark, Tr::tr("The decimal mark, where the file leaves it open"))
        ->check(CLI::IsMember({"point", "comma"}));
    options.flag("--json", invocation.json, Tr::tr("Print as JSON"));
}

void describeMap(Options options, Invocation &invocation)
{
    options.texts(
        "action", "WORD", invocation.files,
        Tr::tr("One of: list, add URI PATH, remove URI. A URI or nsURI leads to a file, a prefix to a folder"));
    options.flag("--json", invocation.json, Tr::tr("Print the list as JSON"));
}

void describePlugins(Options options, Invocation &invocation)
{
    options.flag("--json", invocation.json, Tr::tr("Print as JSON"));
}

void describeComplete(Options options, Invocation &invocation)
{
    options.texts("words", "WORD", invocation.words,
                  Tr::tr("After --, the words that follow 'modelgrove'; the last is the one to complete"));
}

struct Command
{
    const char *name;
    const char *summary;
    void (*describe)(Options, Invocation &);
};

constexpr Command Commands[] = {
    {"validate", QT_TRANSLATE_NOOP("modelgrove::Tr", "Check models and metamodels"), describeValidate},
    {"convert", QT_TRANSLATE_NOOP("modelgrove::Tr", "Open a model and save it"), describeConvert},
    {"diff", QT_TRANSLATE_NOOP("modelgrove::Tr", "List how two models differ"), describeDiff},
    {"query", QT_TRANSLATE_NOOP("modelgrove::Tr", "Evaluate OCL on a model"), describeQuery},
    {"space", QT_TRANSLATE_NOOP("modelgrove::Tr", "List what may vary in a model, and its dimensions"), describeSpace},
    {"evolve", QT_TRANSLATE_NOOP("modelgrove::Tr", "Grow variants of a model"), describeEvolve},
    {"experiment", QT_TRANSLATE_NOOP("modelgrove::Tr", "Compare strategies"), describeExperiment},
    {"locate-bugs", QT_TRANSLATE_NOOP("modelgrove::Tr", "Find the elements that make a game go wrong"),
     describeLocateBugs},
    {"generate",
     QT_TRANSLATE_NOOP("modelgrove::Tr", "Make a valid model from a metamodel, or with a domain's generator"),
     describeGenerate},
    {"repair", QT_TRANSLATE_NOOP("modelgrove::Tr", "Find the smallest changes that make a model valid"),
     describeRepair},
    {"render", QT_TRANSLATE_NOOP("modelgrove::Tr", "Draw a model or an exploration"), describeRender},
    {"stats", QT_TRANSLATE_NOOP("modelgrove::Tr", "Test whether strategies differ"), describeStats},
    {"map", QT_TRANSLATE_NOOP("modelgrove::Tr", "Remember which files URIs stand for"), describeMap},
    {"plugins", QT_TRANSLATE_NOOP("modelgrove::Tr", "List the plugins and their parameters"), describePlugins},
    {"complete", QT_TRANSLATE_NOOP("modelgrove::Tr", "Tell a shell what may come next on a command line"),
     describeComplete},
};

void describeProgram(CLI::App &app, Invocation &invocation, bool opensWorkbench)
{
    translateHelp(app);
    app.name("modelgrove");
    app.description(
        Tr::tr("Modelgrove grows variants of Ecore models. Without a command, it opens the workbench.").toStdString());
    app.set_version_flag("--version", "modelgrove " + QCoreApplication::applicationVersion().toStdString(),
                         Tr::tr("Print the version").toStdString());
    app.set_help_flag("-h,--help", Tr::tr("Print this help").toStdString());
    app.require_subcommand(0, 1);
    if (opensWorkbench) {
        Options(app).texts("files", "FILE", invocation.files,
                           Tr::tr("Models, metamodels, explorations or a folder to open"));
        Options(app).metamodels(invocation);
    }
    for (const Command &command : Commands)
        command.describe(Options(*app.add_subcommand(command.name, Tr::tr(command.summary).toStdString())), invocation);
}

Usage::Argument argumentOf(const CLI::Option &option)
{
    // CLI11 gives a type that has choices as MARK:{point,comma}.
    const QStringList type = toQString(option.get_type_name()).split(":{");
    return {option.get_positional() ? QStringList() : toQString(option.get_name(false, true)).split(','),
            toQString(option.get_name(option.get_positional())),
            option.get_items_expected_max() > 0 ? type.front() : QString(),
            type.value(1).remove('}').split(',', Qt::SkipEmptyParts),
            toQString(option.get_description()),
            option.get_required(),
            option.get_expected_max() > 1};
}

Usage usageOf(const CLI::App &app)
{
    Usage usage{toQString(app.get_name()), toQString(app.get_description())};
    for (const CLI::Option *option : app.get_options())
        usage.arguments.push_back(argumentOf(*option));
    for (const CLI::App *command : app.get_subcommands([](const CLI::App *one) { return !one->get_group().empty(); }))
        usage.commands.push_back(usageOf(*command));
    return usage;
}

} // namespace

QStringList commandNames()
{
    QStringList names;
    for (const Command &command : Commands)
        names << command.name;
    return names;
}

Usage programUsage()
{
    Invocation unused;
    CLI::App app;
    describeProgram(app, unused, true);
    return usageOf(app);
}

std::optional<ExitStatus> parseCommandLine(const QStringList &arguments, Invocation &invocation)
{
    const bool hasCommand = commandNames().contains(arguments.value(1));
    CLI::App app;
    describeProgram(app, invocation, !hasCommand);

    std::vector<std::string> reversed;
    for (qsizetype i = arguments.size() - 1; i > 0; --i)
        reversed.push_back(arguments[i].toStdString());
    try {
        app.parse(reversed);
    } catch (const CLI::Success &request) {
        app.exit(request);
        return Done;
    } catch (const CLI::ParseError &error) {
        const QString help = hasCommand ? "modelgrove " + arguments[1] + " --help" : "modelgrove --help";
        return fail({failure(Tr::tr("%1 (see '%2')").arg(messageOf(error, app), help))});
    }
    if (!hasCommand && !app.get_subcommands().empty())
        return fail({failure(Tr::tr("the command '%1' must come first, before its options")
                                 .arg(toQString(app.get_subcommands().front()->get_name())))});
    invocation.command = hasCommand ? arguments[1] : QString();
    return std::nullopt;
}

} // namespace modelgrove::cli
