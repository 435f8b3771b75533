#pragma once

#include "assets/model_source.hpp"

#include <map>

namespace keel {

/// How a level names the parts of a model: "turret" for a name that no other part has, or else a path such as
/// "axle/wheel#2" down from the nearest part that has such a name.
class PartAddresses {
public:
    explicit PartAddresses(const ModelSource& source);

    std::string address_of(uint32_t part) const;
    std::optional<uint32_t> find(std::string_view address) const;

private:
    static constexpr uint32_t none = UINT32_MAX;

    std::vector<std::string> steps_;
    /// Where each part's address goes on upward.
    std::vector<uint32_t> steps_before_;
    std::map<std::pair<uint32_t, std::string>, uint32_t> by_parent_and_step_;
    /// `none` for a name that several have.
    std::map<std::string, uint32_t> by_name_;
};

/// The name that the part had in its model.
std::string name_in_address(std::string_view address);

} // namespace keel
