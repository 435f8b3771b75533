#pragma once

#include <keel/core/files.hpp>
#include <keel/level/level_file.hpp>

#include "editor/files/dialog.hpp"
#include "editor/files/level_files.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

namespace keel::test {

/// An editor's files, open on harbour.json, which has one node: "pier". A new level has one too: "sun".
class FilingDesk : public ::testing::Test {
protected:
    FilingDesk() {
        write_level(level, "pier");
        restart();
    }

    /// As after a crash.
    void restart() {
        files.emplace(declarations, jobs, [](Scene& scene) { scene.add("sun"); });
        files->open_at_start(level);
    }

    static void write_level(const std::filesystem::path& path, std::string_view node) {
        Scene scene;
        scene.add(node);
        save_level(scene, path);
    }
    static std::string top_names(const Scene& scene) {
        std::string names;
        for (const Node node : scene.top_nodes()) names += (names.empty() ? "" : " ") + node.name();
        return names;
    }
    static std::string names_in(const std::filesystem::path& path) {
        Scene scene;
        load_level(scene, path);
        return top_names(scene);
    }

    Document& document() { return files->document(); }
    std::string names() { return top_names(document().scene); }
    void rename_to(const std::string& name) {
        const Node node = document().scene.top_nodes().front();
        const Change change{[node, old = node.name()] { node.set_name(old); }, [node, name] { node.set_name(name); }};
        change.redo();
        document().history.record("Rename", change);
    }

    std::string asked() const { return files->question() ? files->question()->title : "(nothing)"; }
    void answer(std::string_view label) {
        files->answer(label);
        jobs.wait();
    }
    void enter(std::string_view name) {
        files->enter_file_name(name);
        jobs.wait();
    }
    void save() {
        files->save();
        jobs.wait();
    }
    void leave_unsaved_work(const std::string& name) {
        rename_to(name);
        files->update(an_hour);
        files->finish_autosave();
        files->update(0);
    }
    bool has_recovery_file() const { return std::filesystem::exists(recovery); }

    static constexpr float an_hour = 3600;

    const ScratchFolder folder;
    const std::filesystem::path level = folder / "harbour.json";
    const std::filesystem::path recovery = folder / "harbour.json.recovery";
    Scene declarations;
    Jobs jobs;
    std::optional<LevelFiles> files;
};

} // namespace keel::test
