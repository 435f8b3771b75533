#include "terrain/ogre_material.hpp"

#include "terrain/fractal_map.hpp"
#include "terrain/workload.hpp"

#include <Ogre.h>
#include <OgreTerrain.h>
#include <fmt/core.h>

namespace bench {
namespace {

constexpr const char* ground_vertex_source = R"(
uniform mat4 to_clip;
uniform vec2 morph;
uniform float samples;
in vec2 vertex;
in float uv0; // The height.
in vec2 uv1;  // How far the vertex moves as it leaves, and the level at which it does.
out vec3 place;

void main() {
    float height = uv0 + (uv1.y < morph.y ? uv1.x * morph.x : 0.0);
    float middle = (samples - 1.0) / 2.0;
    gl_Position = to_clip * vec4(vertex.x - middle, height, middle - vertex.y, 1.0);
    place = vec3(vec2(vertex.x + 0.5, samples - 0.5 - vertex.y) / samples, height / relief);
})";

constexpr const char* ground_fragment_source = R"(
uniform sampler2D normals;
in vec3 place;
out vec4 pixel;

float past(float edge, float width, float value) {
    return clamp((value - edge) * (0.5 / width) + 0.5, 0.0, 1.0);
}

void main() {
    vec3 normal = normalize(texture(normals, place.xy).rgb * 2.0 - 1.0);
    float snow_depth = place.z - snow_line;
    float steepness = rock_cosine - normal.y;
    vec3 color = mix(sand, grass, past(0.03, 0.007, place.z));
    color = mix(color, rock, max(past(0.0, 0.025, steepness), past(-0.07, 0.06, snow_depth)));
    color = mix(color, snow, past(0.0, 0.015, snow_depth) * (1.0 - past(0.1, 0.05, steepness)));
    pixel = vec4(color * (ambient + max(dot(normal, toward_sun), 0.0)), 1.0);
})";

/// The look is compiled in, which is the cheapest for the driver.
std::string shader_preamble() {
    std::string text = "#version 330\n";
    const auto number = [&](const char* name, float value) {
        text += fmt::format("const float {} = {:f};\n", name, value);
    };
    const auto triple = [&](const char* name, const auto& value) {
        text += fmt::format("const vec3 {} = vec3({:f}, {:f}, {:f});\n", name, value.r, value.g, value.b);
    };
    const keel::TerrainLook look = plain_look();
    number("relief", fractal_relief);
    number("snow_line", *look.snow_height / fractal_relief);
    number("rock_cosine", std::cos(look.rock_slope->radians()));
    triple("sand", look.layers[keel::sand_layer].tint);
    triple("grass", look.layers[keel::grass_layer].tint);
    triple("rock", look.layers[keel::rock_layer].tint);
    triple("snow", look.layers[keel::snow_layer].tint);
    triple("ambient", ground_scene::ambient);
    triple("toward_sun", -glm::normalize(ground_scene::sun_direction));
    return text;
}

Ogre::GpuProgramPtr make_program(const char* name, Ogre::GpuProgramType type, const char* source) {
    auto& programs = Ogre::HighLevelGpuProgramManager::getSingleton();
    const Ogre::GpuProgramPtr program = programs.createProgram(name, Ogre::RGN_DEFAULT, "glsl", type);
    program->setSource(shader_preamble() + source);
    program->load();
    if (program->hasCompileError()) throw std::runtime_error(fmt::format("terrain: OGRE cannot compile {}", name));
    return program;
}

class PlainProfile final : public Ogre::TerrainMaterialGenerator::Profile {
public:
    explicit PlainProfile(Ogre::TerrainMaterialGenerator* parent) : Profile(parent, "plain", "") {}

    Ogre::MaterialPtr generate(const Ogre::Terrain* terrain) override {
        auto& materials = Ogre::MaterialManager::getSingleton();
        Ogre::MaterialPtr material = terrain->_getMaterial();
        if (!material) material = materials.create(terrain->getMaterialName(), Ogre::RGN_DEFAULT);
        material->removeAllTechniques();
        Ogre::Pass* pass = material->createTechnique()->createPass();
        pass->setGpuProgram(Ogre::GPT_VERTEX_PROGRAM, vertex_program_);
        pass->setGpuProgram(Ogre::GPT_FRAGMENT_PROGRAM, fragment_program_);

        using Parameters = Ogre::GpuProgramParameters;
        const auto parameters = pass->getVertexProgramParameters();
        parameters->setNamedAutoConstant("to_clip", Parameters::ACT_WORLDVIEWPROJ_MATRIX);
        parameters->setNamedAutoConstant("morph", Parameters::ACT_CUSTOM, Ogre::Terrain::LOD_MORPH_CUSTOM_PARAM);
        parameters->setNamedConstant("samples", float(terrain->getSize()));
        if (const Ogre::TexturePtr normals = terrain->getTerrainNormalMap()) {
            Ogre::TextureUnitState* unit = pass->createTextureUnitState();
            unit->setTexture(normals);
            unit->setTextureAddressingMode(Ogre::TextureUnitState::TAM_CLAMP);
            unit->setTextureFiltering(Ogre::FO_LINEAR, Ogre::FO_LINEAR, Ogre::FO_NONE);
        }
        return material;
    }

    void requestOptions(Ogre::Terrain* terrain) override { terrain->_setMorphRequired(true); }
    bool isVertexCompressionSupported() const override { return true; }
    Ogre::uint8 getMaxLayers(const Ogre::Terrain*) const override { return 1; }

    Ogre::MaterialPtr generateForCompositeMap(const Ogre::Terrain*) override { return {}; }
    void setLightmapEnabled(bool) override {}
    void updateParams(const Ogre::MaterialPtr&, const Ogre::Terrain*) override {}
    void updateParamsForCompositeMap(const Ogre::MaterialPtr&, const Ogre::Terrain*) override {}

private:
    Ogre::GpuProgramPtr vertex_program_ = make_program("ground.vert", Ogre::GPT_VERTEX_PROGRAM, ground_vertex_source);
    Ogre::GpuProgramPtr fragment_program_ =
        make_program("ground.frag", Ogre::GPT_FRAGMENT_PROGRAM, ground_fragment_source);
};

class PlainGenerator final : public Ogre::TerrainMaterialGenerator {
public:
    PlainGenerator() { mProfiles.push_back(new PlainProfile(this)); }
};

} // namespace

Ogre::TerrainMaterialGeneratorPtr make_plain_material_generator() {
    return std::make_shared<PlainGenerator>();
}

} // namespace bench
