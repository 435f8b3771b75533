// OpenSceneGraph with its own cull traversal, stripped of what this work does not need: small-feature culling, fitting
// the near and far planes, and sorting.
#include "fleet/workload.hpp"

#include <glm/gtc/type_ptr.hpp>
#include <osg/Geometry>
#include <osg/MatrixTransform>
#include <osgUtil/CullVisitor>

#include <algorithm>

namespace bench {
namespace {

osg::Matrix to_osg(const keel::mat4& matrix) {
    return osg::Matrix(glm::value_ptr(matrix));
}

class OsgFleet final : public Fleet {
public:
    OsgFleet(const FleetWorkload& workload, OsgLayout layout) : workload_(workload) {
        constexpr double ships_per_cell = 32;
        const double cells = static_cast<double>(workload.ships.size()) / ships_per_cell;
        cells_per_side_ = layout == OsgLayout::Grid ? static_cast<int>(std::sqrt(cells)) : 1;
        for (int i = 0; i < cells_per_side_ * cells_per_side_; ++i) root_->addChild(new osg::Group);
        convoy_->setMatrix(to_osg(workload.convoy.matrix()));
        root_->addChild(convoy_);
        while (boxes_.size() * ships_per_box < workload.ships.size()) {
            boxes_.emplace_back(new osg::Geometry)->setInitialBound({-0.5f, -0.5f, -0.5f, 0.5f, 0.5f, 0.5f});
        }
        for (const ShipMove& start : workload.ships) ships_.push_back(build(start));

        culler_->setCullingMode(osg::CullSettings::VIEW_FRUSTUM_CULLING);
        culler_->setComputeNearFarMode(osg::CullSettings::DO_NOT_COMPUTE_NEAR_FAR);
        stage_->setCamera(camera_);
    }

    void play(const FleetFrame& frame) override {
        for (const ShipMove& move : frame.moves) place(ships_[move.ship], move);
        for (const ShipMove& start : frame.replacements) {
            detach(ships_[start.ship]);
            ships_[start.ship] = build(start);
        }
        for (const uint32_t ship : frame.joining) convoy_->addChild(detach(ships_[ship]));
        for (const uint32_t ship : frame.leaving) ships_[ship].cell->addChild(detach(ships_[ship]));
        cull();
    }

    std::vector<keel::mat4> visible() const override {
        const osg::Matrix camera = to_osg(workload_.view.camera_matrix());
        std::vector<keel::mat4> matrices;
        for (const auto& leaf : graph_->_leaves) {
            matrices.push_back(glm::make_mat4(osg::Matrixf(*leaf->_modelview * camera).ptr()));
        }
        return matrices;
    }

private:
    /// A drawable lists its parents and searches that list to drop one, so only so many share it.
    static constexpr size_t ships_per_box = 128;

    struct Ship {
        osg::ref_ptr<osg::MatrixTransform> hull;
        osg::MatrixTransform* turret = nullptr;
        osg::Group* cell = nullptr;
    };

    static osg::Node* detach(const Ship& ship) {
        ship.hull->getParent(0)->removeChild(ship.hull);
        return ship.hull;
    }

    void place(const Ship& ship, const ShipMove& move) const {
        const auto& parts = workload_.parts;
        ship.hull->setMatrix(to_osg(keel::Transform{move.position, move.rotation, parts[0].scale}.matrix()));
        if (!workload_.turrets_turn) return;
        ship.turret->setMatrix(to_osg(keel::Transform{parts[1].position, move.turret_rotation}.matrix()));
    }

    Ship build(const ShipMove& start) {
        const auto cell_of = [&](float coordinate) {
            const float share = coordinate / workload_.side + 0.5f;
            return std::clamp(static_cast<int>(share * static_cast<float>(cells_per_side_)), 0, cells_per_side_ - 1);
        };
        Ship ship;
        ship.cell = root_->getChild(cell_of(start.position.z) * cells_per_side_ + cell_of(start.position.x))->asGroup();
        osg::Geometry* box = boxes_[start.ship / ships_per_box];
        osg::Group* parent = ship.cell;
        for (const keel::Transform& part : workload_.parts) {
            auto* node = new osg::MatrixTransform(to_osg(part.matrix()));
            node->addChild(box);
            parent->addChild(node);
            if (parent == ship.hull) ship.turret = node;
            if (parent == ship.cell) ship.hull = node;
            parent = node;
        }
        place(ship, start);
        return ship;
    }

    void cull() {
        const keel::View& view = workload_.view;
        const keel::Lens& lens = view.lens();
        culler_->reset();
        graph_->clean();
        stage_->reset();
        culler_->setStateGraph(graph_);
        culler_->setRenderStage(stage_);
        culler_->pushViewport(viewport_);
        culler_->pushProjectionMatrix(new osg::RefMatrix(
            osg::Matrix::perspective(lens.fov.degrees(), view.aspect(), lens.near_plane, lens.far_plane)));
        culler_->pushModelViewMatrix(new osg::RefMatrix(to_osg(view.view_matrix())), osg::Transform::ABSOLUTE_RF);
        root_->traverse(*culler_);
        culler_->popModelViewMatrix();
        culler_->popProjectionMatrix();
        culler_->popViewport();
    }

    const FleetWorkload& workload_;
    int cells_per_side_ = 1;
    std::vector<osg::ref_ptr<osg::Geometry>> boxes_;
    osg::ref_ptr<osg::Group> root_ = new osg::Group;
    osg::ref_ptr<osg::MatrixTransform> convoy_ = new osg::MatrixTransform;
    std::vector<Ship> ships_;
    osg::ref_ptr<osg::Camera> camera_ = new osg::Camera;
    osg::ref_ptr<osg::Viewport> viewport_ = new osg::Viewport(0, 0, 1280, 720);
    osg::ref_ptr<osgUtil::CullVisitor> culler_ = new osgUtil::CullVisitor;
    osg::ref_ptr<osgUtil::StateGraph> graph_ = new osgUtil::StateGraph;
    osg::ref_ptr<osgUtil::RenderStage> stage_ = new osgUtil::RenderStage;
};

} // namespace

std::unique_ptr<Fleet> make_osg_fleet(const FleetWorkload& workload, OsgLayout layout) {
    return std::make_unique<OsgFleet>(workload, layout);
}

} // namespace bench
