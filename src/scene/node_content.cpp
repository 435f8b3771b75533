#include <keel/assets/model.hpp>
#include <keel/terrain/terrain.hpp>

#include "core/fail.hpp"
#include "core/type_name.hpp"
#include "scene/animation/links.hpp"
#include "scene/content_checks.hpp"
#include "scene/node_lights.hpp"
#include "scene/placed_model.hpp"
#include "scene/scene_data.hpp"

namespace keel {

Node Node::add(std::string_view name) const {
    SceneData& data = checked(*this, "add");
    data.require_room(1, "add");
    const Slot child = data.create(slot_);
    if (!name.empty()) data.names.add(child, name);
    return data.handle(child);
}

Node Node::add(const Mesh& mesh, const Material& material) const {
    check_content(material);
    const Node child = add();
    data_->set_look(child.slot_, data_->looks.acquire(mesh, material));
    return child;
}

Node Node::add(const Model& model) const {
    SceneData& data = checked(*this, "add");
    data.require_room(model.nodes.size() + 1, "add");
    for (size_t index = 0; index < model.nodes.size(); ++index) {
        const ModelNode& part = model.nodes[index];
        if (part.parent && *part.parent >= index)
            fail("Node::add: node {} of the model comes before its parent", index);
        checked_transform(part.transform, "add");
        check_content(part.material);
    }
    check_lights_and_cameras(model);
    check_model_animation(model);

    data.nodes.sort_next_slots(model.nodes.size() + 1);
    const Node top = add(model.name);
    std::vector<Node> parts;
    parts.reserve(model.nodes.size());
    for (const ModelNode& part : model.nodes) {
        const Node parent = part.parent ? parts[*part.parent] : top;
        parts.push_back(parent.add(part.mesh, part.material).set_name(part.name).set_local_transform(part.transform));
    }
    attach_lights_and_cameras(model, parts);
    link_model_animation(model, top, parts);
    mark_placed_model(model, top, parts);
    return top;
}

Node Node::add(const Terrain& terrain) const {
    return add_carrying(terrain);
}

Node Node::add(const DirectionalLight& light) const {
    check_content(light);
    return add_carrying(light);
}

Node Node::add(const Decal& decal) const {
    check_content(decal);
    return add_carrying(decal);
}

Mesh Node::mesh() const {
    const SceneData& data = checked(*this, "mesh");
    return data.looks[data.appearances[slot_].look].mesh;
}

Material Node::material() const {
    const SceneData& data = checked(*this, "material");
    return data.looks[data.appearances[slot_].look].material;
}

Node Node::set_mesh(const Mesh& mesh) const {
    SceneData& data = checked(*this, "set_mesh");
    data.set_look(slot_, data.looks.acquire(mesh, material()));
    return *this;
}

Node Node::set_material(const Material& material) const {
    SceneData& data = checked(*this, "set_material");
    check_content(material);
    data.set_look(slot_, data.looks.acquire(mesh(), material));
    return *this;
}

Box Node::world_bounds() const {
    SceneData& data = checked(*this, "world_bounds");
    Box bounds;
    data.nodes.walk(slot_, [&](Slot slot) {
        Box own = data.looks[data.appearances[slot].look].mesh.bounds();
        if (data.deformers.deforms(slot)) {
            const auto [mesh, world] = data.deformers.fresh_mesh(slot);
            bounds.include(mesh.bounds().transformed(world.matrix()));
            own = {};
        }
        if (const auto* terrain = data.handle(slot).try_get<Terrain>()) own.include(terrain->bounds());
        bounds.include(own.transformed(data.poses.fresh(slot).matrix()));
        return true;
    });
    return bounds;
}

detail::Attachment& Node::attach_erased(const std::type_info& type, std::unique_ptr<detail::Attachment> value) const {
    if (checked(*this, "attach").attachments.has_behaviours()) detach_erased(type);
    return checked(*this, "attach").attachments.attach(slot_, type, std::move(value));
}

detail::Attachment* Node::find_attachment(const std::type_info& type) const {
    return checked(*this, "get").attachments.find(slot_, type);
}

detail::Attachment& Node::require_attachment(const std::type_info& type) const {
    detail::Attachment* found = find_attachment(type);
    if (!found) fail("Node::get: the node \"{}\" has no value of the type {} attached", name(), readable_name(type));
    return *found;
}

void Node::detach_erased(const std::type_info& type) const {
    AttachmentStore& store = checked(*this, "detach").attachments;
    const AttachmentStore::Hold hold(store);
    detail::Attachment* value = store.find(slot_, type);
    if (!value) return;
    SceneData::end_behaviour(*this, *value);
    // The hook may have destroyed the node, or attached a successor.
    if (exists() && store.find(slot_, type) == value) store.detach(slot_, type);
}

} // namespace keel
