import pytest

from tia.rules import TiaError, clean_name


@pytest.mark.parametrize("name", ["A", "Þórhildur", "李雷", "مريم", "<b>=1+1</b>", "👩\u200d👧", "x" * 24])
def test_a_name_may_be_in_any_script(name):
    assert clean_name(f"  {name}\n") == name


def test_a_name_is_measured_once_normalised():
    assert clean_name("o\u0308" * 24) == "ö" * 24


@pytest.mark.parametrize(
    "name",
    ["", "   ", "\u200b", "x" * 25, "a\nb", "a\x00", "a\x1b[2J", "a\u202eb", "a\u2066b", "a\ud800", 7, None],
)
def test_a_name_that_is_empty_long_or_holds_a_control_is_refused(name):
    with pytest.raises(TiaError, match="name"):
        clean_name(name)
