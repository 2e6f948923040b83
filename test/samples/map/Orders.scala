package shop

import java.time.Clock

@deprecated
class Orders(clock: Clock) extends Store {
  val limit = 10

  def save(order: Order): Unit =
    settle(order)

  /** Gives money back. */
  def refund(id: String): Unit = {
    settle(find(id))
  }
}

enum State:
  case Open, Paid

class OrdersSpec extends Spec {
  "an order" should {
    "be saved" in {
      save()
    }
  }
  it should "be refunded" in {
    refund()
  }
  test("is counted") {
    count()
  }
}
