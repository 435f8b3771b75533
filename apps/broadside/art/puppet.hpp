#pragma once

#include "art/sculpture.hpp"

namespace broadside {

// Turns are degrees about X, Y and Z. One that names a pair of joints moves the right one so, and the left in mirror.

/// A joint's part in a clip that loops: a sine wave.
struct Sway {
    std::string joint;
    vec3 turn{0};
    float lag = 0;      ///< As a share of the loop.
    float left_lag = 0; ///< Added for the left of a pair: a half makes legs alternate.
    vec3 shift{0};
};

/// A joint's part in a clip that plays once: from rest, through poses that are evenly spaced in time.
struct Gesture {
    std::string joint;
    std::vector<vec3> turns;
    std::vector<vec3> shifts{};
};

/// Builds a jointed, animated model. Parts and pivots are all given in the model's space.
class Puppet {
public:
    /// Its first joint is "body".
    explicit Puppet(const Sculpture& body);

    void joint(const std::string& name, const std::string& parent, vec3 pivot, const Sculpture& part);
    /// Adds "right NAME" and its reflection, "left NAME". The parent may be a pair too.
    void pair(const std::string& name, const std::string& parent, vec3 pivot, const Sculpture& right);

    void loop(const std::string& clip, float seconds, const std::vector<Sway>& sways);
    void once(const std::string& clip, float seconds, const std::vector<Gesture>& gestures);

    const Model& model() const { return model_; }

private:
    /// Gives a turn or a shift, for a share of the clip.
    using Curve = FunctionRef<vec3(float share, bool is_left)>;

    std::optional<uint32_t> find(const std::string& name) const;
    void add_tracks(std::vector<Track>& tracks, const std::string& joint, float seconds, Curve turn, Curve shift) const;

    Model model_;
    std::vector<vec3> pivots_;
};

} // namespace broadside
