#include <sinew/core/slab_resource.h>

#include <tests/support/counting_resource.h>
#include <tests/support/registry.h>

#include <random>

namespace sinew::test {

class SlabResourceTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t alignment = 64;
    static constexpr std::size_t blockBytes = 100'032;
    static constexpr std::size_t blocksASlab = SlabResource::slabBytes / blockBytes;

private slots:
    void onlyACrowdTakesASlabAndItGivesThemBack() {
        CountingResource upstream;
        SlabResource slabs(&upstream);
        std::vector<std::byte*> blocks;
        const auto resize = [&](std::size_t count) {
            for (; blocks.size() > count; blocks.pop_back()) {
                slabs.deallocate(blocks.back(), blockBytes, alignment);
            }
            while (blocks.size() < count) {
                blocks.push_back(static_cast<std::byte*>(slabs.allocate(blockBytes, alignment)));
            }
        };
        constexpr std::size_t loose = blocksASlab * blockBytes;
        resize(blocksASlab);
        QCOMPARE(upstream.held, loose);
        resize(4 * blocksASlab);
        QCOMPARE(upstream.held, loose + 3 * SlabResource::slabBytes);
        QCOMPARE(blocks.back(), blocks[3 * blocksASlab] + (blocksASlab - 1) * blockBytes);
        resize(blocksASlab);
        QCOMPARE(upstream.held, loose + SlabResource::slabBytes);
        resize(0);
        QCOMPARE(upstream.held, 0U);
    }

    void blocksNeverOverlapAndNoneLeaks() {
        CountingResource upstream;
        SlabResource slabs(&upstream);
        std::mt19937 random(7);
        constexpr std::array<std::size_t, 4> sizes{40'000, 40'001, blockBytes, 300'000};
        std::map<std::byte*, std::size_t> held;
        for (int step = 0; step < 6000 || !held.empty(); ++step) {
            const bool grows = step < 6000 && random() % 3 < (step / 1000 % 2 == 0 ? 2U : 1U);
            if (grows) {
                const std::size_t bytes = sizes[random() % sizes.size()];
                auto* block = static_cast<std::byte*>(slabs.allocate(bytes, alignment));
                QCOMPARE(reinterpret_cast<std::uintptr_t>(block) % alignment, 0U);
                const auto [place, isNew] = held.emplace(block, bytes);
                QVERIFY(isNew && (std::next(place) == held.end() || block + bytes <= std::next(place)->first));
                QVERIFY(place == held.begin() || std::prev(place)->first + std::prev(place)->second <= block);
                std::fill_n(block, alignment, std::byte{0xFF});
                block[bytes - 1] = std::byte{0xFF};
            } else if (!held.empty()) {
                const auto leaving = std::next(held.begin(), std::ptrdiff_t(random() % held.size()));
                slabs.deallocate(leaving->first, leaving->second, alignment);
                held.erase(leaving);
            }
        }
        QCOMPARE(upstream.held, 0U);
    }
};

SINEW_TEST(SlabResourceTest)

} // namespace sinew::test

#include "slab_resource_test.moc"
