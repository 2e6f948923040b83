package shop

import shop.ports.Ledger

typealias Cents = Int

const val MAX_ITEMS = 50

@Service
class Orders(private val ledger: Ledger) : Store {
    val size: Int = 0

    override fun save(order: Order) {
        ledger.add(order)
    }

    companion object {
        fun empty() = Orders(Ledger())
    }
}

fun Order.total(): Cents = items.sum()

class Till
private constructor(
    ledger: Ledger,
) :
    Store by ledger,
    Closeable {
    fun open() = true
}
