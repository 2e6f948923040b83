#ifndef ORDERS_H
#define ORDERS_H

#include <vector>

SHOP_BEGIN_NAMESPACE
namespace shop {

template <typename T>
class SHOP_EXPORT Store : public Base {
  Q_OBJECT
 public:
  explicit Store(int size);
  ~Store() {}
  bool operator==(const Store& other) const;

 private:
  std::vector<T> orders_;
};

inline int Ledger::total() const {
  return 0;
}

TEST(Store, StartsEmpty) {
  EXPECT_EQ(0, total());
}

}  // namespace shop
SHOP_END_NAMESPACE

#endif
