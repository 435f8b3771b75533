#include "city/osg_city.hpp"

#include <glm/gtc/type_ptr.hpp>
#include <osg/Program>
#include <osg/Switch>
#include <osgViewer/Viewer>

#include <stdexcept>

namespace bench {
namespace {

// Faces are flat and nothing is turned, so a vertex can do all of the lighting and the encoding to sRGB.
constexpr const char* city_vertex_shader = R"(#version 120
uniform vec3 toward_sun;
uniform vec3 ambient;
varying vec3 color;
void main() {
    gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
    vec3 lit = gl_Color.rgb * (ambient + max(dot(gl_Normal, toward_sun), 0.0));
    color = 1.055 * pow(lit, vec3(1.0 / 2.4)) - 0.055;
})";

constexpr const char* city_fragment_shader = R"(#version 120
varying vec3 color;
void main() {
    gl_FragColor = vec4(color, 1.0);
})";

void shade_like_city(osg::StateSet& state) {
    auto* program = new osg::Program;
    program->addShader(new osg::Shader(osg::Shader::VERTEX, city_vertex_shader));
    program->addShader(new osg::Shader(osg::Shader::FRAGMENT, city_fragment_shader));
    state.setAttribute(program);
    const keel::vec3 toward_sun = -glm::normalize(city::sun_direction);
    state.addUniform(new osg::Uniform("toward_sun", osg::Vec3(toward_sun.x, toward_sun.y, toward_sun.z)));
    state.addUniform(new osg::Uniform("ambient", osg::Vec3(city::ambient.r, city::ambient.g, city::ambient.b)));
    state.setMode(GL_CULL_FACE, osg::StateAttribute::ON);
    state.setMode(GL_DITHER, osg::StateAttribute::OFF);
}

/// Waits for the GPU as the last thing drawn, which is just before OpenSceneGraph asks if its queries have answers.
class WaitForGpu final : public osg::Drawable {
public:
    WaitForGpu() {
        constexpr int after_queries = 100;
        setUseDisplayList(false);
        setCullingActive(false);
        getOrCreateStateSet()->setRenderBinDetails(after_queries, "RenderBin");
    }

    void drawImplementation(osg::RenderInfo& /*info*/) const override { glFinish(); }
};

osg::ref_ptr<osg::GraphicsContext> open_offscreen_context() {
    const osg::ref_ptr<osg::GraphicsContext::Traits> traits = new osg::GraphicsContext::Traits;
    traits->readDISPLAY();
    traits->setUndefinedScreenDetailsToDefaultScreen();
    traits->width = city::picture_size.x;
    traits->height = city::picture_size.y;
    traits->pbuffer = true;
    osg::ref_ptr<osg::GraphicsContext> context = osg::GraphicsContext::createGraphicsContext(traits);
    if (!context) throw std::runtime_error("city/frame: OpenSceneGraph needs an X display with OpenGL");
    return context;
}

/// Keel's frames stay offscreen too.
struct NoSwap final : osg::GraphicsContext::SwapCallback {
    void swapBuffersImplementation(osg::GraphicsContext* /*context*/) override {}
};

} // namespace

struct OsgCity::State {
    std::vector<OsgCityLayout> layouts;
    osg::ref_ptr<osg::Switch> graphs = new osg::Switch;
    osg::ref_ptr<osgViewer::Viewer> viewer = new osgViewer::Viewer;
};

OsgCity::OsgCity(const CityWorkload& workload, const std::vector<OsgCityLayout>& layouts)
    : state_(std::make_unique<State>(State{layouts})) {
    osgViewer::Viewer& viewer = *state_->viewer;
    osg::Camera& camera = *viewer.getCamera();
    camera.setGraphicsContext(open_offscreen_context());
    camera.getGraphicsContext()->setSwapCallback(new NoSwap);
    camera.setViewport(0, 0, city::picture_size.x, city::picture_size.y);
    const keel::Pixel background = keel::to_pixel(city::background);
    camera.setClearColor(osg::Vec4(background.r, background.g, background.b, background.a) / 255);
    // Culling small features would change the picture.
    camera.setCullingMode(osg::CullSettings::VIEW_FRUSTUM_CULLING);
    camera.setComputeNearFarMode(osg::CullSettings::DO_NOT_COMPUTE_NEAR_FAR);

    for (const OsgCityLayout& layout : layouts) state_->graphs->addChild(make_osg_city_graph(workload, layout));
    const osg::ref_ptr<osg::Group> root = new osg::Group;
    root->addChild(state_->graphs);
    root->addChild(new WaitForGpu);
    shade_like_city(*root->getOrCreateStateSet());
    viewer.setSceneData(root);
    // Or it pins this thread to one core for good, and with it each thread that a later case starts.
    viewer.setUseConfigureAffinity(false);
    viewer.setThreadingModel(osgViewer::Viewer::SingleThreaded);
    viewer.setReleaseContextAtEndOfFrameHint(false);
    viewer.realize();
}

OsgCity::~OsgCity() = default;

void OsgCity::prepare(size_t layout, const keel::View& view) {
    state_->graphs->setSingleChildOn(unsigned(layout));
    osg::Camera& camera = *state_->viewer->getCamera();
    const keel::Lens& lens = view.lens();
    camera.setProjectionMatrixAsPerspective(lens.fov.degrees(), view.aspect(), lens.near_plane, lens.far_plane);
    camera.setViewMatrix(osg::Matrix(glm::value_ptr(view.view_matrix())));
    if (!state_->layouts[layout].has_queries()) return;
    // One frame for a true depth buffer to test against, and one for each level of queries.
    const size_t frames_to_settle = 1 + state_->layouts[layout].prop_queries.size();
    for (size_t frame = 0; frame < frames_to_settle; ++frame) draw();
}

void OsgCity::draw() {
    state_->viewer->frame();
}

keel::Image OsgCity::picture() const {
    keel::Image image(city::picture_size.x, city::picture_size.y);
    for (int row = 0; row < image.height(); ++row) {
        glReadPixels(0, image.height() - 1 - row, image.width(), 1, GL_RGBA, GL_UNSIGNED_BYTE, &image.at(0, row));
    }
    return image;
}

} // namespace bench
