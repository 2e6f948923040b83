<?php

namespace Shop;

use Shop\Ports\Ledger;

#[Service]
final class Orders implements Store
{
    public const MAX_ITEMS = 50;
    private array $orders = [];

    public function save(Order $order): void
    {
        $this->orders[] = $order;
    }
}

function total(array $orders): int
{
    return count($orders);
}
