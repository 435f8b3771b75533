#include "command.hpp"
#include "support/errors.hpp"

#include <zlib.h>

namespace keel::test {
namespace {

/// The real program, with little memory and processor time.
class Limits : public Command {
protected:
    void expect_cheap_refusal(const char* name, std::string_view contents, const char* message, uint64_t length = 0) {
        write_file(folder / name, contents);
        if (length > 0) std::filesystem::resize_file(folder / name, length);
        const Outcome outcome = keel(fmt::format("info {}", name), can_cap() ? "ulimit -v 500000; ulimit -t 2;" : "");
        EXPECT_EQ(outcome.status, 1) << name;
        EXPECT_THAT(outcome.errors, testing::AllOf(testing::HasSubstr(name), testing::HasSubstr(message)));
        EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
    }

    /// A sanitizer reserves terabytes of addresses.
    static bool can_cap() { return KEEL_IS_SANITIZED == 0; }

    static std::string png_word(size_t value) {
        return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
                static_cast<char>(value)};
    }
    static std::string png_chunk(const std::string& type_and_data) {
        const auto* bytes = reinterpret_cast<const Bytef*>(type_and_data.data());
        return png_word(type_and_data.size() - 4) + type_and_data + png_word(crc32_z(0, bytes, type_and_data.size()));
    }
    /// One of 8-bit grey, whose data is that many zeros whatever its size.
    static std::string black_png(size_t side, size_t zeros) {
        const std::vector<Bytef> plain(zeros);
        std::string packed(compressBound(zeros), '\0');
        uLongf length = packed.size();
        compress2(reinterpret_cast<Bytef*>(packed.data()), &length, plain.data(), zeros, Z_BEST_SPEED);
        return "\x89PNG\r\n\x1A\n" + png_chunk("IHDR" + png_word(side) + png_word(side) + png_word(8 << 24) + '\0') +
               png_chunk("IDAT" + packed.substr(0, length)) + png_chunk("IEND");
    }

    /// Its accessor 1 has that many vectors and no data, which glTF takes for zeros.
    static GltfFile with_empty_accessor(size_t count) {
        GltfFile file;
        file.add_accessor(fmt::format("'componentType': 5126, 'type': 'VEC3', 'count': {}", count));
        return file;
    }
};

TEST_F(Limits, AFileThatIsTooLongIsNotRead) {
    expect_cheap_refusal("long.glb", "glTF", "the limit is 2147483648", max_file_bytes + 1);
    expect_cheap_refusal("long.json", "{", "the limit is 1073741824", max_file_bytes / 2 + 1);
    expect_cheap_refusal("wide.r16", "", "within 1..16385", uint64_t{2} * 16386 * 16386);
}

TEST_F(Limits, ASmallFileCannotClaimAVastSize) {
    expect_cheap_refusal("wide.png", black_png(16386, 100), "within 1..16385");
    expect_cheap_refusal("hollow.png", black_png(16385, 100), "cut short");
    expect_cheap_refusal("sparse.glb",
                         with_empty_accessor(900'000'000).primitive("'attributes': {'POSITION': 1}").glb(), "far more");
    const char* instanced = "[{'mesh': 0, 'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'SCALE': 1}}}}]";
    expect_cheap_refusal("crowd.glb", with_empty_accessor(3'000'000).set("nodes", instanced).glb(),
                         "the limit is 2097152");

    // The header of sequential Draco 2.2, and 100,663,296 faces.
    const std::string_view claim("DRACO\2\2\1\0\0\0\x80\x80\x80\x30\3\0", 17);
    GltfFile draco;
    draco.add_view(std::vector(claim.begin(), claim.end()));
    draco.primitive(
        "'attributes': {'POSITION': 0}, 'extensions': "
        "{'KHR_draco_mesh_compression': {'bufferView': 1, 'attributes': {'POSITION': 0}}}");
    expect_cheap_refusal("draco.glb", draco.glb(), "claims 100663296");
}

TEST_F(Limits, BinaryFbxIsCheckedBeforeAssimpRecursesOrMakesRoom) {
    const auto words = [](std::initializer_list<uint32_t> values) {
        return std::string(reinterpret_cast<const char*>(values.begin()), values.size() * sizeof(uint32_t));
    };
    const std::string header = std::string("Kaydara FBX Binary  \0\x1A\0", 23) + words({7400});
    const std::string array = 'd' + words({150'000'000, 1, 4, 0});
    expect_cheap_refusal("vast.fbx", header + words({58, 1, 17}) + "\1A" + array, "claims 150000000");

    // Each record takes 14 bytes, and 13 zeros end it.
    constexpr uint32_t depth = 100'000;
    constexpr uint32_t length = 27 + depth * (14 + 13);
    std::string deep = header;
    for (uint32_t level = 0; level < depth; ++level) deep += words({length - 13 * level, 0, 0}) + "\1A";
    expect_cheap_refusal("deep.fbx", deep, "nested more than 256", length);
}

TEST_F(Limits, APngIsNotInflatedFarPastItsPixels) {
    const auto decode = [](const std::string& png) {
        return decode_image(std::vector<uint8_t>(png.begin(), png.end()), "a");
    };
    EXPECT_EQ(decode(black_png(1, 100)).size(), ivec2(1));
    EXPECT_ERROR(decode(black_png(1, 1'000'000)), "a: is damaged");
    expect_cheap_refusal("bomb.png", black_png(1, 40'000'000), "far more data than pixels");
}

TEST_F(Limits, AFileWithinThemThatExhaustsMemoryIsNamed) {
    if (!can_cap()) GTEST_SKIP() << "memory cannot be capped under a sanitizer";
    expect_cheap_refusal("long.glb", "glTF", "not enough memory", max_file_bytes);
    expect_cheap_refusal("wide.r8", "", "not enough memory", uint64_t{11'000} * 11'000);
    // A Zstandard frame of 1 GiB, in blocks that each repeat one byte.
    std::string frame("\x28\xB5\x2F\xFD\x80\x58\0\0\0\x40", 10);
    for (int left = 8192; left > 0; --left) frame += {left == 1 ? '\3' : '\2', '\0', '\x10', '\0'};
    write_file(folder / "zeros.zst", frame);
    expect_cheap_refusal("zeros.json",
                         R"({"keel_level": 1, "meshes": {"a": {"file": "zeros.zst"}}, "nodes": [{"mesh": "a"}]})",
                         "not enough memory");
}

} // namespace
} // namespace keel::test
