#include <stdio.h>
#ifdef _WIN32
#include <windows.h>
#endif

#define EACH(item, list) /* in order */ \
  for (item = list; item; item = item->next)

typedef struct {
  int cents;
} order_t;

static int (*on_paid)(order_t *);

SHOP_API int order_total(const order_t *order) {
#if defined(WITH_TAX)
  if (order->cents > 0) {
#else
  if (order->cents >= 0) {
#endif
    return order->cents;
  }
  return 0;
}

static char *
order_name(void)
{
  return "order";
}
