#include "gameplay/fields/component_types.hpp"
#include "level/nodes/order.hpp"

namespace keel {

void OrderReader::read(uint32_t place, const Value& order) {
    const auto describe_round = [&](Fields& fields, const OrderKey& key) {
        std::optional<uint32_t> round;
        fields(key.name, round);
        if (round) starts_[key].push_back({place, *round});
    };
    const auto describe_behaviours = [&](Fields& fields) {
        const auto& members = std::get<Value::Object>(order.held);
        const Value& behaviours = std::ranges::find(members, "behaviours", &Member::key)->value;
        for (const Member& named : std::get<Value::Object>(behaviours.held)) describe_round(fields, {named.key, true});
    };
    apply_fields({Value::Object{{"order", order}}}, [&](Fields& fields) {
        fields.group("order", [&] {
            describe_round(fields, {"mesh"});
            describe_round(fields, {"terrain"});
            for (const ComponentType& type : built_in_components()) describe_round(fields, {type.name});
            fields.group("behaviours", [&] { describe_behaviours(fields); });
        });
    });
}

Round OrderReader::round_of(const OrderKey& key, uint32_t place) const {
    const auto found = starts_.find(key);
    if (found == starts_.end()) return 0;
    const auto later = std::ranges::upper_bound(found->second, place, {}, &Start::place);
    return later != found->second.begin() ? std::prev(later)->round : 0;
}

} // namespace keel
