#include <keel/core/files.hpp>
#include <keel/terrain/load_terrain.hpp>

#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

#include <tiffio.h>

namespace keel::test {
namespace {

constexpr ivec2 survey_size{20, 18};

/// A GeoTIFF whose sample at each place is 100 + column + 5 * row.
struct SurveyFile {
    uint16_t compression = COMPRESSION_NONE;
    bool tiled = false;
    const char* mode = "wl";
    std::vector<double> scale{30, 30, 0};
    double northing = 0; ///< Of the middle.
    std::vector<double> matrix{};
    std::vector<std::pair<uint16_t, uint16_t>> keys{};
    std::string no_data{};
    std::string metadata{};
};

template <class Value>
void set_survey_tag(TIFF* tiff, uint32_t tag, TIFFDataType type, const Value& values) {
    if (values.empty()) return;
    static char name[] = "Survey";
    const bool is_text = type == TIFF_ASCII;
    const TIFFFieldInfo field{tag, TIFF_VARIABLE, TIFF_VARIABLE, type, FIELD_CUSTOM, 1, !is_text, name};
    TIFFMergeFieldInfo(tiff, &field, 1);
    if (is_text) {
        TIFFSetField(tiff, tag, values.data());
    } else {
        TIFFSetField(tiff, tag, static_cast<int>(values.size()), values.data());
    }
}

void set_survey_tags(TIFF* tiff, const SurveyFile& survey) {
    set_survey_tag(tiff, 33550, TIFF_DOUBLE, survey.scale);
    set_survey_tag(tiff, 33922, TIFF_DOUBLE, std::vector<double>{0, survey_size.y / 2.0, 0, 0, survey.northing, 0});
    set_survey_tag(tiff, 34264, TIFF_DOUBLE, survey.matrix);
    std::vector<uint16_t> directory{1, 1, 0, static_cast<uint16_t>(survey.keys.size())};
    for (const auto& [key, value] : survey.keys) directory.insert(directory.end(), {key, 0, 1, value});
    set_survey_tag(tiff, 34735, TIFF_SHORT, directory);
    set_survey_tag(tiff, 42112, TIFF_ASCII, survey.metadata);
    set_survey_tag(tiff, 42113, TIFF_ASCII, survey.no_data);
}

template <class Sample>
std::vector<Sample> survey_samples(ivec2 corner, ivec2 size) {
    std::vector<Sample> samples(size.x * size.y);
    for (int i = 0; i < size.x * size.y; ++i) {
        const ivec2 place = corner + ivec2(i % size.x, i / size.x);
        samples[i] = static_cast<Sample>(100 + place.x + 5 * place.y);
    }
    return samples;
}

class GeoTiff : public ::testing::Test {
protected:
    template <class Sample = int16_t>
    const std::filesystem::path& saved(const SurveyFile& survey) const {
        TIFF* tiff = TIFFOpen(path.string().c_str(), survey.mode);
        TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, survey_size.x);
        TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, survey_size.y);
        TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, static_cast<int>(8 * sizeof(Sample)));
        const int whole = std::is_signed_v<Sample> ? SAMPLEFORMAT_INT : SAMPLEFORMAT_UINT;
        TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, std::is_floating_point_v<Sample> ? SAMPLEFORMAT_IEEEFP : whole);
        TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
        TIFFSetField(tiff, TIFFTAG_COMPRESSION, survey.compression);
        set_survey_tags(tiff, survey);

        const ivec2 block = survey.tiled ? ivec2(16) : ivec2(survey_size.x, 6);
        if (survey.tiled) TIFFSetField(tiff, TIFFTAG_TILEWIDTH, block.x);
        TIFFSetField(tiff, survey.tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, block.y);
        const auto write = survey.tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip;
        uint32_t index = 0;
        for (int top = 0; top < survey_size.y; top += block.y) {
            for (int left = 0; left < survey_size.x; left += block.x) {
                std::vector<Sample> samples = survey_samples<Sample>({left, top}, block);
                write(tiff, index++, samples.data(), static_cast<tmsize_t>(samples.size() * sizeof(Sample)));
            }
        }
        TIFFClose(tiff);
        return path;
    }

    ScratchFolder folder;
    std::filesystem::path path = folder / "map.tif";
};

TEST_F(GeoTiff, EveryLayoutGivesTheSameHeights) {
    const std::vector<float> expected = survey_samples<float>({0, 0}, survey_size);
    for (const int compression : {COMPRESSION_NONE, COMPRESSION_LZW, COMPRESSION_ADOBE_DEFLATE, COMPRESSION_PACKBITS,
                                  COMPRESSION_ZSTD, COMPRESSION_LERC}) {
        if (!TIFFIsCODECConfigured(static_cast<uint16_t>(compression))) continue;
        for (const bool tiled : {false, true}) {
            SCOPED_TRACE(::testing::Message() << compression << (tiled ? " in tiles" : " in strips"));
            const SurveyFile survey{.compression = static_cast<uint16_t>(compression), .tiled = tiled};
            EXPECT_EQ(load_heightmap(saved<uint8_t>(survey)).values, expected);
            EXPECT_EQ(load_heightmap(saved<int16_t>(survey)).values, expected);
            EXPECT_EQ(load_heightmap(saved<uint32_t>(survey)).values, expected);
            EXPECT_EQ(load_heightmap(saved<double>(survey)).values, expected);
        }
    }
    EXPECT_EQ(load_heightmap(saved<float>({.mode = "wb8"})).values, expected);
}

TEST_F(GeoTiff, DegreesAndMercatorBecomeGroundMetres) {
    // The lengths of a degree at 60 degrees.
    const vec2 degree = load_terrain(saved({.scale = {1, 1, 0}, .northing = -60, .keys = {{1024, 2}}})).cell_size();
    EXPECT_NEAR(degree.x, 55'800, 1);
    EXPECT_NEAR(degree.y, 111'412, 1);
    const vec2 mercator = load_terrain(saved({.northing = 8'399'738, .keys = {{1024, 1}, {3072, 3857}}})).cell_size();
    EXPECT_NEAR(mercator.x, 15, 0.05);
    EXPECT_NEAR(mercator.y, 15, 0.05);
    EXPECT_EQ(load_terrain(saved({.northing = 8e6, .keys = {{1024, 1}, {3072, 32632}}})).cell_size(), vec2(30));
    EXPECT_ERROR(load_terrain(saved({.northing = 95, .keys = {{1024, 2}}})), "beyond a pole");
}

TEST_F(GeoTiff, FeetAndScaledValuesBecomeMetres) {
    const Terrain feet = load_terrain(saved({.keys = {{3076, 9002}}}));
    EXPECT_FLOAT_EQ(feet.cell_size().x, 9.144f);
    EXPECT_FLOAT_EQ(feet.sample(0, 0), 30.48f);
    EXPECT_EQ(load_terrain(saved({.keys = {{3076, 9002}, {4099, 9001}}})).sample(0, 0), 100);
    const std::string metadata =
        R"(<Item name="OFFSET" role="offset">-3</Item><Item name="SCALE" role="scale">0.1</Item>)";
    EXPECT_FLOAT_EQ(load_terrain(saved({.metadata = metadata})).sample(0, 0), 7);
}

TEST_F(GeoTiff, NorthComesFirstHoweverItIsStored) {
    const Terrain south_up =
        load_terrain(saved({.scale = {}, .matrix = {2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}}));
    EXPECT_EQ(south_up.cell_size(), vec2(2, 3));
    EXPECT_EQ(south_up.sample(1, 17), 101);
    EXPECT_EQ(load_terrain(saved({.scale = {2, -3, 0}})).sample(1, 17), 101);
    EXPECT_EQ(load_terrain(saved({.scale = {-2, 3, 0}})).sample(18, 0), 101);
}

TEST_F(GeoTiff, MarkedCellsAreCountedAndFilled) {
    const Heightmap map = load_heightmap(saved<float>({.no_data = "100"}));
    EXPECT_EQ(map.no_data, 1);
    EXPECT_EQ(map.min, 101);
    EXPECT_NEAR(map.values[0], 103, 0.1);
}

TEST_F(GeoTiff, ACutOrDamagedFileIsRefusedInSilence) {
    std::vector<uint8_t> bytes = read_file(saved({.compression = COMPRESSION_ADOBE_DEFLATE, .no_data = "-32768"}));
    ::testing::internal::CaptureStderr();
    for (size_t length = 0; length < bytes.size(); ++length) {
        write_file(path, std::span(bytes).first(length));
        EXPECT_ERROR(load_heightmap(path), "map.tif: ") << length;
    }
    bytes[8] ^= 0xFF;
    write_file(path, bytes);
    EXPECT_ERROR(load_heightmap(path), "map.tif: is damaged");
    EXPECT_EQ(::testing::internal::GetCapturedStderr(), "");
}

} // namespace
} // namespace keel::test
