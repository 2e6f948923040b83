"""Orders and refunds."""

from __future__ import annotations

import functools
import sys

MAX_ITEMS: int = 50
RATES = {
    "standard": 0.2,
}

if sys.platform == "win32":
    def home():
        return "C:/"


# A comment is no part of what follows.
@functools.total_ordering
@register(
    name="order",
)
class Order(Base):
    state = "open"

    @property
    def total(self) -> int:
        return sum(self.items)
        # Nor of what went before.

    class Meta:
        table = "orders"

    # Even at the end of a class.


async def refund(
    order: Order,
    reason: str = "late",
) -> int:  # In cents.
    text = """
def not_a_function():
    pass
"""
    return order.total


def free(): return 0


if __name__ == "__main__":
    print(free())
    sys.exit(0)
