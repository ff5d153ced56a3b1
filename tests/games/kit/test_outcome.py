import pytest

from games.kit import ranks_by


@pytest.mark.parametrize(
    ("merits", "ranks"),
    [
        ([3, 9], (2, 1)),
        ([4, 4, 4], (1, 1, 1)),
        ([9, 5, 5, -1], (1, 2, 2, 4)),
        ([(5, 1), (5, 2), (4, 9)], (2, 1, 3)),
    ],
    ids=["greatest first", "all tied", "a tie skips a rank", "a tuple breaks ties"],
)
def test_seats_are_ranked(merits, ranks):
    assert ranks_by(merits) == ranks
