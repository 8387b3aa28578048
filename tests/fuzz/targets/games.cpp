// The files of other tools.

#include "editor/clip.h"
#include "target.h"

#include <modelgrove/ecore-io/format.h>
#include <modelgrove/metamodel/validation.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QMimeData>

namespace modelgrove::fuzzing {

namespace {

constexpr auto Vault = "examples/levels/vault.txt";
constexpr auto Fire = "examples/particles/fire.xmi";

const Formats &formats()
{
    return *models().formats();
}

const Format &formatCalled(const QString &id)
{
    return *take(formats().load(*formats().find(id)));
}

/// With some walls moved, or with some numbers changed.
Model edited(Model model)
{
    Editor editor(model);
    if (model.classOf(model.root()).package->nsUri == levels::NsUri) {
        levels::Level level = levels::Level::read(model);
        level.setFloor(level.floor() ^ levels::BitGrid(level.size, QRect(0, 0, 5, 3) & level.rect()));
        level.write(editor);
        return model;
    }
    for (int count = 0; const ObjectId id : model.allContents()) {
        for (const Feature *feature : model.classOf(id).features) {
            if (feature->storage == Feature::Storage::Single && model.get(id, *feature).is(Value::Kind::Real) &&
                ++count % 3 == 0)
                editor.set(id, *feature, Value::real(0.25));
        }
    }
    return model;
}

/// What is read may be saved as it was, with edits, under another name, or anew in any format. A writer may refuse, but
/// what it does write must open again. `like` is a model of the format's language.
bool readAs(const QString &id, const QString &like, const SourceFile &file, const QString &otherName = {})
{
    const Package &package = *Object::rootOf(example(like)).type().package;
    const Format &format = formatCalled(id);
    formats().ofContent(file.bytes, file.path);
    const Result<Format::Import> read = format.read(file, {}, package);
    if (!accepted(read))
        return false;
    // A few bytes can ask for millions of cells, and each use of those would take seconds. As a dungeon, a thin
    // level is filled up to 32 cells each way.
    constexpr qint64 MostCellsUsed = 100'000;
    const QSize size = package.nsUri == levels::NsUri ? levels::Level::read(read->model).size : QSize();
    if (qint64(std::max(32, size.width())) * std::max(32, size.height()) > MostCellsUsed)
        return true;
    validate(read->model, models());
    const auto save = [&](const Format &as, const Model &model, const QString &path, const SourceFile *original) {
        const auto saved = as.write({model, path, original, original ? read->options : FormatOptions(), true});
        if (accepted(saved) && (original || !path.endsWith(".tscn")))
            reread(as.read({path, saved->bytes}, saved->options, package), saved->bytes);
        return saved ? saved->bytes : file.bytes;
    };
    // Each way is slow, so an input takes one of them. Only a Squeezer file is written anew, and not patched.
    if (const qsizetype way = file.bytes.size() % 4; way == 0) {
        const QByteArray saved = save(format, read->model, file.path, &file);
        promise(saved == file.bytes || id == "squeezer", "saving without edits has changed the file", saved);
    } else if (way < 3) {
        save(format, edited(read->model), way == 1 || otherName.isEmpty() ? file.path : scratchPath(otherName), &file);
    } else {
        const QByteArray xmi = toXmi({read->model, {}}, {});
        reread(models().read(xmi, scratchPath("saved.xmi")), xmi);
        for (const FormatInfo *other : formats().fitting(read->model))
            save(formatCalled(other->id), read->model, scratchPath("new." + other->extensions.front()), nullptr);
    }
    return true;
}

std::function<bool(const QByteArray &)> reader(const QString &id, const QString &like, const QString &name)
{
    return [=](const QByteArray &input) { return readAs(id, like, {scratchPath(name), input}); };
}

QByteArray written(const QString &id, const Model &model, const QString &name, const SourceFile *original = nullptr)
{
    return take(formatCalled(id).write({model, scratchPath(name), original, {}, true})).bytes;
}

QByteArray fileAt(const QString &path)
{
    return bytesOf(sourcePath(path));
}

/// Without the modules that are off, which would make each input slow.
QByteArray prefabOf(const QString &model)
{
    static const QRegularExpression idle(R"(\n  \w+Module:(\n    serializedVersion: \d+)?\n    enabled: 0(\n    .*)*)");
    return QString::fromUtf8(written("unity", example(model), "seed.prefab")).remove(idle).toUtf8();
}

/// The material of a prefab in a Unity project. The same bytes serve as its shader.
bool readMaterial(const QByteArray &input)
{
    static const QByteArray prefab = fileAt("tests/data/particles/bare.prefab");
    scratchFile("Game/Assets/Glow.mat", input);
    scratchFile("Game/Assets/Glow.mat.meta", "guid: " + QByteArray(32, 'a'));
    scratchFile("Game/Assets/Glow.shader", input);
    scratchFile("Game/Assets/Glow.shader.meta", "guid: " + QByteArray(32, 'b'));
    const Resource read = take(models().load(scratchFile("Game/Assets/Bare.prefab", prefab)));
    validate(read.model, models());
    return Object::rootOf(read.model).objects("systems").at(0).object("renderer").isSet("tint");
}

bool readMap(const QByteArray &input)
{
    static const QString tileset = scratchFile("crypt.tsx", fileAt("examples/levels/crypt.tsx"));
    const bool isJson = input.startsWith('{');
    return readAs("tiled", Vault, {scratchPath(isJson ? "map.tmj" : "map.tmx"), input}, isJson ? "to.tmx" : "to.tmj");
}

QByteArrayList tmxSeeds()
{
    return contentsOf({"examples/levels", "tests/data/levels"}, {"*.tmx"});
}

QByteArrayList tmjSeeds()
{
    QByteArrayList seeds;
    for (const QByteArray &tmx : tmxSeeds()) {
        const SourceFile file{scratchFile("seed.tmx", tmx), tmx};
        seeds << written("tiled", take(models().load(file.path)).model, "seed.tmj", &file);
    }
    return seeds;
}

/// A map that names the input as its tileset and as the template of an object. Its size follows the input's, which
/// chooses the way of saving.
bool readTileset(const QByteArray &input)
{
    static const QByteArray map = fileAt("tests/data/levels/linked.tmx");
    scratchFile("linked/tiles.tsx", input);
    const SourceFile file{scratchPath("linked/map.tmx"), map + QByteArray(input.size() % 4, '\n')};
    promise(readAs("tiled", Vault, file), "a tileset has made its map unreadable");
    return input.contains("tilewidth") || input.contains("template");
}

QByteArrayList tilesetSeeds()
{
    const QJsonValue embedded = QJsonDocument::fromJson(tmjSeeds().at(1))["tilesets"][0];
    return {
        fileAt("examples/levels/crypt.tsx"), QJsonDocument(embedded.toObject()).toJson(),
        R"(<template><tileset firstgid="1" source="tiles.tsx"/><object name="door" gid="2" width="8"/></template>)"};
}

bool readLevelSideFile(const QByteArray &input)
{
    static const QByteArray map = fileAt("tests/data/levels/linked.tmx");
    scratchFile("marked/map.tmx.level.json", input);
    const SourceFile file{scratchFile("marked/map.tmx", map), map + QByteArray(input.size() % 4, '\n')};
    promise(readAs("tiled", Vault, file), "a side file has made its map unreadable");
    return !levels::Level::read(take(models().load(file.path)).model).locked.isEmpty();
}

QByteArrayList levelSideFileSeeds()
{
    return {R"({"format": "modelgrove-level", "version": 1, "part": "Walls", "parts": {"Walls":
               {"locked": ["0 0 3", "1 2 1"], "entry": "1 1", "exit": "2 2", "solid": {"2": false, "1": true}}}})"};
}

/// Cells on the clipboard, as text or in our own form.
bool readClip(const QByteArray &input)
{
    QMimeData data;
    data.setData(input.startsWith('{') ? "application/x-modelgrove-cells" : "text/plain", input);
    const std::optional<levels::Clip> clip = levels::Clip::from(&data);
    if (!clip)
        return false;
    levels::Level level = levels::Level::read(example(Vault));
    clip->turned().mirrored(Qt::Horizontal).stamp(level, {-1, 2}, level.fixed());
    const std::unique_ptr<QMimeData> copied(clip->toMimeData());
    promise(levels::Clip::from(copied.get()).value().size() == clip->size(), "copying has changed the size");
    return true;
}

QByteArrayList clipSeeds()
{
    return {fileAt(Vault), R"({"width": 2, "cells": [0, 1, -1, 2], "kinds": [{"name": "7", "solid": true}]})"};
}

QByteArrayList squeezerSeeds()
{
    QByteArrayList seeds{fileAt("tests/data/squeezer-door.txt")};
    for (const char *model : {"examples/juice/bounce.xmi", "examples/juice/explosion.xmi"})
        seeds << written("squeezer", example(model), "seed.txt");
    return seeds;
}

} // namespace

Targets gameTargets()
{
    const QString levelFormats = "plugins/domains/levels/formats/";
    const QString unity = "plugins/domains/particles/unity";
    return {{"unity",
             reader("unity", Fire, "input.prefab"),
             [] {
                 return QByteArrayList{fileAt("tests/data/particles/bare.prefab"), prefabOf(Fire),
                                       prefabOf("examples/particles/fireworks.xmi")};
             },
             {unity, "tests/fuzz/words/yaml.txt"}},
            {"unity-material",
             readMaterial,
             [] { return contentsOf({"tests/data/particles"}, {"*.mat"}); },
             {unity + "/materials.cpp", "tests/fuzz/words/yaml.txt"}},
            {"tiled-xml", readMap, tmxSeeds, {levelFormats + "tiled"}},
            {"tiled-json", readMap, tmjSeeds, {levelFormats + "tiled"}},
            {"tiled-tileset", readTileset, tilesetSeeds, {levelFormats + "tiled"}},
            {"grimrock",
             reader("grimrock", Vault, "dungeon.lua"),
             [] { return contentsOf({"examples/levels", "tests/data/levels"}, {"*.lua"}); },
             {levelFormats + "grimrock"}},
            {"ascii",
             reader("ascii", Vault, "level.txt"),
             [] { return QByteArrayList{fileAt(Vault)}; },
             {levelFormats + "ascii.cpp"}},
            {"level-side-file", readLevelSideFile, levelSideFileSeeds, {levelFormats + "sidefile.cpp"}},
            {"level-clip", readClip, clipSeeds, {"plugins/domains/levels/editor/clip.cpp"}},
            {"squeezer",
             reader("squeezer", "examples/juice/bounce.xmi", "effects.txt"),
             squeezerSeeds,
             {"plugins/domains/juice/files"}},
            {"picbreeder",
             reader("picbreeder", "examples/art/bloom.xmi", "genome.zip"),
             [] { return contentsOf({"tests/data/art"}, {"*.xml", "*.zip"}); },
             {"plugins/domains/art/formats"}}};
}

} // namespace modelgrove::fuzzing
