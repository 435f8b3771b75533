#include <keel/assets/primitives.hpp>
#include <keel/render/load_shader.hpp>

#include "assets/placeholder_image.hpp"
#include "assets/shader_state.hpp"
#include "stored_resources.hpp"

namespace keel::test::stored {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::SizeIs;

class StoredLooks : public LevelFolder {
protected:
    static constexpr std::string_view every_uniform =
        "uniform bool on; uniform int count; uniform float speed;\r\n"
        "uniform vec2 wind; uniform vec3 tint; uniform vec4 plane; uniform mat4 turn;\n"
        "uniform sampler2D detail; uniform sampler2D unset;\n"
        "void surface(inout Surface s) {}\n";

    Shader with_every_value(const Shader& shader) {
        shader.set("on", true).set("count", -3).set("speed", 2).set("wind", vec2(0.1f, 2)).set("tint", vec3(1, 2, 3));
        shader.set("plane", vec4(4, 5, 6, 7)).set("turn", mat4(3)).set("unset", Texture());
        return shader.set("detail", Texture(speckled_image(random, 2, 2)));
    }

    static void expect_same_values(const Shader& one, const Shader& other) {
        ASSERT_EQ(one.state()->values.size(), other.state()->values.size());
        for (const auto& [name, value] : one.state()->values) {
            const UniformValue& read = other.state()->values.at(name);
            EXPECT_EQ(read.type, value.type) << name;
            EXPECT_EQ(read.words, value.words) << name;
            ASSERT_EQ(!read.texture, !value.texture) << name;
            EXPECT_TRUE(!value.texture || *read.texture.image() == *value.texture.image());
        }
    }

    /// Loads the level and saves it again, which must change nothing. Returns the warnings.
    std::string reload_unchanged() {
        const std::string text = text_in(path);
        ::testing::internal::CaptureStderr();
        load_level(loaded, path);
        const std::string warnings = ::testing::internal::GetCapturedStderr();
        save_level(loaded, path);
        EXPECT_EQ(text_in(path), text);
        return warnings;
    }
};

TEST_F(StoredLooks, ImagesKeepTheirPixelsSamplingAndIdentity) {
    const Texture first(speckled_image(random, 5, 3));
    const Sampling blocky{Filter::Nearest, Wrap::Clamp, Wrap::Mirror, false};
    const std::vector<Texture> textures{first.with(blocky), first, Texture(*first.image()), first};
    for (const Texture& texture : textures) scene.add(quad(), {.texture = texture});

    const std::vector<Node> nodes = round_trip();
    for (size_t i = 0; i < textures.size(); ++i) {
        const Texture& read = nodes[i].material().texture;
        EXPECT_EQ(*read.image(), *first.image());
        EXPECT_EQ(read.sampling(), textures[i].sampling());
        EXPECT_EQ(read.image() == nodes[0].material().texture.image(), i != 2) << i;
    }
    EXPECT_THAT(files_under(folder / "harbour.data"), SizeIs(1));
}

TEST_F(StoredLooks, ATextureFileIsOneEntryHoweverOftenItWasLoaded) {
    const Image image = speckled_image(random, 4, 4);
    for (const std::string name : {"벽돌.png", "caf\xE9.png"}) {
        const std::filesystem::path file = folder / name;
        save_png(image, file);
        for (int i = 0; i < 2; ++i) scene.add(quad(), {.texture = load_texture(file)});
    }
    const std::vector<Node> nodes = round_trip();
    EXPECT_EQ(nodes[0].material(), nodes[1].material());
    EXPECT_EQ(*nodes[3].material().texture.image(), image);
    EXPECT_THAT(text_in(path), HasSubstr(R"("벽돌": {"file": "벽돌.png"})"));
    EXPECT_FALSE(std::filesystem::exists(folder / "harbour.data"));
}

TEST_F(StoredLooks, AMissingTextureIsTheCheckerboardAndKeepsItsReference) {
    save_png(Image(1, 1), folder / "sea.png");
    scene.add(quad(), {.texture = load_texture(folder / "sea.png", {.filter = Filter::Nearest})});
    save_level(scene, path);
    std::filesystem::remove(folder / "sea.png");
    EXPECT_THAT(reload_unchanged(), HasSubstr("sea.png: no such file"));
    EXPECT_EQ(*loaded.top_nodes()[0].material().texture.image(), placeholder_image());
}

TEST_F(StoredLooks, ShadersKeepTheirTextAndValuesAndClonesShareCode) {
    const Shader original = with_every_value(compile_shader(every_uniform, "ripple"));
    const Shader clone = original.clone().set("speed", 9);
    for (const Shader& shader : {clone, original, original}) scene.add(quad(), {.shader = shader});

    const std::vector<Node> nodes = round_trip();
    const auto shader_of = [&](size_t index) { return nodes[index].material().shader; };
    expect_same_values(clone, shader_of(0));
    expect_same_values(original, shader_of(1));
    EXPECT_EQ(shader_of(1), shader_of(2));
    EXPECT_EQ(shader_of(0).state()->source, shader_of(1).state()->source);
    EXPECT_EQ(shader_of(0).state()->source->code->text, every_uniform);
}

TEST_F(StoredLooks, ABrokenShaderFileKeepsItsValuesUntilItIsMended) {
    const std::filesystem::path file = folder / "ripple.glsl";
    write_file(file, every_uniform);
    const Shader original = with_every_value(load_shader(file));
    scene.add(quad(), {.shader = original});
    save_level(scene, path);
    write_file(file, "void surface(inout Surface s) { oops; }");
    EXPECT_THAT(reload_unchanged(), HasSubstr("ripple.glsl:1"));

    const Shader read = loaded.top_nodes()[0].material().shader;
    EXPECT_NO_THROW(read.set("speed", 2));
    expect_same_values(original, read);
    write_file(file, every_uniform);
    read.state()->source->reload_if_saved();
    EXPECT_THAT(read.state()->source->code->uniforms, SizeIs(9));
}

TEST_F(StoredLooks, MaterialsAreWrittenOnceWithOnlyWhatDiffers) {
    Material material{.color = {0.1f, 0.2f, 0.3f, 0.4f}, .shading = Shading::Physical, .roughness = 0.25f};
    material.normal_map = {.texture = Texture(Image(1, 1)), .uv_set = 1};
    scene.add(quad(), material);
    scene.add(box(), material);

    Material read = round_trip()[1].material();
    EXPECT_TRUE(read.normal_map.texture);
    read.normal_map.texture = material.normal_map.texture;
    EXPECT_EQ(read, material);
    const std::string text = text_in(path);
    EXPECT_EQ(text.find("normal_map"), text.rfind("normal_map"));
    EXPECT_THAT(text, Not(HasSubstr("emissive_map")));
}

TEST_F(StoredLooks, FaultsInTypedTablesSayWhereAndWhat) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {R"("textures": [])", "\"textures\" should be an object, not a list"},
        {R"("textures": {"a": {"flie": "a.png"}})", R"(2:20: texture "a": "flie" is not a known key)"},
        {R"("textures": {"a": {}})", "exactly one of the keys \"file\""},
        {R"("textures": {"a": {"file": null}})", "\"file\" names nothing"},
        {R"("textures": {"a": {"image_of": "a"}})", "should name a texture that has a file or pixels"},
        {R"("textures": {"a": {"size": [99999, 1], "pixels": {"file": "a"}}})", "from 1 to 16384"},
        {R"("shaders": {"a": {"clone_of": "a"}})", "should name a shader that has a file or source"},
        {R"("shaders": {"a": {"source": ["", "oops"]}})", "shader \"a\": "},
        {R"("materials": {"a": {"texture": {"texture": "b"}}})", "the level has no texture called \"b\""},
        {R"("materials": {"a": {"texture": {"material": "a"}}})", "a material has no place here"},
        {R"("materials": {"a": {"roughness": "high"}})", R"(material "a": "roughness" should be a number)"},
    };
    for (const auto& [table, message] : faults) EXPECT_ERROR(load_typed(table), message) << table;
}

} // namespace
} // namespace keel::test::stored
