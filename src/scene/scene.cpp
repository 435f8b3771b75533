#include <keel/scene/scene.hpp>

#include "scene/scene_data.hpp"

namespace keel {
namespace {

std::vector<Node> carriers_of(SceneData& data, const LabelIndex& index, std::string_view label) {
    std::vector<Node> carriers;
    for (auto* entry = index.first_carrier(index.find(label)); entry; entry = index.next_carrier(*entry)) {
        carriers.push_back(data.handle(entry->slot));
    }
    return carriers;
}

} // namespace

Scene::Scene() : data_(std::make_unique<SceneData>(*this)) {}

Scene::~Scene() {
    // The destructors of attached values may use the scene, so they run while it is whole.
    for (bool any_removed = true; any_removed;) {
        const AttachmentStore::Hold hold(data_->attachments);
        any_removed = data_->attachments.detach_everything();
    }
}

Node Scene::root() const {
    return data_->handle(root_slot);
}

size_t Scene::node_count() const {
    return data_->nodes.node_count();
}

std::vector<Node> Scene::top_nodes() const {
    return root().children();
}

std::vector<Node> Scene::find_all(std::string_view name) const {
    return carriers_of(*data_, data_->names, name);
}

std::vector<Node> Scene::tagged(std::string_view tag) const {
    return carriers_of(*data_, data_->tags, tag);
}

void Scene::each_erased(const std::type_info& type, FunctionRef<void(Node, detail::Attachment&)> visit) const {
    data_->attachments.each_of_type(type, [&](Slot slot, detail::Attachment& value) {
        // The root carries the scene's shared values.
        if (slot != root_slot) visit(data_->handle(slot), value);
    });
}

Environment& Scene::environment() {
    return data_->environment;
}

const Environment& Scene::environment() const {
    return data_->environment;
}

void Scene::begin_tick() {
    data_->index.end_tick();
    data_->poses.begin_tick();
    ++data_->ticks_begun;
    data_->frames_begun_in_tick = 0;
}

void Scene::begin_frame() {
    ++data_->frames_begun_in_tick;
}

Scene& Scene::prototypes() {
    if (data_->prototype_owner) return *this;
    if (!data_->prototypes) {
        data_->prototypes = std::make_unique<Scene>();
        data_->prototypes->data_->prototype_owner = this;
    }
    return *data_->prototypes;
}

} // namespace keel
