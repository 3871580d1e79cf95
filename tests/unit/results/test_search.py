"""What finds a test."""

import pytest

from runtally.features.results.rules.search import by_any_part
from runtally.models.uploads import ResultFacts

PYTEST = ("tests.unit.test_cart.TestTotal", "test_tax[de/19.py::x]")
JAVA = ("com.shop.CartTest", "addsTax")
JEST = ("src/cart.test.ts", "Cart \u203a adds tax")


@pytest.mark.parametrize(
    ("test", "text", "is_found"),
    [
        (PYTEST, "tests/unit/test_cart.py::TestTotal::test_tax[de/19.py::x]", True),
        (PYTEST, "unit\\test_cart.py::TestTotal", True),
        (PYTEST, "tests/unit/test_cart.py", True),
        (PYTEST, "./tests/unit/test_cart.py::TestTotal", True),
        (PYTEST, "testtotal", True),
        (PYTEST, "19.py", True),
        (PYTEST, "tests/unit/test_cart.py::test_tax", False),
        (PYTEST, "test_car.py::TestTotal", False),
        (JAVA, "CartTest#addsTax", True),
        (JAVA, "com.shop.CartTest.addsTax", True),
        (JAVA, "CartTest > addsTax", True),
        (JAVA, "CartTest#removes", False),
        (JEST, "src/cart.test.ts \u203a Cart \u203a adds tax", True),
        (JEST, "cart.test.ts cart", True),
        ((None, "Straße"), "STRASSE", True),
    ],
)
def test_a_test_is_found_as_its_runner_prints_it(test, text, is_found):
    suite, name = test
    assert by_any_part(text)(ResultFacts(name, suite, None, None, None, None)) == is_found
