#include <keel/terrain/terrain.hpp>

#include "gameplay/fields/component_types.hpp"
#include "level/nodes/order.hpp"
#include "scene/placed_model.hpp"
#include "scene/scene_data.hpp"

namespace keel {
namespace {

Round round_among(std::span<const LoadedOrder::Entry> entries, const OrderKey& key) {
    const auto found = std::ranges::find(entries, key, &LoadedOrder::Entry::key);
    return found != entries.end() ? found->round : 0;
}

bool is_unknown_behaviour(Node node, std::string_view name) {
    const auto is_attached = [&](const ComponentType& type) { return type.name == name && has_component(node, type); };
    return std::ranges::none_of(declared_components(node.scene()), is_attached);
}

/// Puts each behaviour that this program does not know back where the file had it.
void restore_unknown_places(Node node, const LoadedOrder& loaded, Value::Object& behaviours) {
    const auto is_known = [&](const Member& member) { return !is_unknown_behaviour(node, member.key); };
    auto unplaced = std::stable_partition(behaviours.begin(), behaviours.end(), is_known);
    auto place = behaviours.begin();
    for (const LoadedOrder::Entry& entry : loaded.entries) {
        if (!entry.key.is_behaviour) continue;
        const auto found = std::ranges::find(unplaced, behaviours.end(), entry.key.name, &Member::key);
        if (found != behaviours.end()) {
            std::rotate(place, found, found + 1);
            ++unplaced;
        }
        if (place != unplaced) ++place;
    }
}

} // namespace

/// Goes through each of a scene's lists, and starts another round wherever one steps back in the file.
class OrderWriter::Survey {
public:
    Survey(const Scene& scene, SceneRounds& result) : scene_(scene), data_(scene.data()), result_(result) {}

    void run() {
        keeps_loaded_ = std::ranges::any_of(data_.attachments.list_of(typeid(UnknownBehaviours)),
                                            [&](const auto& listed) { return result_.places[listed.slot] != 0; });
        survey_meshes();
        survey_type(typeid(Terrain), {"terrain"});
        for (const ComponentType& type : built_in_components()) survey_type(*type.type, {type.name});
        for (const ComponentType& type : declared_components(scene_)) {
            if (type.attach) survey_type(*type.type, {type.name, true});
        }
        survey_behaviours();
        survey_unknown();
    }

private:
    /// A node's place, and then the place of a key within it.
    using Place = std::pair<uint32_t, size_t>;

    void start_list() {
        last_ = {};
        round_ = 0;
    }

    void visit(Slot slot, const OrderKey& key, size_t place_in_node = 0) {
        const Place place{result_.places[slot], place_in_node};
        if (place.first == 0) return;
        if (!result_.left_out.empty() && !key.is_behaviour && result_.left_out.contains({slot, key.name})) return;
        if (place < std::exchange(last_, place)) ++round_;
        if (const auto* loaded = keeps_loaded_ ? data_.handle(slot).try_get<LoadedOrder>() : nullptr) {
            round_ = std::max(round_, round_among(loaded->entries, key));
        }
        if (round_ != 0) result_.rounds[slot].push_back({key, round_});
    }

    void survey_meshes() {
        const OrderKey key{"mesh"};
        for (Slot slot = 0; slot < result_.places.size(); ++slot) {
            const bool has_model = data_.attachments.find(slot, typeid(PlacedModel)) != nullptr;
            if (has_model || data_.looks[data_.appearances[slot].look].mesh) visit(slot, key);
        }
    }

    void survey_type(const std::type_info& type, const OrderKey& key) {
        start_list();
        for (const AttachmentStore::Listed& listed : data_.attachments.list_of(type)) {
            if (listed.value && !listed.value->is_behaviour()) visit(listed.slot, key);
        }
    }

    /// These share one list, whatever their types.
    void survey_behaviours() {
        start_list();
        const std::span own = built_in_components();
        data_.attachments.each_behaviour([&](Slot slot, const detail::Attachment& behaviour) {
            data_.attachments.each_of_node(slot, [&](const std::type_info& type, const detail::Attachment& value) {
                const ComponentType* const known = &value == &behaviour ? component_of_type(scene_, type) : nullptr;
                if (!known || !known->attach) return;
                const auto found = std::ranges::find(own, known->type, &ComponentType::type);
                visit(slot, {known->name, found == own.end()}, static_cast<size_t>(found - own.begin()));
            });
        });
    }

    void survey_unknown() {
        scene_.each<LoadedOrder>([&](Node node, const LoadedOrder& loaded) {
            for (const LoadedOrder::Entry& entry : loaded.entries) {
                if (entry.round == 0 || !entry.key.is_behaviour || !is_unknown_behaviour(node, entry.key.name))
                    continue;
                result_.rounds[SceneData::slot_of(node)].push_back(entry);
            }
        });
    }

    const Scene& scene_;
    SceneData& data_;
    SceneRounds& result_;
    bool keeps_loaded_ = false;
    Place last_;
    Round round_ = 0;
};

void OrderWriter::leave_out(Node node, std::string key) {
    scenes_[SceneData::of(node)].left_out.emplace(SceneData::slot_of(node), std::move(key));
}

void OrderWriter::survey(const Scene& scene, std::span<const Node> nodes) {
    SceneRounds& result = scenes_[&scene.data()];
    result.places.resize(scene.data().nodes.slot_count());
    uint32_t place = 0;
    for (const Node node : nodes) result.places[SceneData::slot_of(node)] = ++place;
    Survey(scene, result).run();
}

void OrderWriter::arrange(Node node, Value::Object& state) {
    const auto scene = scenes_.find(SceneData::of(node));
    const Slot slot = SceneData::slot_of(node);
    if (scene == scenes_.end() || slot >= scene->second.places.size() || scene->second.places[slot] == 0) return;
    const auto found = scene->second.rounds.find(slot);
    const auto rounds = found != scene->second.rounds.end() ? found->second : std::span<const LoadedOrder::Entry>();
    const auto* const loaded = node.try_get<LoadedOrder>();
    if (rounds.empty() && in_force_.empty() && !loaded) return;

    const auto note = [&](const OrderKey& key, Value::Object& changes) {
        const Round round = round_among(rounds, key);
        const auto before = in_force_.find(key);
        if (round == (before != in_force_.end() ? before->second : 0)) return;
        in_force_[key] = round;
        changes.push_back({key.name, {int64_t{round}}});
    };
    Value::Object order;
    for (Member& member : state) {
        if (member.key != "behaviours") {
            note({member.key == "model" ? "mesh" : member.key}, order);
            continue;
        }
        auto& behaviours = std::get<Value::Object>(member.value.held);
        std::ranges::stable_sort(behaviours, {},
                                 [&](const Member& one) { return round_among(rounds, {one.key, true}); });
        if (loaded) restore_unknown_places(node, *loaded, behaviours);
        Value::Object changes;
        for (const Member& behaviour : behaviours) note({behaviour.key, true}, changes);
        if (!changes.empty()) order.push_back({member.key, {std::move(changes)}});
    }
    if (!order.empty()) state.push_back({"order", {std::move(order)}});
}

} // namespace keel
