#include "editor/assets/model_shelf.hpp"

#include <keel/scene/scene.hpp>

#include "core/fail.hpp"

namespace keel {

Placeable::Placeable(Model model) : model_(std::make_shared<const Model>(std::move(model))) {
    measure(model_->bounds(), vec3(0));
}

Placeable::Placeable(Node prototype) : prototype_(prototype) {
    measure(prototype.world_bounds(), prototype.world_position());
}

void Placeable::measure(const Box& bounds, vec3 origin) {
    base_ = origin;
    if (bounds.is_empty() || !is_finite(bounds.size())) return;
    // An origin within the outline is the maker's choice, such as the trunk of a leaning tree.
    const vec3 inside = glm::clamp(origin, bounds.min, bounds.max);
    is_off_center_ = inside.x != origin.x || inside.z != origin.z;
    if (is_off_center_) base_ = bounds.center();
    base_.y = bounds.min.y;
    width_ = std::max(bounds.size().x, bounds.size().z);
}

Node Placeable::stand(Scene& scene, const Transform& base) const {
    const Transform own = model_ ? Transform() : prototype_.local_transform();
    const Transform pose{base.position + base.rotation * (base.scale * (own.position - base_)),
                         base.rotation * own.rotation, base.scale * own.scale};
    if (!is_finite(pose.matrix())) fail("The model is too large to place there");
    return (model_ ? scene.add(*model_) : scene.add_copy(prototype_)).set_local_transform(pose);
}

ModelShelf::Stamp ModelShelf::stamp_of(const std::filesystem::path& file) {
    std::error_code ignored;
    return {std::filesystem::last_write_time(file, ignored), std::filesystem::file_size(file, ignored)};
}

std::optional<Placeable> ModelShelf::find(const std::filesystem::path& file) const {
    const std::scoped_lock lock(mutex_);
    const auto found = loaded_.find(file);
    if (found == loaded_.end() || found->second.first != stamp_of(file)) return std::nullopt;
    return found->second.second;
}

Placeable ModelShelf::load(const std::filesystem::path& file) {
    if (const std::optional<Placeable> known = find(file)) return *known;
    const Stamp stamp = stamp_of(file);
    Placeable model(load_model(file));
    const std::scoped_lock lock(mutex_);
    loaded_.insert_or_assign(file, std::pair(stamp, model));
    return model;
}

} // namespace keel
