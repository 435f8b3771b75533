#pragma once

#include <keel/assets/model.hpp>
#include <keel/scene/node.hpp>

#include <filesystem>
#include <map>
#include <mutex>

namespace keel {

/// A model or a prototype, measured so that copies of it can be stood on the ground.
class Placeable {
public:
    explicit Placeable(Model model);
    explicit Placeable(Node prototype);

    /// A new top node whose base has this pose.
    Node stand(Scene& scene, const Transform& base) const;
    /// The longer of its level sides.
    float width() const { return width_; }
    /// Whether its origin lies outside its outline, seen from above.
    bool is_off_center() const { return is_off_center_; }

private:
    void measure(const Box& bounds, vec3 origin);

    std::shared_ptr<const Model> model_;
    Node prototype_;
    vec3 base_{0};
    float width_ = 0;
    bool is_off_center_ = false;
};

/// Keeps the models that have been loaded, each for as long as its file stays the same. Any thread may use it.
class ModelShelf {
public:
    /// Nothing if it would have to be read.
    std::optional<Placeable> find(const std::filesystem::path& file) const;
    Placeable load(const std::filesystem::path& file);

private:
    using Stamp = std::pair<std::filesystem::file_time_type, uintmax_t>;
    static Stamp stamp_of(const std::filesystem::path& file);

    mutable std::mutex mutex_;
    std::map<std::filesystem::path, std::pair<Stamp, Placeable>> loaded_;
};

} // namespace keel
