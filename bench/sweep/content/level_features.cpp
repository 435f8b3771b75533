#include "content/areas.hpp"
#include "content/sample_files.hpp"

#include <keel/gameplay/components.hpp>
#include <keel/level/level_file.hpp>
#include <keel/level/level_info.hpp>
#include <keel/scene/sculpting.hpp>

namespace sweep::content {
namespace {

struct Guard {
    float health = 100;
    std::string motto = "Halt";
    Node post;

    void describe(Fields& fields) {
        fields("health", health);
        fields("motto", motto);
        fields("post", post);
    }
};

struct LevelKind {
    const char* name;
    size_t usual;
    const char* unit;
    void (*fill)(Scene& scene, const Workload& work, Random& random);
};

void fill_with_boxes(Scene& scene, const Workload& work, Random& random) {
    scatter_boxes(scene, work.size, random);
}

void fill_with_guards(Scene& scene, const Workload& work, Random& random) {
    Node last;
    for (size_t made = 0; made < work.size; ++made) {
        const Node guard = scene.add("guard").move(field_point(random));
        guard.attach(Guard{.health = random.range(1, 100), .post = last});
        last = guard;
    }
}

void fill_with_models(Scene& scene, const Workload& work, Random& random) {
    write_model_file(rock_pile(20, 500, work.seed), work.folder / "pile.glb");
    const Model pile = load_model(work.folder / "pile.glb");
    for (size_t made = 0; made < work.size; ++made) {
        scene.add(pile).move(field_point(random)).find("rock3")->turn(random.angle());
    }
}

void fill_with_posts(Scene& scene, const Workload& work, Random& random) {
    const Model post = swaying_post();
    for (size_t made = 0; made < work.size; ++made) scene.add(post).move(field_point(random)).play("Sway");
}

void fill_with_own_meshes(Scene& scene, const Workload& work, Random& random) {
    for (const ModelNode& part : rock_pile(work.size, 200, work.seed).nodes) {
        const Texture texture = mottled_image(size_t{32} * 32, random.bits());
        scene.add(part.mesh, {.color = part.material.color, .texture = texture});
    }
}

void fill_with_terrain(Scene& scene, const Workload& work, Random&) {
    const Terrain terrain = hills(work.size, work.seed);
    dab(scene.add(terrain), {.tool = BrushTool::Paint, .radius = terrain.bounds().size().x / 4, .layer = 4}, vec3(0));
}

std::shared_ptr<Scene> level_scene(const LevelKind& kind, const Workload& work) {
    auto scene = std::make_shared<Scene>();
    declare<Guard>(*scene, "guard");
    Random random(work.seed);
    kind.fill(*scene, work, random);
    return scene;
}

/// Into an empty folder each time, so that no bulk file is there to be kept.
Job save_afresh(const LevelKind& kind, const Workload& work) {
    const std::filesystem::path folder = work.folder / "saved";
    const auto save = [scene = level_scene(kind, work), path = folder / "level.json"] {
        save_level(*scene, path);
        require(file_size(path) > 0, "the level is written");
    };
    const auto clear = [folder] {
        remove_all(folder);
        create_directory(folder);
    };
    return {save, clear};
}

Job load_afresh(const LevelKind& kind, const Workload& work) {
    const std::filesystem::path path = work.folder / "level.json";
    const auto scene = level_scene(kind, work);
    save_level(*scene, path);
    const auto loaded = std::make_shared<std::optional<Scene>>();
    const auto load = [loaded, path, tops = scene->top_nodes().size()] {
        require(load_level(**loaded, path).size() == tops, "every node is loaded");
    };
    return {load, [loaded] { declare<Guard>(loaded->emplace(), "guard"); }};
}

Job read_info(const LevelKind& kind, const Workload& work) {
    const std::filesystem::path path = work.folder / "level.json";
    save_level(*level_scene(kind, work), path);
    return {[path] { require(read_level_info(path).version == level_version, "it is a level"); }};
}

} // namespace

void add_levels(Features& features) {
    const auto add = [&](const char* action, const LevelKind& kind, Job (*make)(const LevelKind&, const Workload&)) {
        features.push_back({std::string("library/level/") + action + kind.name, kind.usual, kind.unit, Patience::Wait,
                            [kind, make](const Workload& work) { return make(kind, work); }});
    };
    const std::array kinds{LevelKind{"boxes", 10'000, "nodes", fill_with_boxes},
                           LevelKind{"components", 2000, "nodes", fill_with_guards},
                           LevelKind{"models", 500, "copies of 20 parts", fill_with_models},
                           LevelKind{"animated", 100, "skinned models made in code", fill_with_posts},
                           LevelKind{"own_meshes", 100, "meshes and textures", fill_with_own_meshes},
                           LevelKind{"terrain", size_t{513} * 513, "samples", fill_with_terrain}};
    for (const LevelKind& kind : kinds) {
        add("save_", kind, save_afresh);
        add("load_", kind, load_afresh);
    }
    add("info_", kinds[0], read_info);
}

} // namespace sweep::content
