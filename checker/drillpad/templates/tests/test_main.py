import pytest
from main import is_leap


@pytest.mark.parametrize("year", [2000, 2024])
def test_a_leap_year(year):
    assert is_leap(year)


@pytest.mark.parametrize("year", [1900, 2023])
def test_a_common_year(year):
    assert not is_leap(year)
