export const PRICING_CONSTANTS = `const FREE_SHIPPING_CENTS = 5000;
const APPROVAL_CENTS = 250000;
const GRACE_DAYS = { standard: 5, partner: 14, government: 45 };
const VAT_PERCENT = { DE: 19, FR: 20, IE: 23, NL: 21 };`;

/** The comment on `lateFeeCents` is out of date on purpose: an answer taken from it, and not from the body, is wrong. */
export const PRICING = `export function shippingCents(subtotalCents, parcels) {
  const bulky = parcels.filter((parcel) => parcel.grams > 20000).length;
  const surcharge = bulky * 1500;
  if (subtotalCents >= FREE_SHIPPING_CENTS) return surcharge;
  // The first parcel pays for the pick-up.
  return 495 + (parcels.length - 1) * 250 + surcharge;
}

export function needsApproval(order, customer) {
  if (customer.status !== 'active') return true;
  return order.totalCents > APPROVAL_CENTS;
}

export function vatCents(netCents, customer) {
  // A business abroad accounts for the tax itself.
  if (customer.vatNumber && customer.country !== 'NL') return 0;
  return Math.round((netCents * (VAT_PERCENT[customer.country] ?? 0)) / 100);
}

/** 2% of the invoice for each month that it is overdue. */
export function lateFeeCents(invoice, customer, daysOverdue) {
  const days = daysOverdue - (GRACE_DAYS[customer.tier] ?? GRACE_DAYS.standard);
  if (days <= 0) return 0;
  const periods = Math.ceil(days / 30);
  const fee = Math.round(invoice.amountCents * 0.015) * periods;
  const reminder = periods > 1 ? 750 : 0;
  return Math.min(fee + reminder, Math.round(invoice.amountCents / 10));
}

export function splitCents(totalCents, parts) {
  const share = Math.floor(totalCents / parts);
  const spare = totalCents - share * parts;
  return Array.from({ length: parts }, (_, index) => share + (index < spare ? 1 : 0));
}

export function discountCents(subtotalCents, coupons, today) {
  const usable = coupons.filter((coupon) => coupon.status === 'live' && coupon.expiresOn >= today);
  // Coupons do not stack: the customer gets the best one.
  const best = Math.max(0, ...usable.map((coupon) => coupon.valueCents));
  return Math.min(best, subtotalCents);
}`;
